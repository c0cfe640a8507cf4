"""Explore: step through one strategy on one function."""

import streamlit as st

from strategies import STRATEGIES
from tuning_lab.explore import film as explore
from tuning_lab.explore.take_part import TakePart
from tuning_lab.links import common
from tuning_lab.player.cache import encoded
from tuning_lab.widgets import shared
from tuning_lab.widgets.controls import Controls
from tuning_lab.widgets.player import play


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
