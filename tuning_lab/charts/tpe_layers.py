"""TPE on a 1-D chart: its two densities, their ratio, and the candidates that it drew."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from objectives.dimensions import Interval
from objectives.space import Array
from strategies import Run
from strategies.explain.evidence import Densities
from tuning_lab.charts import style, traces
from tuning_lab.charts.layers import Layers, share_of_peak
from tuning_lab.charts.steps import at_some_steps
from tuning_lab.player.film import Spec

CURVE_POINTS = 301
DENSITY_PANEL = 2
RATIO_PANEL = 3


class Curves(NamedTuple):
    """One step's densities as they are drawn, scaled to a peak of 1."""

    x: Array
    good: Array
    bad: Array
    ratio: Array
    candidates: Array  # the x of each

    def ratio_at(self, x: Array | float) -> Array:
        return np.asarray(np.interp(x, self.x, self.ratio))


def tpe_layers(run: Run, interval: Interval) -> Layers:
    next_xs = {step: point[interval.name] for step, point in enumerate(run.points)}
    curves = {
        step: curves_of(evidence, interval, next_x=next_xs.get(step))
        for step, evidence in enumerate(run.evidence)
        if isinstance(evidence, Densities)
    }
    return Layers(
        traces=[*curve_lines(curves, len(run)), candidate_ticks(curves, len(run))],
        lower_panels=["Density", "l/g"],
        marker_panel=RATIO_PANEL,
        marker_heights={
            step: float(each.ratio_at(next_xs[step]))
            for step, each in curves.items()
            if step in next_xs
        },
    )


def curves_of(densities: Densities, interval: Interval, next_x: float | None) -> Curves:
    # The curves must pass exactly through the candidates and the next point.
    candidates = densities.candidates[:, 0]
    units = np.union1d(np.linspace(0, 1, CURVE_POINTS), candidates)
    if next_x is not None:
        units = np.union1d(units, [interval.unit(next_x)])

    good = densities.good.density(units[:, None])
    bad = densities.bad.density(units[:, None])
    peak = max(good.max(), bad.max())
    return Curves(
        x=interval.stretch(units),
        good=good / peak,
        bad=bad / peak,
        ratio=share_of_peak(densities.ratio(units[:, None])),
        candidates=interval.stretch(candidates),
    )


def curve_lines(curves: Mapping[int, Curves], steps: int) -> list[Spec]:
    x = at_some_steps({step: each.x for step, each in curves.items()}, steps)
    good = at_some_steps({step: each.good for step, each in curves.items()}, steps)
    bad = at_some_steps({step: each.bad for step, each in curves.items()}, steps)
    ratio = at_some_steps({step: each.ratio for step, each in curves.items()}, steps)
    return [
        traces.line(x, good, name="l(x), of the good", color=style.GOOD, panel=DENSITY_PANEL),
        traces.line(
            x, bad, name="g(x), of the bad", color=style.TRUTH, dash="dot", panel=DENSITY_PANEL
        ),
        traces.line(
            x, ratio, name="Ratio l/g", color=style.ACQUISITION, dash="dash", panel=RATIO_PANEL
        ),
    ]


def candidate_ticks(curves: Mapping[int, Curves], steps: int) -> Spec:
    xs = {step: each.candidates for step, each in curves.items()}
    ys = {step: each.ratio_at(each.candidates) for step, each in curves.items()}
    return traces.marks(
        at_some_steps(xs, steps),
        at_some_steps(ys, steps),
        name="Candidates",
        symbol="line-ns-open",
        color=style.MEAN,
        size=style.SMALL_DOT,
        panel=RATIO_PANEL,
    )
