"""The address bar is the state: reading it, and writing it where there is no player to do so."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from tuning_lab.links.links import texts_of, write_link
from tuning_lab.links.record import Settings
from tuning_lab.player import files
from tuning_lab.server.routes import script_addresses

STREAMLITS_OWN = ("embed", "embed_options")


def address_texts() -> dict[str, str]:
    """From the query as it was typed: `st.query_params` has turned each + into a space."""
    context = get_script_run_ctx()
    texts = texts_of(context.query_string if context else "")
    return {name: text for name, text in texts.items() if name not in STREAMLITS_OWN}


def came_by_history() -> bool:
    """By Back or Forward, or after a lost connection, which browser/connection.js treats alike."""
    context = get_script_run_ctx()
    return context is not None and context.is_history_navigation


def keep_address(settings: Settings, key: str) -> None:
    component = st.components.v2.component("address", js=files.text(files.KEEPER_SCRIPT))
    data = {"link": write_link(settings), "folder": script_addresses()["folder"]}
    component(key=f"address-{key}", data=data)
