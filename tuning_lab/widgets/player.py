"""The player, as a Streamlit component. A film is sent once; stepping is the browser's job."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from tuning_lab.links.links import Values
from tuning_lab.player import files as assets
from tuning_lab.server import network
from tuning_lab.server.routes import file_url, script_addresses
from tuning_lab.widgets.controls import Controls

Action = Mapping[str, Any]  # what the user asked for: its kind, the step, and any text


def play(
    film: str,
    controls: Controls,
    values: Values,
    buttons: Mapping[str, str] | None = None,
    on_action: Callable[[Action], None] = lambda action: None,
    **options: Any,
) -> None:
    """`buttons` are kinds of action and their labels. The player alone writes the address bar."""
    path, link = controls.links.path, controls.links.write(values)
    key = f"player-{path}"

    def acted() -> None:
        if (action := st.session_state[key].action) and action["kind"] != "join":
            on_action(action)

    # Shadow DOM would displace Plotly's legend.
    component = st.components.v2.component(
        "player",
        html=assets.text("player.html"),
        css=assets.text("player.css"),
        js=assets.text(assets.COMPONENT_SCRIPT),
        isolate_styles=False,
    )
    data = {
        "film": film,
        "page": path,
        "link": link,
        "jump": st.session_state.get(f"jump/{path}"),
        "buttons": buttons or {},
        "join": network.is_classroom(),
        "scripts": script_addresses(),
        "slides": file_url("slides.html"),
        **options,
    }
    action = component(key=key, data=data, on_action_change=acted).action
    if action and action["kind"] == "join":
        from tuning_lab.widgets.join import invite

        invite(f"/{path}?{link}&step={int(action['step'])}")
