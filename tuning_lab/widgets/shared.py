"""Parts that several pages have."""

import inspect
import time
from collections.abc import Callable, Iterable
from html import escape

import streamlit as st

from objectives import KnownFunction
from strategies import Strategy
from tuning_lab.links import common
from tuning_lab.links.links import Values
from tuning_lab.widgets.controls import Controls, notice


def heading(controls: Controls, title: str, line: str, latex: str = "") -> None:
    with st.container(key="heading", gap=None):
        for text in controls.notices[:5]:
            notice(text)
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(f'<h1 class="lab-title">{escape(title)}</h1>', width="content")
            if latex:
                st.markdown(f"${latex}$", width="content")
        st.html(f'<p class="lab-line">{escape(line)}</p>')


def function_heading(controls: Controls, function: KnownFunction) -> None:
    variables = ", ".join(function.formula.variables)
    latex = rf"\text{{{function.goal}}}\;\; f({variables}) = {function.formula.latex}"
    line = function.teaches or "This is how the formula was read, for x from 0 to 10."
    heading(controls, function.name, line, latex)


def usable_curve(controls: Controls) -> tuple[Values, str]:
    """The values to use, which replace a formula that is wrong, and what is wrong with it."""
    values = controls.values
    try:
        common.curve_of(values)
    except ValueError as error:
        controls.notices.append("The formula cannot be used, so Many valleys is shown instead.")
        problem = "The hidden formula cannot be read." if values["hidden"] else str(error)
        return values | {"function": "many-valleys"}, problem
    return values, ""


def pick_curve(controls: Controls, problem: str) -> None:
    if not controls["hidden"]:
        controls.widget(
            "function",
            on_change=lambda: controls.set(goal=common.natural_goal(controls["function"])),
        )
        controls.section(common.without(common.CURVE, "function", "hidden"))
    if problem:
        notice(problem)


def with_progress(shares: Iterable[float], text: str) -> None:
    """Do work that yields how much of it is done. Touching a widget interrupts it."""
    bar, due = st.container(key="progress").empty(), time.monotonic() + 0.2
    for share in shares:
        if time.monotonic() > due:
            bar.progress(share, f"{text}: {share:.0%}")
            due = time.monotonic() + 0.1
    bar.empty()


def fold(label: str, draw: Callable[[], object], expanded: bool = False) -> None:
    """An expander that is filled only while it is open: hidden widgets slow every rerun."""
    key = f"fold/{label}"
    st.session_state.setdefault(key, expanded)
    box = st.expander(label, key=key, on_change="rerun")
    if box.open:
        with box:
            draw()


def how_it_works(strategy: type[Strategy]) -> None:
    with st.expander(f"How it works: {strategy.name}"):
        st.markdown(inspect.getdoc(strategy))
    fold("Its source code", lambda: st.code(inspect.getsource(strategy)))
