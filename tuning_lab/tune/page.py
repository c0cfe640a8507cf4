"""Tune: the same strategies on a real, cross-validated model."""

import streamlit as st

from objectives.learning.hyperparameters import Hyperparameter
from objectives.learning.metrics import METRICS, metrics_for
from tuning_lab.links import common
from tuning_lab.tune import running
from tuning_lab.tune import settings as tune
from tuning_lab.tune.plan import Plan
from tuning_lab.widgets import shared
from tuning_lab.widgets.controls import Controls, notice

RANGE_HELP = (
    "A range, such as `1 to 12`, or a list, such as `4, 5, 8`. `p` is the number of variables."
)


def page() -> None:
    controls = Controls(tune.LINKS, "tune")
    example, dataset = controls["example"], tune.subject(controls.values)[0]
    if (metric := tune.fitting_metric(controls.values)) != controls["metric"]:
        unfit, used = METRICS[controls["metric"]], METRICS[metric]
        controls.notices.append(
            f"The metric {unfit.name} needs {unfit.needs}; {used.name} is used."
        )
        controls.set(metric=metric)

    def change_example() -> None:
        """Each example keeps its own metric, strategy and budget."""
        kept = st.session_state.setdefault("examples", {})
        kept[example] = {name: controls[name] for name in tune.PRESETS[example]}
        controls.set(**kept.get(controls["example"], tune.PRESETS[controls["example"]]))
        controls.jump(None)

    def change_data() -> None:
        controls.set(metric=tune.fitting_metric(controls.values))

    with st.sidebar:
        controls.widget("example", "radio", change_example)
        with st.container():
            if example == "own":
                controls.widget("data", on_change=change_data)
                controls.widget("model")
            if example == "hypergrid":
                controls.widget("quick")
        with st.expander("What to search", expanded=example in ("hypergrid", "own")):
            for name, hyperparameter in tune.ranges(controls.values).items():
                range_widget(controls, name, hyperparameter)
        controls.widget("strategy")
        controls.widget("metric", only=metrics_for(dataset.shape.classes))
        with st.expander("More settings"):
            unused = ["budget"] * tune.whole_grid(controls.values)
            controls.section(common.without(tune.GENERAL, *unused), "more")
            for fold in ("", "more", "inside"):
                controls.section(common.strategy_settings(tune.ids(controls.values)), fold)

    def heading(plan: Plan | None) -> None:
        title, line = (plan.title, plan.study.describe()) if plan else ("Tune", dataset.describe())
        shared.heading(controls, title, line)

    running.show(controls, controls.values, example, heading, at_once=example == "lasso")


def range_widget(controls: Controls, name: str, hyperparameter: Hyperparameter) -> None:
    """Whatever the widgets, the setting is the text of a range, and empty if not searched."""
    text, label, options = controls[name], hyperparameter.label, hyperparameter.options
    try:
        dimension, problem = tune.dimension(controls.values, name) if text.strip() else None, ""
    except ValueError as error:
        dimension, problem = None, str(error)

    def choose(chosen: list[str]) -> None:
        controls.stored[name] = ", ".join(chosen)

    def toggle(on: bool) -> None:
        typed = st.session_state.setdefault("ranges", {})
        if not on:
            typed[name] = text
        controls.set(**{name: typed.get(name, hyperparameter.suggestion) if on else ""})

    if options:
        chosen = list(getattr(dimension, "values", []))
        st.pills(
            label, list(options), selection_mode="multi", default=chosen,
            format_func=options.__getitem__, **controls.bound(name, choose),
        )  # fmt: skip
    elif controls["example"] != "own":
        quick = name == "hypergrid.trees" and controls["quick"]
        controls.widget(name, help=RANGE_HELP, label=label + " (quick uses a tenth)" * quick)
    elif st.checkbox(
        label, bool(text), help=RANGE_HELP, **controls.bound(name, toggle, str(bool(text)))
    ):
        controls.widget(name, label=f"{label}: range or list", label_visibility="collapsed")
    if problem:
        notice(problem)
