"""Explore: step through one strategy on one function."""

import streamlit as st

from dashboard.controls import Controls
from dashboard.pages import shared
from dashboard.pages.take_part import TakePart
from dashboard.player import play
from dashboard.views import common, explore
from dashboard.views.cache import encoded
from strategies import STRATEGIES


def page() -> None:
    controls = Controls(explore.LINKS, "curve")
    values, problem = shared.usable_curve(controls)
    taking_part = TakePart(controls, values)

    if values["hidden"]:
        line = f"The goal is to {values['goal']} it. You see only what the strategy sees."
        shared.heading(controls, "Hidden function", line)
    else:
        shared.function_heading(controls, common.curve_of(values))
    film = encoded(explore.LINKS, explore.film, values)
    play(film, controls, values, taking_part.buttons(), taking_part.act, **taking_part.options())
    if not values["game"]:
        shared.how_it_works(STRATEGIES[values["strategy"]])
    with st.sidebar:  # last, so that the new picture does not wait for the widgets
        sidebar(controls, taking_part, problem)


def sidebar(controls: Controls, taking_part: TakePart, problem: str) -> None:
    values = controls.values
    own = {} if values["game"] else STRATEGIES[values["strategy"]].settings()
    with st.container():
        shared.pick_curve(controls, problem)
    if not values["game"]:
        controls.widget("strategy", "radio")
    with st.container():
        controls.section(own)
    general = common.without(explore.GENERAL, *["budget"] * values["game"])
    shared.fold("More settings", lambda: controls.section(general | own, "more"))
    shared.fold("Take part", taking_part.widgets, expanded=values["game"])
    inside = own | explore.EXTRAS
    if own and any(each.fold == "inside" and each.applies(values) for each in inside.values()):
        shared.fold("Look inside", lambda: controls.section(inside, "inside"))
