"""Strategies side by side on one function, above their progress."""

from collections.abc import Sequence

from objectives import KnownFunction
from strategies import Run
from strategies.analysis.progress import best_so_far, cumulative, cumulative_regret
from tuning_lab.charts import style
from tuning_lab.charts.curve import Truth, fixed_limits, heights, line_of, truth_line, x_axis
from tuning_lab.charts.points import best_ring, evaluated
from tuning_lab.charts.progress import progress_axes, progress_line
from tuning_lab.player.film import NOTHING, Figure, Spec, by_size, by_step


def race_figure(function: KnownFunction, runs: Sequence[Run], featured: bool = False) -> Figure:
    """If `featured`, the first of five runs is drawn large, in place of the progress curves."""
    truth, steps = Truth.of(function), max(map(len, runs))
    low, high = fixed_limits(runs[0], truth, [])
    limits = low, high + 0.2 * (high - low)  # with room for the word that a run has stopped
    data, panels, titles = list[Spec](), list[tuple[Spec, Spec]](), list[str]()
    for panel, run in enumerate(runs, start=1):
        xs, ys = [point["x"] for point in run.points], heights(run, [(low, high)] * steps)
        large = featured and panel == 1
        drawn = [
            truth_line(truth, panel),
            *evaluated(run, xs, ys, steps, steps, panel, style.DOT if large else style.SMALL_DOT),
        ]
        drawn.append(
            best_ring(run, xs, ys, steps, panel, style.RING if large else by_size(15, 20, 27))
        )
        data += [each | {"showlegend": False} for each in drawn]
        x = by_step([[5] if steps > len(run) <= k else NOTHING for k in range(steps + 1)])
        label = {"mode": "text", "textposition": "bottom center", "hoverinfo": "skip"}
        data.append(
            style.trace("", x, [limits[1]], panel, text=f"stopped after {len(run)}", **label)
        )
        across = x_axis(line_of(function.space), "") | {"tickvals": [0, 5, 10]}
        panels.append((across, style.axis("", limits, showticklabels=panel == 1, nticks=6)))
        titles.append(run.strategy.name)

    if featured:
        wide = [
            {"x": [0, 0.53], "y": [0, 0.94]},
            *style.cells([2, 2], [0.03] * 2, 0.18, 0.94, 0.57),
        ]
        phone = [{"x": [0, 1], "y": [0.58, 0.96]}, *style.cells([2, 2], [0.05] * 2, 0.11, 0.47)]
        data.append(style.iteration_bar(steps))
        return Figure(data, style.arranged(panels, titles, wide, phone), 560)

    measures = {
        "Best value so far": [best_so_far(run, len(run)) for run in runs],
        "Cumulative objective": [cumulative(run, len(run)) for run in runs],
    }
    if optimum := function.optimum:
        measures["Cumulative regret"] = [cumulative_regret(r, len(r), optimum.value) for r in runs]
    for panel, (title, curves) in enumerate(measures.items(), start=len(runs) + 1):
        for run, curve in zip(runs, curves, strict=True):
            data += progress_line(run.strategy, curve, steps, panel)
        panels.append(progress_axes(curves, steps))
        titles.append(title)

    wide = style.cells([len(runs), len(measures)], [0.02, 0.07], 0.19, 0.94)
    rows = [*[2] * (len(runs) // 2), *[1] * (len(runs) % 2 + len(measures))]
    phone = style.cells(rows, [0.05] * len(rows), 0.075, 0.975)
    bar = style.iteration_bar(steps, y=0.94, yanchor="top", len=by_size(0.3, 0.42), ypad=0)
    layout = style.arranged(panels, titles, wide, phone)
    return Figure([*style.once_in_legend(data), bar], layout, 170 * len(rows))
