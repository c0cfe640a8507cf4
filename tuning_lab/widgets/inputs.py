"""The Streamlit widget for each kind of setting."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict

import streamlit as st

from strategies.settings import Choice, Number, Setting, Several, Switch, Text

SHORT_CHOICE = 24  # characters in all; such options fit side by side in the sidebar
MOST_SEGMENTS = 3
LONGEST_SLIDER = 1000


class Binding(TypedDict):
    """What ties a widget to a value."""

    key: str
    on_change: Callable[[], None]


def draw(setting: Setting[Any], value: Any, binding: Binding, labeled: bool = True) -> None:
    match setting:
        case Choice():
            choice(setting, value, binding)
        case Several():
            pills(setting.label, setting.options, value, binding, help=setting.help)
        case Number():
            number(setting, value, binding)
        case Switch():
            st.toggle(setting.label, value, help=setting.help, **binding)
        case Text():
            st.text_input(
                setting.label,
                value,
                help=setting.help,
                autocomplete="off",
                label_visibility="visible" if labeled else "collapsed",
                **binding,
            )


def held(setting: Setting[Any], value: object) -> object:
    """A widget's value, in the form that its setting has."""
    return setting.check(value) if isinstance(setting, Several) else value


def pills(
    label: str,
    options: Mapping[str, str],
    chosen: Sequence[str],
    binding: Binding,
    help: str | None = None,
) -> None:
    st.pills(
        label,
        list(options),
        selection_mode="multi",
        default=chosen,
        format_func=lambda key: options[key],
        help=help,
        **binding,
    )


def radio(setting: Choice, value: str, binding: Binding) -> None:
    ids = list(setting.options)
    st.radio(
        setting.label,
        ids,
        index=ids.index(value),
        format_func=lambda key: setting.options[key],
        help=setting.help,
        **binding,
    )


def choice(setting: Choice, value: str, binding: Binding) -> None:
    ids = list(setting.options)
    look: dict[str, Any] = {"format_func": setting.options.get, "help": setting.help, **binding}
    width = sum(len(label) for label in setting.options.values())
    if len(ids) <= MOST_SEGMENTS and width < SHORT_CHOICE:
        st.segmented_control(setting.label, ids, default=value, required=True, **look)
    else:
        st.selectbox(setting.label, ids, index=ids.index(value), filter_mode=None, **look)


def number(setting: Number[Any], value: float | None, binding: Binding) -> None:
    kind = int if setting.whole else float
    look: dict[str, Any] = {
        "min_value": kind(setting.low),
        "max_value": kind(setting.high),
        "step": setting.step,
        "format": "%d" if setting.whole else "%g",
        "help": setting.help,
        **binding,
    }
    if setting.default is None:
        # Only a box that starts from None can be emptied, so its value goes in by its key.
        st.session_state.setdefault(binding["key"], value)
        st.number_input(setting.label, value=None, placeholder=setting.blank, **look)
    elif setting.high > LONGEST_SLIDER:
        st.number_input(setting.label, value=value, **look)
    else:
        st.slider(setting.label, value=value, **look)
