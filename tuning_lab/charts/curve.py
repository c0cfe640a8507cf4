"""The 1-D chart: the true function, the evaluations, and what the strategy makes of them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from objectives import KnownFunction
from objectives.space import Array, Interval
from strategies import Run
from tuning_lab.charts import evidence, style
from tuning_lab.charts.points import best_ring, evaluated
from tuning_lab.player.film import NOTHING, Figure, Spec, by_step

Limits = tuple[float, float]
PANEL_DOMAINS: list[list[Limits]] = [
    [(0, 1)],
    [(0.32, 1), (0, 0.26)],
    [(0.48, 1), (0.24, 0.43), (0, 0.19)],
]


class Truth(NamedTuple):
    x: Array
    y: Array
    limits: Limits  # the part of the range worth showing
    optima: Sequence[tuple[float, float]] = ()
    name: str = "True function"
    room: float = 0.3  # for a band, as a share of the limits

    @classmethod
    def of(cls, function: KnownFunction) -> "Truth":
        landscape, optimum = function.landscape, function.optimum
        units = np.unique([*np.linspace(0, 1, 1001), *landscape.optima[:, 0]])[:, None]
        low, high = sorted((function.sign * landscape.low, function.sign * landscape.high))
        x, y = line_of(function.space).stretch(units[:, 0]), function.values_at(units)
        # Far off the chart, a line through a pole would be a stroke that is not in the function.
        y = np.where(np.abs(y - low) > 20 * (high - low), np.nan, y)
        at = line_of(function.space).stretch(landscape.optima[:, 0])
        return cls(x, y, (low, high), [(place, optimum.value) for place in at] if optimum else [])


def line_of(space: Sequence[object]) -> Interval:
    (axis,) = space
    if not isinstance(axis, Interval):
        raise ValueError("This chart needs a space of one range of numbers.")
    return axis


def padded(low: float, high: float, below: float, above: float) -> Limits:
    span = high - low if high - low > 1e-13 * abs(low) else abs(low) or 1.0
    return low - below * span, high + above * span


def x_axis(axis: Interval, title: str) -> Spec:
    if axis.log:
        limits = padded(math.log10(axis.low), math.log10(axis.high), 0.015, 0.015)
        ticks = {"dtick": 1 if axis.high >= 100 * axis.low else "D2", "minorloglabels": "complete"}
        return style.axis(title and f"{title} (log scale)", limits, type="log", **ticks)
    return style.axis(title, padded(axis.low, axis.high, 0.015, 0.015))


def fixed_limits(run: Run, truth: Truth, markers: Sequence[float]) -> Limits:
    """Room for the truth, the noise and the band; more if the marker needs it, within reason."""
    room = truth.room if markers else 0.08
    noise = 2.5 * run.objective.noise
    low, high = padded(truth.limits[0] - noise, truth.limits[1] + noise, room, room)
    span = high - low
    needed = (low - min(markers, default=high)) / span, (max(markers, default=low) - high) / span
    # In strides, so that the axis mostly stays put while a lecturer moves κ.
    below, above = (truth.room * min(max(math.ceil((n + 0.04) / truth.room), 0), 2) for n in needed)
    return padded(low, high, below, above)


def growing_limits(run: Run, markers: dict[int, float]) -> list[Limits]:
    """With the function hidden, each step's range comes from what has been seen by then."""
    seen: list[float] = []
    limits: list[Limits] = []
    for step, value in enumerate([math.nan, *run.values]):
        seen += [v for v in (value, markers.get(step, math.nan)) if not math.isnan(v)]
        low, high = min(seen, default=0.0), max(seen, default=0.0)
        needed = padded(low, high, 0.05, 0.05)
        fits = len(set(seen)) > 2 and limits[-1][0] <= needed[0] and needed[1] <= limits[-1][1]
        limits.append(limits[-1] if fits else padded(low, high, 0.3, 0.3))
    return limits


def heights(run: Run, limits: Sequence[Limits]) -> list[float]:
    """Where each evaluation is drawn. Failures, and points near a pole, sit at the edge."""
    bad_edge = 1 if run.objective.sign > 0 else 0
    return [
        within[bad_edge] if e.failure else min(max(e.value, within[0]), within[1])
        for e, within in zip(run.evaluations, limits, strict=False)
    ]


def truth_line(truth: Truth, panel: int = 1) -> Spec:
    return style.line(truth.name, truth.x, truth.y, style.TRUTH, panel)


def next_point(
    xs: Sequence[float], layers: evidence.Layers, limits: Sequence[Limits]
) -> list[Spec]:
    """A rule through every panel, and a marker on the curve that chose the point."""
    at = by_step([*([x] for x in xs), NOTHING])
    twice = by_step([*([x, x] for x in xs), NOTHING])
    rules = [by_step(limits), *[(0, 1.2)] * len(layers.panels)]
    traces = [
        style.line("", twice, ends, style.NEXT, panel, "dot", 2)
        for panel, ends in enumerate(rules, start=1)
    ]
    within = limits if layers.marker_panel == 1 else [(0, 1)] * len(limits)
    y = by_step(
        [
            [min(max(layers.marker_heights.get(step, low), low), high)]
            for step, (low, high) in enumerate(within)
        ]
    )
    marker = style.marks("Next", at, y, "triangle-up", style.NEXT, panel=layers.marker_panel)
    return [*traces, marker | {"cliponaxis": False}]


def shading(name: str, intervals: Sequence[Limits], limits: Limits) -> Spec:
    x = [edge for a, b in intervals for edge in (a, a, b, b, a, None)]
    y = [limits[0], limits[1], limits[1], limits[0], limits[0], None] * len(intervals)
    outline = style.line(name, x or NOTHING, y or NOTHING, style.CLEAR, width=0)
    return outline | {"fill": "toself", "fillcolor": style.BASIN}


def curve_figure(
    run: Run,
    truth: Truth | None,
    value_name: str = "f(x)",
    samples: int = 0,
    shaded: tuple[str, Sequence[Limits]] | None = None,
    colors: int = 0,
    upcoming: bool = True,
) -> Figure:
    """With no truth, nothing in the figure depends on more than the evaluations."""
    axis, steps = line_of(run.objective.space), len(run)
    xs, colors = [point[axis.name] for point in run.points], colors or steps
    layers = evidence.model(run, axis, samples)
    markers = layers.marker_heights if layers.marker_panel == 1 else {}
    if truth:
        limits = [fixed_limits(run, truth, list(markers.values()))] * (steps + 1)
    else:
        limits = growing_limits(run, markers)
    ys = heights(run, limits[1:])
    tags = evidence.tags(run, xs, ys, steps)

    data = [shading(*shaded, limits[0])] if shaded else []
    data += [truth_line(truth)] if truth else []
    data += [*layers.traces, *tags.under, *(next_point(xs, layers, limits) if upcoming else [])]
    data += [*evaluated(run, xs, ys, steps, colors), *tags.over, best_ring(run, xs, ys, steps)]
    if truth and truth.optima:
        x, y = (by_step([*[NOTHING] * steps, column]) for column in zip(*truth.optima, strict=True))
        data.append(style.marks("True optimum", x, y, "star-open", style.GOOD, style.RING))
    data.append(style.iteration_bar(colors))

    y_axes = [style.axis(value_name, limits[0] if truth else by_step(limits))]
    y_axes += [style.axis(title, (0, 1.2), tickvals=[0, 1]) for title in layers.panels]
    panels = list[tuple[Spec, Spec]]()
    for y_axis, domain in zip(y_axes, PANEL_DOMAINS[len(layers.panels)], strict=True):
        lowest = y_axis is y_axes[-1]
        across = x_axis(axis, axis.name if lowest else "") | {"showticklabels": lowest}
        panels.append((across | ({"matches": "x"} if panels else {}), y_axis | {"domain": domain}))
    return Figure(style.once_in_legend(data), style.layout(*panels), 440 + 90 * len(layers.panels))
