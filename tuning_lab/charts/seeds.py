"""Many runs at once: medians with bands, and the share that found the optimum."""

from collections.abc import Mapping, Sequence

import numpy as np

from objectives.space import Array
from strategies.analysis.trials import Share, Trials
from tuning_lab.charts import style
from tuning_lab.charts.progress import progress_axes, progress_band, progress_line
from tuning_lab.player.film import Figure, Spec, by_size, by_step

Shares = Mapping[str, Share]  # by strategy id
SHORT = {"grid": "Grid", "random": "Random", "hill-climbing": "Climbing", "bayesian": "Bayesian"}


def quartiles(curves: Array, sign: int) -> Array:
    """The median, then the band. A run with no result yet counts as the worst."""
    worst = 1e300
    losses = np.quantile(np.nan_to_num(sign * curves, nan=worst), [0.5, 0.25, 0.75], axis=0)
    return np.asarray(sign * np.where(losses > worst / 1e10, np.nan, losses))


def seeds_figure(trials: Sequence[Trials], tolerance: float) -> Figure:
    steps, sign = trials[0].best.shape[1], trials[0].function.sign
    measures = {
        "Runs that found the optimum (%)": [100 * np.array(t.shares(tolerance)).T for t in trials],
        "Median best value": [quartiles(t.best, sign) for t in trials],
        "Median cumulative regret": [quartiles(t.regret, 1) for t in trials],
    }
    bands, lines = list[Spec](), list[Spec]()
    for panel, curves in enumerate(measures.values(), start=1):
        for each, (middle, low, high) in zip(trials, curves, strict=True):
            bands += progress_band(each.strategy, low, high, steps, panel)
            lines += progress_line(each.strategy, middle, steps, panel)
    panels = [progress_axes(curves, steps) for curves in measures.values()]
    panels[0][1]["range"] = (-4, 104)
    wide, phone = style.cells([3], [0.07], 0, 0.94), style.cells([1] * 3, [0] * 3, 0.13, 0.96)
    layout = style.arranged(panels, list(measures), wide, phone)
    return Figure(style.once_in_legend([*bands, *lines]), layout, 680)


def league_figure(
    names: Sequence[str],
    columns: Mapping[str, str],
    shares: Sequence[Sequence[Shares]],
    leading: Sequence[Sequence[Sequence[str]]],
    verdicts: Sequence[Sequence[str]],
) -> Figure:
    """Functions down, strategies across. The last three arguments go by step, then by function."""

    def cell(row: Shares, key: str, ahead: Sequence[str]) -> str:
        text = f"{row[key].value:.0%}"
        return f"<b>{text} {'=' if len(ahead) > 1 else '★'}</b>" if key in ahead else text

    rows, across = list(range(len(names))), list(range(len(columns)))
    z = [[[row[key].value for key in columns] for row in step] for step in shares]
    text = [
        [[cell(row, key, ahead) for key in columns] for row, ahead in zip(*step, strict=True)]
        for step in zip(shares, leading, strict=True)
    ]
    table = style.shaded_cells(by_step(z)) | {"text": by_step(text), "texttemplate": "%{text}"}
    table["textfont"] = {"size": style.FONT, "color": style.INK}
    words = style.trace(
        "", [len(columns) - 0.42] * len(rows), rows, mode="text", text=by_step(verdicts),
        textposition="middle right", hoverinfo="skip", cliponaxis=False,
        visible=by_size(False, True),
    )  # fmt: skip
    limits = by_size((-0.5, len(columns) - 0.5), (-0.5, 1.75 * len(columns)))
    bare = {"showgrid": False, "showline": False, "fixedrange": True}
    x = style.axis(
        "", limits, tickvals=across, ticktext=list(columns.values()),
        side="top", tickangle=0, **bare,
    )  # fmt: skip
    y = style.axis("", (len(rows) - 0.5, -0.5), tickvals=rows, ticktext=names, **bare)
    margin = {"l": 8, "r": 0, "t": 8, "b": 4}
    return Figure([table, words], style.layout((x, y), margin=margin, showlegend=False), 420)
