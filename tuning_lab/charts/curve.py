"""The 1-D chart: the true function, the evaluations, and what the strategy makes of them."""

from collections.abc import Sequence

from objectives.dimensions import Interval
from strategies import Run
from strategies.explain.evidence import Densities, Pick
from tuning_lab.charts import style, traces
from tuning_lab.charts.color_bars import iteration_bar
from tuning_lab.charts.gp_layers import gp_layers
from tuning_lab.charts.layers import Layers
from tuning_lab.charts.layout import MAIN_PANEL, Axes, axis, layout
from tuning_lab.charts.legend import once_in_legend
from tuning_lab.charts.limits import Limits, clamped
from tuning_lab.charts.points import PlottedRun, best_ring, evaluated, next_marker
from tuning_lab.charts.steps import at_some_steps, next_values
from tuning_lab.charts.tags import tags_of
from tuning_lab.charts.tpe_layers import tpe_layers
from tuning_lab.charts.truth import Truth, optimum_stars, truth_line
from tuning_lab.charts.x_axis import only_interval, x_axis
from tuning_lab.charts.y_axis import evaluation_heights, fixed_limits, growing_limits
from tuning_lab.player.film import NOTHING, Figure, Spec, by_step

# For each number of panels, the bottom and the top of each, as shares of the figure's height.
PANEL_SPANS: dict[int, list[Limits]] = {
    1: [(0, 1)],
    2: [(0.32, 1), (0, 0.26)],
    3: [(0.48, 1), (0.24, 0.43), (0, 0.19)],
}
LOWER_CURVE_LIMITS = (0, 1)
LOWER_PANEL_LIMITS = (0, 1.2)  # with room for the marker on a peak
PHONE_HEIGHT = 440
LOWER_PANEL_PHONE_HEIGHT = 90


def curve_figure(
    run: Run,
    truth: Truth | None,
    value_name: str = "f(x)",
    samples: int = 0,
    shaded: tuple[str, Sequence[Limits]] | None = None,
    colors: int = 0,
    upcoming: bool = True,
) -> Figure:
    """With no truth, nothing in the figure depends on more than the evaluations.

    `samples` is how many functions to draw from a GP. `shaded` names some intervals of x.
    `colors` is the iteration at which the color scale ends, or 0 for the run's last.
    `upcoming` shows where the next point will be.
    """
    interval = only_interval(run.objective.space)
    last_iteration = colors if colors > 0 else len(run)
    layers = model_layers(run, interval, samples)
    limits = limits_by_step(run, truth, layers)
    xs = [point[interval.name] for point in run.points]
    plotted = PlottedRun(run, xs=xs, ys=evaluation_heights(run, limits[1:]), steps=len(run))
    tags = tags_of(plotted)

    # From the back to the front.
    data = []
    if shaded is not None:
        name, intervals = shaded
        data.append(shading(name, intervals, y_limits=limits[0]))
    if truth is not None:
        data.append(truth_line(truth))
    data += layers.traces
    data += tags.under
    if upcoming:
        data += next_rules(xs, layers, limits)
        data.append(next_on_curve(xs, layers, limits))
    data += evaluated(plotted, last_iteration=last_iteration)
    data += tags.over
    data.append(best_ring(plotted))
    if truth is not None and truth.optima:
        optimal_xs, optimal_ys = zip(*truth.optima, strict=True)
        data.append(optimum_stars(optimal_xs, optimal_ys, steps=len(run), color=style.GOOD))
    data.append(iteration_bar(last_iteration))

    value_axis = axis(by_step(limits) if truth is None else limits[0], title=value_name)
    return Figure(
        once_in_legend(data),
        layout(stacked_axes(interval, value_axis, layers.lower_panels)),
        phone_height=PHONE_HEIGHT + LOWER_PANEL_PHONE_HEIGHT * len(layers.lower_panels),
    )


def model_layers(run: Run, interval: Interval, samples: int) -> Layers:
    if any(isinstance(evidence, Pick) for evidence in run.evidence):
        return gp_layers(run, interval, samples)
    if any(isinstance(evidence, Densities) for evidence in run.evidence):
        return tpe_layers(run, interval)
    return Layers()


def limits_by_step(run: Run, truth: Truth | None, layers: Layers) -> list[Limits]:
    """Those of the main panel's y axis, from step 0 on."""
    marker_heights = layers.marker_heights if layers.marker_panel == MAIN_PANEL else {}
    if truth is None:
        return growing_limits(run, marker_heights)
    limits = fixed_limits(run, truth, list(marker_heights.values()))
    return [limits] * (len(run) + 1)


def shading(name: str, intervals: Sequence[Limits], y_limits: Limits) -> Spec:
    """A rectangle over each interval, as tall as the panel."""
    bottom, top = y_limits
    x: list[float | None] = []
    y: list[float | None] = []
    for left, right in intervals:
        x += [left, left, right, right, left, None]
        y += [bottom, top, top, bottom, bottom, None]
    if not intervals:
        x += NOTHING
        y += NOTHING
    outline = traces.line(x, y, name=name, color=style.CLEAR, width=0)
    return outline | {"fill": "toself", "fillcolor": style.BASIN}


def next_rules(xs: Sequence[float], layers: Layers, limits: Sequence[Limits]) -> list[Spec]:
    """A vertical line through every panel, at the next point."""
    x = at_some_steps({step: [at, at] for step, at in enumerate(xs)}, len(xs))
    ends: list[traces.Column] = [by_step(limits)]
    ends += [LOWER_PANEL_LIMITS] * len(layers.lower_panels)
    return [
        traces.line(x, y, color=style.NEXT, dash="dot", width=2, panel=panel)
        for panel, y in enumerate(ends, start=MAIN_PANEL)
    ]


def next_on_curve(xs: Sequence[float], layers: Layers, limits: Sequence[Limits]) -> Spec:
    """A marker on the curve that chose the next point, or at the bottom if no curve did."""
    if layers.marker_panel != MAIN_PANEL:
        limits = [LOWER_CURVE_LIMITS] * len(limits)
    heights = []
    for step, (low, high) in enumerate(limits):
        height = layers.marker_heights.get(step, low)
        heights.append([clamped(height, (low, high))])
    return next_marker(next_values(xs), by_step(heights), layers.marker_panel)


def stacked_axes(interval: Interval, value_axis: Spec, lower_titles: Sequence[str]) -> list[Axes]:
    """The main panel above the lower ones. They zoom together, and only the lowest labels x."""
    y_axes = [value_axis]
    y_axes += [axis(LOWER_PANEL_LIMITS, title=title, tickvals=[0, 1]) for title in lower_titles]
    spans = PANEL_SPANS[len(y_axes)]
    stack = []
    for panel, (y, span) in enumerate(zip(y_axes, spans, strict=True), start=MAIN_PANEL):
        is_lowest = panel == len(y_axes)
        x = x_axis(interval, titled=is_lowest) | {"showticklabels": is_lowest}
        if panel != MAIN_PANEL:
            x["matches"] = "x"
        stack.append(Axes(x, y | {"domain": span}))
    return stack
