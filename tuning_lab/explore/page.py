"""Explore: step through one strategy on one function."""

from dataclasses import dataclass, replace

import streamlit as st

from strategies import STRATEGIES
from tuning_lab.explore import actions
from tuning_lab.explore.film import film
from tuning_lab.explore.settings import ExploreSettings
from tuning_lab.player.action import Action
from tuning_lab.player.cache import encoded
from tuning_lab.widgets.controls import Controls
from tuning_lab.widgets.curve_picker import pick_curve, usable_curve
from tuning_lab.widgets.fold import fold
from tuning_lab.widgets.heading import function_heading, heading
from tuning_lab.widgets.how_it_works import how_it_works
from tuning_lab.widgets.player import Offer, play
from tuning_lab.widgets.session import remembered


@dataclass
class Memory:
    undo: tuple[actions.Before, ...] = ()
    problem: str = ""  # with the latest action; it is shown once


def page() -> None:
    controls = Controls(ExploreSettings, scope="curve")
    settings, problem = usable_curve(controls)

    if settings.hidden:
        line = f"The goal is to {settings.goal} it. You see only what the strategy sees."
        heading("Hidden function", line, controls.notices)
    else:
        function_heading(settings.curve(), controls.notices)
    play(encoded(settings, film), controls, settings, offer(controls, settings))
    if not settings.game:
        how_it_works(STRATEGIES[settings.strategy])
    with st.sidebar:  # last, so that the new picture does not wait for the widgets
        sidebar(controls, problem)


def offer(controls: Controls[ExploreSettings], settings: ExploreSettings) -> Offer:
    memory = remembered(Memory)
    state = actions.State(settings, undo=memory.undo)
    problem = memory.problem
    memory.problem = ""

    def act(action: Action) -> None:
        try:
            after = actions.act(state, action)
        except ValueError as error:
            memory.problem = str(error)
            return
        if after.settings.function == settings.function:  # a wrong formula stays in its box
            typed = replace(after.settings, function=controls.settings.function)
            after = after._replace(settings=typed)
        go_to(controls, after)

    return Offer(actions.buttons(state), act, actions.is_choosing(settings), problem)


def go_to(controls: Controls[ExploreSettings], state: actions.State) -> None:
    remembered(Memory).undo = state.undo
    controls.adopt(state.settings)
    controls.jump_to(state.step)


def sidebar(controls: Controls[ExploreSettings], problem: str) -> None:
    settings = controls.settings
    own = [] if settings.game else list(STRATEGIES[settings.strategy].settings())
    general = ["goal", "noise", "seed"] if settings.game else ["goal", "noise", "budget", "seed"]
    inside = controls.that_apply([*own, "samples", "basin"], fold="inside")

    with st.container():
        pick_curve(controls, problem)
    if not settings.game:
        controls.radio("strategy")
    with st.container():
        controls.widgets(own, fold="")
    fold("More settings", lambda: controls.widgets([*general, *own], fold="more"))
    fold("Take part", lambda: take_part(controls), expanded=settings.game)
    if inside and not settings.game:
        fold("Look inside", lambda: controls.widgets(inside))


def take_part(controls: Controls[ExploreSettings]) -> None:
    def draw_mystery() -> None:
        go_to(controls, actions.with_mystery(controls.settings))

    def switch_the_game() -> None:
        go_to(controls, actions.after_switching_the_game(controls.settings))

    controls.widget("hidden")
    st.button("Mystery function", on_click=draw_mystery, icon=":material/help:")
    if not controls.settings.game:
        controls.widgets(["guess", "choose"])
    controls.widget("game", then=switch_the_game)
    controls.widgets(["turns"])
