"""Many hyperparameters: parallel coordinates, beside the best score so far.

Each specification is a line across the axes. They are plain scatter lines, which step quickly and
can be styled one by one, as Plotly's own parallel coordinates cannot.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from objectives.space import Dimension
from objectives.wording import number
from strategies import Run
from strategies.analysis.progress import best_so_far
from tuning_lab.charts import style
from tuning_lab.charts.points import evaluated, held
from tuning_lab.charts.progress import progress_axes, progress_line
from tuning_lab.player.film import NOTHING, Figure, Spec, by_size, by_step, growing


def rungs(dimension: Dimension) -> list[tuple[float, str]]:
    """Heights and labels: both ends of a range, or each value of a short list."""
    levels = dimension.levels(int(dimension.size) if dimension.size <= 5 else 2)
    return [(stretched(dimension, u), dimension.show(dimension.value(u))) for u in levels.tolist()]


def stretched(dimension: Dimension, unit: float) -> float:
    """So that the first and last values lie at the very ends of their axis."""
    if dimension.size == 1:
        return 0.5
    first, last = dimension.levels(2)
    return float((unit - first) / (last - first))


def parallel_figure(runs: Sequence[Run], value_name: str) -> Figure:
    space, sign, steps = runs[0].objective.space, runs[0].objective.sign, max(map(len, runs))
    scores = np.array([e.value for run in runs for e in run.evaluations if not e.failure] or [0])
    # A few terrible scores must not squash the rest: beyond the fence, they sit at the bottom.
    best, upper = np.quantile(sign * scores, [0, 0.75])
    worst = min((sign * scores).max(), best + 4 * (upper - best) if upper > best else np.inf)
    across, data, thick = list(range(len(space) + 1)), list[Spec](), list[Spec]()

    for run in runs:
        heights = [
            [
                *(stretched(d, d.unit(e.point[d.name])) for d in space),
                0.0 if e.failure else max(1 - (sign * e.value - best) / (worst - best or 1), 0),
            ]
            for e in run.evaluations
        ]
        look = style.strategy_line(run.strategy.id)
        counts = held([(len(across) + 1) * k for k in range(len(run) + 1)], steps)
        x = growing([*across, None] * len(run), counts)
        y = growing([height for line in heights for height in (*line, None)], counts)
        group = {"legendgroup": run.strategy.name}
        data.append(style.line("", x, y, look["color"], width=1.2) | {"opacity": 0.35, **group})
        lead = by_step(
            [NOTHING if i is None else heights[i] for i in held(run.best_indices, steps)]
        )
        thick.append(style.line("", across, lead, look["color"], dash=look["dash"]) | group)
        for axis in across if len(runs) == 1 else across[-1:]:
            column = [axis] * len(run), [line[axis] for line in heights]
            dots = evaluated(run, *column, steps, run.budget, size=style.SMALL_DOT)
            thick += [each | {"showlegend": False} for each in dots]

    beyond = ("≥ " if sign > 0 else "≤ ") * bool((sign * scores).max() > worst)
    ends = [(0.0, beyond + number(sign * worst)), (1.0, number(sign * best))] if steps else []
    axes = [*map(rungs, space), ends]
    poles = [end for x in across for end in (x, x, None)], [0, 1, None] * len(across)
    data += [style.line("", *poles, style.TRUTH, width=2), *thick, *axis_labels(axes)]
    curves = [best_so_far(run, len(run)) for run in runs]
    for run, curve in zip(runs, curves, strict=True):
        data += progress_line(run.strategy, curve, steps, 2)
    data.append(style.iteration_bar(runs[0].budget, len=by_size(0.35, 0.94), y=0, yanchor="bottom"))

    names = [*(d.name.replace("_", "<br>") for d in space), value_name.replace(" ", "<br>", 1)]
    x_axis = style.axis(
        "", (-0.45, len(space) + 0.45), tickvals=across, ticktext=names, showline=False,
        showgrid=False, tickangle=by_size(90, 0), fixedrange=True,
    )  # fmt: skip
    panels = [
        (x_axis, style.axis("", (-0.09, 1.09), visible=False, fixedrange=True)),
        progress_axes(curves, runs[0].budget),
    ]
    wide = [{"x": [0, 0.66], "y": [0, 0.94]}, {"x": [0.74, 1], "y": [0, 0.94]}]
    phone = [{"x": [0, 1], "y": [0.55, 0.96]}, {"x": [0, 1], "y": [0, 0.33]}]
    titles = ["Each line is a specification; the best is thick", "Best so far"]
    layout = style.arranged(panels, titles, wide, phone)
    layout["margin"] |= {"l": by_size(36, 8)}
    return Figure(style.once_in_legend(data), layout, 680)


def axis_labels(axes: Sequence[Sequence[tuple[float, str]]]) -> list[Spec]:
    labels: list[Any] = [(x, y, text) for x, axis in enumerate(axes) for y, text in axis]
    x, y, text = map(list, zip(*labels, strict=True))
    y = [height + {0: -0.05, 1: 0.05}.get(round(height, 6), 0.04) for height in y]
    font = {"size": by_size(11, 15, 20), "shadow": style.HALO}
    return [style.trace("", x, y, mode="text", text=text, textfont=font, hoverinfo="skip")]
