"""The address bar is the state: reading it, and writing it where there is no player to do so."""

from dataclasses import dataclass

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from tuning_lab.links.links import texts_of, write_link
from tuning_lab.links.record import Settings
from tuning_lab.player import files
from tuning_lab.server.routes import script_addresses
from tuning_lab.widgets.session import remembered

STREAMLITS_OWN = ("embed", "embed_options")


@dataclass
class Memory:
    times_kept: int = 0


def address_texts() -> dict[str, str]:
    """From the query as it was typed: `st.query_params` has turned each + into a space."""
    context = get_script_run_ctx()
    texts = texts_of(context.query_string if context else "")
    return {name: text for name, text in texts.items() if name not in STREAMLITS_OWN}


def came_by_history() -> bool:
    """By Back or Forward, or after a lost connection, which browser/connection.js treats alike."""
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation


def times_kept() -> int:
    """A player hears only of changed data. This changes when it has to take the address back."""
    return remembered(Memory).times_kept


def keep_address(settings: Settings, key: str) -> None:
    remembered(Memory).times_kept += 1
    component = st.components.v2.component("address", js=files.text(files.KEEPER_SCRIPT))
    data = {"link": write_link(settings), "folder": script_addresses()["folder"]}
    component(key=f"address-{key}", data=data)
