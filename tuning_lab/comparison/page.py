"""Compare: which strategy is best?"""

import streamlit as st

from objectives import FUNCTIONS
from strategies import STRATEGIES
from tuning_lab.comparison import film as compare
from tuning_lab.links import common
from tuning_lab.links.links import Values
from tuning_lab.player.cache import encoded
from tuning_lab.server import network
from tuning_lab.widgets import shared
from tuning_lab.widgets.controls import Controls, notice
from tuning_lab.widgets.player import play


def page() -> None:
    controls = Controls(compare.LINKS, "curve")
    view = controls["view"]
    built_in = view == "every-function" and controls["function"] in FUNCTIONS
    values, problem = shared.usable_curve(controls)
    with st.sidebar:
        controls.widget("view", "radio")
        with st.container():
            if not built_in:
                shared.pick_curve(controls, problem)
        with st.container():
            controls.section(common.without(compare.OWN, "view"))
        controls.widget("budget")
        with st.expander("More settings"):
            unused = ["budget", *["seed"] * (view != "one-run"), *["goal"] * built_in]
            general = common.without(common.CURVE | common.SEARCH, *unused)
            controls.section(compare.OWN | general, "more")
        with st.expander("The strategies' settings"):
            for fold in ("", "more", "inside"):
                controls.section(common.strategy_settings(compare.ids(values)), fold)
        if view != "every-function" and not values["hidden"]:
            with st.expander("Open one run in Explore"):
                open_in_explore(values)

    if values["hidden"]:
        shared.heading(controls, "Hidden function", "A comparison would give it away.")
        st.button("Reveal", type="primary", on_click=lambda: controls.set(hidden=False))
        return
    if view == "every-function":
        line = "The share of runs that found the optimum. See where each wins, and where it fails."
        shared.heading(controls, "Every function", line)
    else:
        shared.function_heading(controls, common.curve_of(values))
    try:
        shared.with_progress((done for done, _ in compare.batches(values)), "Running the seeds")
    except ValueError as error:
        notice(str(error))
        return
    play(encoded(compare.LINKS, compare.film, values), controls, values)


def open_in_explore(values: Values) -> None:
    key = st.selectbox(
        "Strategy", compare.ids(values), 3, lambda key: STRATEGIES[key].name, filter_mode=None
    )
    seed = values["seed"]
    if values["view"] == "many-seeds":
        seed = st.number_input("The run's seed", 0, values["seeds"] - 1, help="See “Every run”.")
    link = compare.explore_link(values, key, seed)
    st.link_button("Open in Explore", f"{network.base_path()}/?{link}")
