"""Many runs at once: the share that found the optimum, and medians with bands."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from objectives.space import Array
from strategies.analysis.trials import Trials
from tuning_lab.charts.layout import MAIN_PANEL
from tuning_lab.charts.legend import once_in_legend
from tuning_lab.charts.limits import Limits
from tuning_lab.charts.panels import (
    PHONE_TOP,
    TOP,
    Panel,
    Places,
    arranged,
    grid_places,
    row_places,
    traces_of,
)
from tuning_lab.charts.progress import limits_around, progress_axes, progress_band, progress_line
from tuning_lab.player.film import Figure

# A huge loss stands in for a missing one, since a quantile of infinities is not defined.
NO_RESULT = 1e300
TOUCHED_BY_NO_RESULT = NO_RESULT / 1e10  # a quantile may lie between it and a real loss
PERCENT_LIMITS = (-4, 104)
PHONE_HEIGHT = 680


class Measure(NamedTuple):
    title: str
    curves: list[Array]  # for each strategy, three rows: the line, then the edges of its band
    limits: Limits


def quartiles(curves: Array, sign: int) -> Array:
    """The median, then the band. A run with no result yet counts as the worst."""
    losses = np.nan_to_num(sign * curves, nan=NO_RESULT)
    quantiles = np.quantile(losses, [0.5, 0.25, 0.75], axis=0)
    known = np.where(quantiles > TOUCHED_BY_NO_RESULT, np.nan, quantiles)
    return np.asarray(sign * known)


def measures_of(trials: Sequence[Trials], tolerance: float) -> list[Measure]:
    found = [100 * np.array(each.shares(tolerance)).T for each in trials]
    best = [quartiles(each.best, sign=each.function.sign) for each in trials]
    regret = [quartiles(each.regret, sign=1) for each in trials]
    return [
        Measure("Runs that found the optimum (%)", found, PERCENT_LIMITS),
        Measure("Median best value", best, limits_around(best)),
        Measure("Median cumulative regret", regret, limits_around(regret)),
    ]


def seeds_figure(trials: Sequence[Trials], tolerance: float) -> Figure:
    steps = trials[0].best.shape[1]
    bands = []  # kept apart, to be drawn behind all the lines
    panels = []
    for panel, measure in enumerate(measures_of(trials, tolerance), start=MAIN_PANEL):
        lines = []
        for each, (middle, low, high) in zip(trials, measure.curves, strict=True):
            bands += progress_band(each.strategy, low, high, steps=steps, panel=panel)
            lines += progress_line(each.strategy, middle, steps=steps, panel=panel)
        panels.append(Panel(measure.title, progress_axes(measure.limits, steps), lines))

    places = Places(
        wide=row_places(len(panels), y=(0, TOP), gap=0.07),
        phone=grid_places([1] * len(panels), top=PHONE_TOP, gap_y=0.13),
    )
    data = once_in_legend(bands + traces_of(panels))
    return Figure(data, arranged(panels, places), phone_height=PHONE_HEIGHT)
