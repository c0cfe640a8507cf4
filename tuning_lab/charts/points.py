"""A run's evaluations as markers, on any panel."""

from collections.abc import Sequence
from html import escape
from itertools import accumulate
from typing import Any

from objectives.wording import number
from strategies import Run
from tuning_lab.charts import style
from tuning_lab.player.film import NOTHING, Spec, Track, by_step, growing

# role: (legend, symbol)
ROLES = {
    "warm-up": ("Warm-up", "diamond"),
    "": ("Evaluated", "circle"),
    "yours": ("Yours", "square"),
    "failed": ("Failed", "x"),
}


def held(values: Sequence[Any], steps: int) -> list[Any]:
    """One value for each step up to `steps`: a run that has ended stays as it was."""
    return [*values, *[values[-1]] * (steps + 1 - len(values))]


def value_spread(run: Run) -> float:
    values = [evaluation.value for evaluation in run.evaluations if not evaluation.failure]
    return max(values, default=0) - min(values, default=0)


def hover_texts(run: Run) -> list[str]:
    spread, space = value_spread(run), run.objective.space
    return [
        f"Iteration {i}<br>{escape(space.show(e.point)).replace(', ', '<br>')}<br>"
        + (f"failed: {escape(e.failure[:60])}" if e.failure else f"value {number(e.value, spread)}")
        for i, e in enumerate(run.evaluations, start=1)
    ]


def picked(values: Sequence[Any], indices: Sequence[Sequence[int | None]]) -> Track:
    """At each step, the values at that step's indices. None leaves a gap in a line."""
    return by_step([[i if i is None else values[i] for i in step] or NOTHING for step in indices])


def evaluated(
    run: Run,
    xs: Sequence[Any],
    ys: Sequence[Any],
    steps: int,
    last_color: int,
    panel: int = 1,
    size: Track = style.DOT,
) -> list[Spec]:
    """One trace for each role that occurs, color-graded by iteration."""
    roles = ["failed" if e.failure else e.role for e in run.evaluations]
    hover, traces = hover_texts(run), []
    for role, (name, symbol) in ROLES.items():
        mine = [i for i in range(len(run)) if roles[i] == role]
        if not mine:
            continue
        counts = held([0, *accumulate(int(each == role) for each in roles)], steps)
        x, y, text = (growing([column[i] for i in mine], counts) for column in (xs, ys, hover))
        look = {"symbol": symbol, "size": size, "line": {"color": style.INK, "width": 1.5}}
        marker = {**look, "color": [i + 1 for i in mine], **style.iteration_colors(last_color)}
        points = style.trace("", x, y, panel, mode="markers", marker=marker, cliponaxis=False)
        traces.append(points | {"hovertext": text, "hoverinfo": "text", "legendgroup": name})
        # The legend's marker is drawn apart, or its color would change with the points.
        key = {**look, "size": 12, "color": "#21918c"}
        traces.append(style.trace(name, NOTHING, NOTHING, panel, mode="markers", marker=key))
    return traces


def best_ring(
    run: Run,
    xs: Sequence[Any],
    ys: Sequence[Any],
    steps: int,
    panel: int = 1,
    size: Track = style.RING,
) -> Spec:
    leaders = [[leader] for leader in held(run.best_indices, steps)]
    x, y = picked(xs, leaders), picked(ys, leaders)
    ring = style.marks("Best so far", x, y, "circle-open", style.INK, size, panel)
    return ring | {"cliponaxis": False}
