"""Two dimensions: the same strategies on a map."""

import streamlit as st

from dashboard.controls import Controls
from dashboard.pages import shared
from dashboard.player import play
from dashboard.views import two_dimensions as view
from dashboard.views.cache import encoded
from objectives import SURFACES
from strategies import STRATEGIES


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
