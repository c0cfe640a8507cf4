"""Moving the strategy's slider changes only the film, so Streamlit reruns the player alone."""

from dataclasses import dataclass

import streamlit as st

from tuning_lab.films import is_quick, quick_film
from tuning_lab.links.record import Settings
from tuning_lab.widgets.session import remembered

PLAYER = "player"  # the key of its fragment


@dataclass
class Memory:
    drawn: Settings | None = None  # set while the whole page is on screen, with a player


def note_the_page(drawn: Settings | None) -> None:
    remembered(Memory).drawn = drawn


def rerun_only_the_player(settings: Settings, moved: str) -> None:
    """For a slider's callback. Wherever it returns, the whole page is run as usual."""
    drawn = remembered(Memory).drawn
    if drawn is None or not is_quick(settings):
        return
    if drawn.values() | {moved: settings.values()[moved]} == settings.values():
        st.rerun(PLAYER)


def new_film(settings: Settings) -> str:
    """For the player's fragment. A refusal is left to the whole page."""
    try:
        return quick_film(settings)
    except ValueError:
        st.rerun()
