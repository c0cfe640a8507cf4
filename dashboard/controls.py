"""Widgets from settings, and the session's values behind them."""

import secrets
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

import streamlit as st

from dashboard.links import Links, Values
from strategies.settings import Choice, Number, Setting, Switch, Text


def notice(text: str) -> None:
    """A message that may quote the user, so it is never read as Markdown."""
    st.html(f'<p class="lab-notice" role="alert">{escape(text)}</p>')


class Controls:
    """Pages with the same scope share their values. The link is read once, on arrival."""

    def __init__(self, links: Links, scope: str) -> None:
        self.links, self.scope = links, scope
        arriving = "arrived" not in st.session_state
        st.session_state["arrived"] = True
        self.notices: list[str] = []
        if any(self.key(name) not in st.session_state for name in links.settings):
            values, step, self.notices = links.read(st.query_params.to_dict() if arriving else {})
            for name, value in values.items():
                st.session_state.setdefault(self.key(name), value)
            if step is not None:
                self.jump(step)

    def key(self, name: str) -> str:
        return f"{self.scope}-{name}"

    def __getitem__(self, name: str) -> Any:
        return st.session_state[self.key(name)]

    @property
    def values(self) -> Values:
        state = st.session_state.to_dict()
        return {name: state[self.key(name)] for name in self.links.settings}

    def set(self, **values: Any) -> None:
        """For callbacks: a value cannot change once its widget is drawn."""
        for name, value in values.items():
            st.session_state[self.key(name)] = value

    def jump(self, step: int | None) -> None:
        """Send the player to a step; None is the film's opening. Otherwise it keeps its own."""
        st.session_state[f"jump/{self.links.path}"] = {"id": secrets.token_hex(4), "step": step}

    def widget(
        self, name: str, kind: str = "", on_change: Callable[[], None] | None = None, **extra: Any
    ) -> None:
        setting = self.links.settings[name]
        shared: dict[str, Any] = {
            "key": self.key(name), "help": setting.help or None, "on_change": on_change,
            "persist_state": "session", **extra,
        }  # fmt: skip
        match setting:
            case Choice(label, _, options):
                ids, shared["format_func"] = shared.pop("only", list(options)), options.get
                if kind == "radio":
                    st.radio(label, ids, **shared)
                elif kind == "segments" or sum(map(len, options.values())) < 24:
                    st.segmented_control(label, ids, required=True, **shared)
                else:
                    st.selectbox(label, ids, filter_mode=None, **shared)
            case Number(label, default, low, high, step, blank):
                cast: Any = type(step)
                low, high, shown = cast(low), cast(high), "%d" if cast is int else "%g"
                if default is None or high > 1000:
                    shared |= {"value": None, "placeholder": blank} if default is None else {}
                    st.number_input(label, low, high, step=step, format=shown, **shared)
                else:
                    st.slider(label, low, high, step=step, format=shown, **shared)
            case Switch(label):
                st.toggle(label, **shared)
            case Text(label):
                st.text_input(label, autocomplete="off", **shared)
        if name == "seed":
            st.button("New seed", on_click=self.new_seed, icon=":material/casino:")

    def section(self, table: Mapping[str, Setting], fold: str = "") -> None:
        """The widgets of those settings in `table` that belong in `fold`, and apply."""
        for name, setting in table.items():
            if setting.fold == fold and (not setting.needs or setting.applies(self.values)):
                self.widget(name)

    def new_seed(self) -> None:
        self.set(seed=(self["seed"] + 1 + secrets.randbelow(9999)) % 10_000)
