"""Compare: which strategy is best?"""

from dataclasses import replace

import streamlit as st

from objectives import FUNCTIONS
from strategies import STRATEGIES
from tuning_lab.comparison.settings import CompareSettings
from tuning_lab.explore.settings import ExploreSettings
from tuning_lab.links.search import strategy_table
from tuning_lab.server.frame import EXPLORE
from tuning_lab.widgets.address import keep_address
from tuning_lab.widgets.controls import Controls
from tuning_lab.widgets.curve_picker import pick_curve, usable_curve
from tuning_lab.widgets.heading import function_heading, heading
from tuning_lab.widgets.player import play
from tuning_lab.widgets.waiting import show_film


def page() -> None:
    controls = Controls(CompareSettings, scope="curve")
    settings, problem = usable_curve(controls)
    with st.sidebar:
        sidebar(controls, problem)
        if settings.view != "every-function" and not settings.hidden:
            with st.expander("Open one run in Explore"):
                open_in_explore(settings)

    if settings.hidden:
        heading("Hidden function", "A comparison would give it away.", controls.notices)
        revealed = replace(controls.settings, hidden=False)
        st.button("Reveal", type="primary", on_click=controls.adopt, args=[revealed])
        keep_address(controls.settings, key="hidden")
        return
    if settings.view == "every-function":
        line = "The share of runs that found the optimum. See where each wins, and where it fails."
        heading("Every function", line, controls.notices)
    else:
        function_heading(settings.curve(), controls.notices)
    typed = controls.settings  # the address keeps a wrong formula, so that a reload does too
    show_film(settings, lambda film: play(film, controls, typed), address=typed)


def sidebar(controls: Controls[CompareSettings], problem: str) -> None:
    settings = controls.settings
    # Every function shows the shipped ones anyway, each with its own goal.
    one_function = settings.view != "every-function" or settings.function not in FUNCTIONS

    controls.radio("view")
    with st.container():
        if one_function:
            pick_curve(controls, problem)
    with st.container():
        controls.widgets(["seeds"])
    controls.widget("budget")
    with st.expander("More settings"):
        controls.widgets(["tolerance", "with_tpe"])
        if one_function:
            controls.widget("goal")
        controls.widget("noise")
        if settings.view == "one-run":
            controls.widget("seed")
    with st.expander("The strategies' settings"):
        controls.every_fold(strategy_table(settings.ids))


def open_in_explore(settings: CompareSettings) -> None:
    strategy = st.selectbox(
        "Strategy",
        settings.ids,
        index=settings.ids.index("bayesian"),
        format_func=lambda key: STRATEGIES[key].name,
        filter_mode=None,
    )
    seed = settings.seed
    if settings.view == "many-seeds":
        seed = st.number_input("The run's seed", 0, settings.seeds - 1, help="See “Every run”.")
    # A link would still hold the old seed when a click ends the typing of a new one.
    if st.button("Open in Explore"):
        explore = Controls(ExploreSettings, scope="curve")
        explore.adopt(settings.one_run(strategy, seed))
        explore.jump_to(settings.budget)
        st.switch_page(EXPLORE.in_streamlit())
