"""Curves against the number of evaluations."""

from collections.abc import Sequence

import numpy as np

from objectives.space import Array
from strategies import Strategy
from tuning_lab.charts import style
from tuning_lab.charts.curve import padded
from tuning_lab.player.film import Spec, Track, by_theme, growing


def unfolding(curve: Array, steps: int) -> Track:
    """At step k, the first k values."""
    values = [value if np.isfinite(value) else None for value in curve.tolist()]
    return growing(values, [min(step, len(curve)) for step in range(steps + 1)])


def progress_line(strategy: Strategy, curve: Array, steps: int, panel: int) -> list[Spec]:
    """The line so far, with a dot at its head so that a single value shows."""
    look = style.strategy_line(getattr(strategy, "id", ""))
    x = unfolding(np.arange(1.0, len(curve) + 1), steps)
    y = unfolding(curve, steps)
    dot = {"color": look["color"], "size": [7, *[0] * (len(curve) - 1)], "line": {"width": 0}}
    drawn = style.line(strategy.name, x, y, look["color"], panel, look["dash"])
    first = style.trace("", x, y, panel, mode="markers", marker=dot)
    return [
        drawn,
        first | {"hovertemplate": f"{strategy.name}<br>%{{x}}: %{{y:.4~g}}<extra></extra>"},
    ]


def progress_band(
    strategy: Strategy, low: Array, high: Array, steps: int, panel: int
) -> list[Spec]:
    colors = style.strategy_line(strategy.id)["color"].values
    tints = [f"rgba({','.join(map(str, bytes.fromhex(color[1:])))},0.2)" for color in colors]
    known = np.where(np.isfinite(low + high), 1, np.nan)
    x, lower, upper = (unfolding(known * c, steps) for c in (np.arange(1.0, steps + 1), low, high))
    edges = style.band("", x, lower, upper, by_theme(*tints), panel)
    return [edge | {"legendgroup": strategy.name} for edge in edges]


def progress_axes(curves: Sequence[Array], steps: int, title: str = "") -> tuple[Spec, Spec]:
    values = np.concatenate([np.ravel(curve) for curve in curves])
    values = values[np.isfinite(values)]
    limits = padded(values.min(), values.max(), 0.06, 0.06) if len(values) else (0, 1)
    across = style.axis(
        "Evaluations", (0, steps * 1.02 + 0.2), tickformat="d", nticks=min(steps, 5) + 2
    )
    return across, style.axis(title, limits, nticks=6)
