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
    taking_part = TakePart(controls)
    strategy = STRATEGIES[controls["strategy"]]
    own = {} if controls["game"] else strategy.settings()

    with st.sidebar:
        with st.container():
            values = shared.pick_curve(controls)
        if not values["game"]:
            controls.widget("strategy", "radio")
        with st.container():
            controls.section(own)
        with st.expander("More settings"):
            general = common.without(explore.GENERAL, *["budget"] * values["game"])
            controls.section(general | own, "more")
        with st.expander("Take part", expanded=values["game"]):
            taking_part.widgets()
        inside = own | explore.EXTRAS
        if own and any(each.fold == "inside" and each.applies(values) for each in inside.values()):
            with st.expander("Look inside"):
                controls.section(inside, "inside")

    if values["hidden"]:
        line = f"The goal is to {values['goal']} it. You see only what the strategy sees."
        shared.heading(controls, "Hidden function", line)
    else:
        shared.function_heading(controls, common.curve_of(values))
    film = encoded(explore.LINKS, explore.film, values)
    taking_part.values = values
    play(film, controls, values, taking_part.buttons(), taking_part.act, **taking_part.options())
    if not values["game"]:
        shared.how_it_works(strategy)
