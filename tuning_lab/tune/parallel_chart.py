"""Many hyperparameters: parallel coordinates, beside the best score so far.

Each specification is a line across the axes. They are plain scatter lines, which step quickly and
can be styled one by one, as Plotly's own parallel coordinates cannot.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from objectives.space import Space
from strategies import Run
from strategies.analysis.progress import best_so_far
from tuning_lab.charts import style, traces
from tuning_lab.charts.color_bars import iteration_bar
from tuning_lab.charts.layout import BARE_AXIS, Axes, axis
from tuning_lab.charts.legend import not_in_legend, once_in_legend
from tuning_lab.charts.panels import PHONE_TOP, TOP, Panel, Place, Places, arranged, traces_of
from tuning_lab.charts.pens import pens_for
from tuning_lab.charts.points import PlottedRun, evaluated
from tuning_lab.charts.progress import limits_around, progress_axes, progress_lines
from tuning_lab.charts.steps import held
from tuning_lab.player.film import NOTHING, Figure, Spec, by_size, by_step, growing
from tuning_lab.tune.parallel_scales import Rung, ScoreScale, heights_of, rungs_of

PROGRESS_PANEL = 2
PLACES = Places(
    wide=[Place(x=(0, 0.66), y=(0, TOP)), Place(x=(0.74, 1), y=(0, TOP))],
    phone=[Place(x=(0, 1), y=(0.55, PHONE_TOP)), Place(x=(0, 1), y=(0, 0.33))],
)
PHONE_HEIGHT = 680

THIN = 1.2
THIN_OPACITY = 0.35
SIDE_ROOM = 0.45  # beside the outer axes, in distances between two axes
HEIGHT_LIMITS = (-0.09, 1.09)  # with room for the labels at both ends
END_LABEL_GAP = 0.05
INNER_LABEL_GAP = 0.04
ROUNDING_ERROR = 5e-7  # a rung this near to an end of its axis is at that end


class Bundle(NamedTuple):
    """The lines of one run."""

    run: Run
    lines: list[list[float]]  # for each evaluation, its height on every axis
    steps: int  # of the film, which may go on after this run has ended

    @property
    def across(self) -> list[int]:
        """The x of each axis: one for each hyperparameter, then the score's."""
        return list(range(len(self.run.objective.space) + 1))


def parallel_figure(runs: Sequence[Run], value_name: str) -> Figure:
    steps = max(len(run) for run in runs)
    panels = [coordinates_panel(runs, value_name, steps), progress_panel(runs, steps)]
    bar = iteration_bar(runs[0].budget, len=by_size(0.35, TOP), y=0, yanchor="bottom")
    layout = arranged(panels, PLACES)
    layout["margin"]["l"] = by_size(36, 8)  # on a wide screen, no tick labels lie at the left
    return Figure(once_in_legend([*traces_of(panels), bar]), layout, phone_height=PHONE_HEIGHT)


def coordinates_panel(runs: Sequence[Run], value_name: str, steps: int) -> Panel:
    space = runs[0].objective.space
    scale = ScoreScale(runs)
    bundles = [Bundle(run, heights_of(run, scale), steps) for run in runs]
    rungs_by_axis = [rungs_of(dimension) for dimension in space]
    rungs_by_axis.append(scale.rungs() if steps > 0 else [])

    across = bundles[0].across
    # Dots of several runs on every axis would hide the lines, so those mark only their scores.
    dotted = across if len(runs) == 1 else across[-1:]

    # From the back to the front.
    drawn = [thin_lines(bundle) for bundle in bundles]
    drawn.append(uprights(across))
    for bundle in bundles:
        drawn.append(best_line(bundle))
        for x in dotted:
            drawn += dots(bundle, x)
    drawn.append(rung_labels(rungs_by_axis))

    title = "Each line is a specification; the best is thick"
    return Panel(title, coordinates_axes(space, value_name), drawn)


def thin_lines(bundle: Bundle) -> Spec:
    """All of a run's lines as one trace, with a gap after each."""
    xs: list[float | None] = []
    ys: list[float | None] = []
    counts = [0]
    for heights in bundle.lines:
        xs += [*bundle.across, None]
        ys += [*heights, None]
        counts.append(len(xs))
    counts = held(counts, bundle.steps)
    strategy = bundle.run.strategy
    color = pens_for([strategy])[0].stroke.color
    lines = traces.line(growing(xs, counts), growing(ys, counts), color=color, width=THIN)
    return lines | {"opacity": THIN_OPACITY, "legendgroup": strategy.name}


def best_line(bundle: Bundle) -> Spec:
    best_indices = held(bundle.run.best_indices, bundle.steps)
    y = by_step([NOTHING if index is None else bundle.lines[index] for index in best_indices])
    strategy = bundle.run.strategy
    stroke = pens_for([strategy])[0].stroke
    line = traces.line(bundle.across, y, color=stroke.color, dash=stroke.dash)
    return line | {"legendgroup": strategy.name}


def dots(bundle: Bundle, x: int) -> list[Spec]:
    """Where the lines cross one axis."""
    ys = [heights[x] for heights in bundle.lines]
    plotted = PlottedRun(bundle.run, xs=[x] * len(ys), ys=ys, steps=bundle.steps)
    return not_in_legend(evaluated(plotted, last_iteration=bundle.run.budget, size=style.SMALL_DOT))


def uprights(across: Sequence[int]) -> Spec:
    xs: list[float | None] = []
    ys: list[float | None] = []
    for x in across:
        xs += [x, x, None]
        ys += [0, 1, None]
    return traces.line(xs, ys, color=style.TRUTH, width=2)


def label_height(rung: Rung) -> float:
    """Below the foot of an axis, and above any other rung."""
    if math.isclose(rung.height, 0, abs_tol=ROUNDING_ERROR):
        return rung.height - END_LABEL_GAP
    if math.isclose(rung.height, 1, abs_tol=ROUNDING_ERROR):
        return rung.height + END_LABEL_GAP
    return rung.height + INNER_LABEL_GAP


def rung_labels(rungs_by_axis: Sequence[Sequence[Rung]]) -> Spec:
    xs = []
    ys = []
    texts = []
    for x, rungs in enumerate(rungs_by_axis):
        for rung in rungs:
            xs.append(x)
            ys.append(label_height(rung))
            texts.append(rung.text)
    font = {"size": by_size(11, 15, 20), "shadow": style.HALO}
    return traces.labels(xs, ys, text=texts, textfont=font)


def coordinates_axes(space: Space, value_name: str) -> Axes:
    names = [dimension.name.replace("_", "<br>") for dimension in space]
    names.append(value_name.replace(" ", "<br>", 1))
    x = axis(
        (-SIDE_ROOM, len(space) + SIDE_ROOM),
        tickvals=list(range(len(names))),
        ticktext=names,
        tickangle=by_size(phone=90, laptop=0),
    )
    return Axes(x=x | BARE_AXIS, y=axis(HEIGHT_LIMITS, visible=False, fixedrange=True))


def progress_panel(runs: Sequence[Run], steps: int) -> Panel:
    curves = [best_so_far(run, len(run)) for run in runs]
    axes = progress_axes(limits_around(curves), runs[0].budget)
    lines = progress_lines(runs, curves, steps=steps, panel=PROGRESS_PANEL)
    return Panel("Best so far", axes, lines)
