"""Two dimensions: the same strategies on a map."""

import streamlit as st

from objectives import SURFACES
from strategies import STRATEGIES
from tuning_lab.player.cache import encoded
from tuning_lab.two_dimensions import film as view
from tuning_lab.widgets import shared
from tuning_lab.widgets.controls import Controls
from tuning_lab.widgets.player import play


def page() -> None:
    controls = Controls(view.LINKS, "surface")
    values = controls.values
    own, alone = view.own_settings(values), values["view"] == view.ONE

    def change_view() -> None:
        controls.set(**view.implied({"view": controls["view"]}))
        controls.jump(None)

    with st.sidebar:
        controls.widget("view", "radio", change_view)
        controls.widget("function")
        controls.widget("strategy" if alone else "each", "radio")
        with st.container():
            controls.section(own)
        with st.expander("More settings", expanded=not alone):
            controls.section(view.GENERAL | own, "more")
            controls.section(own, "inside")

    shared.function_heading(controls, SURFACES[values["function"]])
    play(encoded(view.LINKS, view.film, values), controls, values)
    if alone:
        shared.how_it_works(STRATEGIES[values["strategy"]])
