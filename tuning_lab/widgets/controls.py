"""Widgets from settings, and the session's values behind them."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

import streamlit as st

from strategies.settings import Choice, Number, Setting, Switch, Text
from tuning_lab.links.links import Links, Values


def notice(text: str) -> None:
    """A message that may quote the user, so it is never read as Markdown."""
    st.html(f'<p class="lab-notice" role="alert">{escape(text)}</p>')


class Controls:
    """Pages with the same scope share their values. The link is read once, on arrival.

    The values live in a dict of their own, because Streamlit forgets a widget that is not drawn.
    """

    def __init__(self, links: Links, scope: str) -> None:
        self.links, self.scope = links, scope
        arriving = "arrived" not in st.session_state
        st.session_state["arrived"] = True
        self.stored: Values = st.session_state.setdefault(f"values/{scope}", {})
        self.editions: Counter[str] = st.session_state.setdefault(f"editions/{scope}", Counter())
        values, step, self.notices = links.read(st.query_params.to_dict() if arriving else {})
        self.stored.update(values | self.stored)
        if step is not None:
            self.jump(step)

    def __getitem__(self, name: str) -> Any:
        return self.stored[name]

    @property
    def values(self) -> Values:
        return {name: self.stored[name] for name in self.links.settings}

    def set(self, **values: Any) -> None:
        """A new edition of a widget starts from the new value."""
        self.editions.update(name for name in values if values[name] != self.stored[name])
        self.stored.update(values)

    def jump(self, step: int | None) -> None:
        """Send the player to a step; None is the film's opening. Otherwise it keeps its own."""
        st.session_state[f"jump/{self.links.path}"] = {"id": secrets.token_hex(4), "step": step}

    def bound(self, name: str, then: Callable[[Any], None], part: str = "") -> dict[str, Any]:
        """A widget's key and callback. `then` is given the widget's new value."""
        key = f"{self.scope}-{name}{part}-{self.editions[name]}"
        return {"key": key, "on_change": lambda: then(st.session_state[key])}

    def widget(
        self, name: str, kind: str = "", on_change: Callable[[], None] = lambda: None, **extra: Any
    ) -> None:
        def changed(new: Any) -> None:
            self.stored[name] = new
            on_change()

        setting, value = self.links.settings[name], self[name]
        shared = {**self.bound(name, changed), "help": setting.help or None, **extra}
        match setting:
            case Choice(label, _, options):
                ids, shared["format_func"] = shared.pop("only", list(options)), options.get
                if kind == "radio":
                    st.radio(label, ids, ids.index(value), **shared)
                elif sum(map(len, options.values())) < 24:
                    st.segmented_control(label, ids, default=value, required=True, **shared)
                else:
                    st.selectbox(label, ids, ids.index(value), filter_mode=None, **shared)
            case Number(label, default, low, high, step, blank):
                cast: Any = type(step)
                shared |= {"step": step, "format": "%d" if cast is int else "%g"}
                if default is None:  # only a box that starts from None can be emptied
                    st.session_state.setdefault(shared["key"], value)
                    value = None
                if default is None or high > 1000:
                    st.number_input(
                        label, cast(low), cast(high), value, placeholder=blank, **shared
                    )
                else:
                    st.slider(label, cast(low), cast(high), value, **shared)
            case Switch(label):
                st.toggle(label, value, **shared)
            case Text(label):
                st.text_input(shared.pop("label", label), value, autocomplete="off", **shared)
        if name == "seed":
            st.button("New seed", on_click=self.new_seed, icon=":material/casino:")

    def section(self, table: Mapping[str, Setting], fold: str = "") -> None:
        """The widgets of those settings in `table` that belong in `fold`, and apply."""
        for name, setting in table.items():
            if setting.fold == fold and (not setting.needs or setting.applies(self.values)):
                self.widget(name)

    def new_seed(self) -> None:
        self.set(seed=(self["seed"] + 1 + secrets.randbelow(9999)) % 10_000)
