"""Curves against the number of evaluations."""

import math
from collections.abc import Sequence

import numpy as np

from objectives.space import Array
from strategies import Run, Strategy
from tuning_lab.charts import style, traces
from tuning_lab.charts.layout import Axes, axis
from tuning_lab.charts.limits import Limits, padded
from tuning_lab.charts.steps import one_by_one
from tuning_lab.player.film import Spec, Track

FIRST_DOT = 7
BAND_OPACITY = 0.2
ROOM = 0.06  # above and below the curves, as a share of their span


def unfolding(curve: Array, steps: int) -> Track:
    """At step k, the first k values, with a gap for each that is not finite."""
    values = [value if math.isfinite(value) else None for value in curve.tolist()]
    return one_by_one(values, steps)


def progress_line(strategy: Strategy, curve: Array, *, steps: int, panel: int) -> list[Spec]:
    """The line so far, with a dot at its start so that a single value shows."""
    stroke = style.strategy_stroke(strategy.id)
    x = unfolding(np.arange(1.0, len(curve) + 1), steps)
    y = unfolding(curve, steps)
    line = traces.line(x, y, name=strategy.name, color=stroke.color, dash=stroke.dash, panel=panel)

    # The later dots have no size. They are there to be hovered over.
    sizes = [FIRST_DOT] + [0] * (len(curve) - 1)
    marker = {"color": stroke.color, "size": sizes, "line": {"width": 0}}
    hover = strategy.name + "<br>%{x}: %{y:.4~g}<extra></extra>"
    dots = traces.trace(x, y, panel=panel, mode="markers", marker=marker, hovertemplate=hover)
    return [line, dots]


def progress_lines(
    runs: Sequence[Run], curves: Sequence[Array], *, steps: int, panel: int
) -> list[Spec]:
    """One curve for each run."""
    lines = []
    for run, curve in zip(runs, curves, strict=True):
        lines += progress_line(run.strategy, curve, steps=steps, panel=panel)
    return lines


def progress_band(
    strategy: Strategy, low: Array, high: Array, *, steps: int, panel: int
) -> list[Spec]:
    """The band is drawn only where both of its edges are known."""
    known = np.isfinite(low) & np.isfinite(high)

    def where_known(curve: Array) -> Track:
        return unfolding(np.where(known, curve, np.nan), steps)

    edges = traces.band(
        where_known(np.arange(1.0, steps + 1)),
        where_known(low),
        where_known(high),
        color=style.tint(style.strategy_stroke(strategy.id).color, BAND_OPACITY),
        panel=panel,
    )
    return [edge | {"legendgroup": strategy.name} for edge in edges]


def limits_around(curves: Sequence[Array]) -> Limits:
    values = np.concatenate([np.ravel(curve) for curve in curves])
    values = values[np.isfinite(values)]
    if len(values) == 0:
        return 0, 1
    return padded(values.min(), values.max(), below=ROOM, above=ROOM)


def progress_axes(y_limits: Limits, steps: int) -> Axes:
    x_limits = (0, steps * 1.02 + 0.2)  # a little past the last step
    most_ticks = min(steps, 5) + 2  # so few that none falls between two whole numbers
    return Axes(
        x=axis(x_limits, title="Evaluations", tickformat="d", nticks=most_ticks),
        y=axis(y_limits, nticks=6),
    )
