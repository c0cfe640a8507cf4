"""The player, as a Streamlit component. A film is sent once; stepping is the browser's job."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import streamlit as st

from tuning_lab.links.links import write_link
from tuning_lab.links.record import Settings
from tuning_lab.player import files
from tuning_lab.player.action import Action
from tuning_lab.server import network
from tuning_lab.server.routes import file_url, script_addresses
from tuning_lab.widgets.controls import Controls


class Offer(NamedTuple):
    """What the user may do in the player, beyond stepping."""

    buttons: Mapping[str, str]  # kinds of action, and their labels
    act: Callable[[Action], None]
    choosing: bool = False  # whether a click on the chart chooses a point
    problem: str = ""  # with the latest action


NO_OFFER = Offer(buttons={}, act=lambda action: None)


def play(
    film: str,
    controls: Controls[Any],
    settings: Settings,
    offer: Offer = NO_OFFER,
    unfinished: bool = False,
) -> None:
    """`settings` are for the address bar, which the player alone writes."""
    path = settings.path
    link = write_link(settings)
    key = f"player-{path}"

    def acted() -> None:
        asked = st.session_state[key].action
        if asked and asked["kind"] != "join":
            offer.act(action_of(asked))

    component = st.components.v2.component(
        "player",
        html=files.text("player.html"),
        css=files.text("player.css"),
        js=files.text(files.COMPONENT_SCRIPT),
        isolate_styles=False,  # shadow DOM would displace Plotly's legend
    )
    data = {
        "film": film,
        "page": path,
        "link": link,
        "jump": controls.jump._asdict() if controls.jump else None,
        "buttons": offer.buttons,
        "choosing": offer.choosing,
        "problem": offer.problem,
        "unfinished": unfinished,
        "join": network.is_classroom(),
        "scripts": script_addresses(),
        "slides": file_url("slides.html"),
    }
    asked = component(key=key, data=data, on_action_change=acted).action
    if asked and asked["kind"] == "join":
        from tuning_lab.widgets.join import invite  # only now, since it loads the QR library

        invite(f"/{path}?{link}&step={action_of(asked).step}")


def action_of(asked: Mapping[str, Any]) -> Action:
    return Action(kind=str(asked["kind"]), step=int(asked["step"]), text=str(asked["text"]))
