"""Choosing a 1-D function, or typing one."""

from dataclasses import replace
from typing import TypeVar

from tuning_lab.links.curve import FUNCTION, CurveSettings, natural_goal
from tuning_lab.widgets.controls import Controls
from tuning_lab.widgets.notice import notice

Record = TypeVar("Record", bound=CurveSettings)


def usable_curve(controls: Controls[Record]) -> tuple[Record, str]:
    """The settings to use, which replace a formula that is wrong, and what is wrong with it."""
    settings = controls.settings
    try:
        settings.curve()
    except ValueError as error:
        problem = "The hidden formula cannot be read." if settings.hidden else str(error)
        controls.notices.append(f"{problem} Many valleys is shown instead.")
        return replace(settings, function=FUNCTION.default), problem
    return settings, ""


def pick_curve(controls: Controls[Record], problem: str) -> None:
    def start_afresh() -> None:
        """Points that were pinned on one function mean nothing on another."""
        controls.forget("points")

    def change_function() -> None:
        settings = controls.settings
        controls.adopt(replace(settings, goal=natural_goal(settings.function)))
        start_afresh()

    if not controls.settings.hidden:
        controls.widget("function", then=change_function)
        for name in controls.that_apply(["formula", "mystery"]):
            controls.widget(name, then=start_afresh)
    if problem:
        notice(problem)
