"""Each strategy's evidence on a 1-D chart. It is drawn as given, never worked out again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from objectives.space import Array, Interval
from strategies import Run
from strategies.explain.climb import Trail
from strategies.models.posterior import Posterior
from strategies.tpe import Densities
from tuning_lab.charts import style
from tuning_lab.charts.points import held, picked
from tuning_lab.player.film import NOTHING, Spec, Track, by_step

DRAWN = 250  # about so many of the candidates are drawn, with those that matter at this step


@dataclass
class Layers:
    traces: list[Spec] = field(default_factory=list)
    panels: list[str] = field(default_factory=list)  # the titles of panels below the chart
    marker_panel: int = 1
    marker_heights: dict[int, float] = field(default_factory=dict)  # step: the next point's y


def sparse(values: dict[int, Any], run: Run) -> Track:
    return by_step([values.get(step, NOTHING) for step in range(len(run) + 1)])


def share_of_peak(curve: Array) -> Array:
    peak = np.fmax.reduce(curve)
    return np.asarray(curve / peak) if peak > 0 else curve


def gaussian_process(run: Run, axis: Interval, samples: int) -> Layers:
    models = {k: e for k, e in enumerate(run.evidence) if isinstance(e, Posterior)}
    sign, acquisition = run.objective.sign, next(iter(models.values())).acquisition
    units = run.objective.space.fine_grid[:, 0]
    nearest = [np.abs(units - axis.unit(point[axis.name])).argmin() for point in run.points]
    layers, curves = Layers(), dict[str, dict[int, Array]]()
    for step, model in models.items():
        drawn = np.zeros(len(units), bool)
        drawn[:: len(units) // DRAWN or 1] = drawn[-1] = drawn[nearest[: step + 1]] = True
        curve = np.where(model.avoided, np.nan, model.acquisition.curve(model.mean, model.sigma))
        curve = sign * curve if acquisition.kind == "lcb" else share_of_peak(curve)
        mean, reach = sign * model.mean[drawn], 2 * model.sigma[drawn]
        x = axis.stretch(model.candidates[drawn, 0])
        columns = (x, mean, mean - reach, mean + reach, curve[drawn])
        for name, column in zip(("x", "mean", "lower", "upper", "curve"), columns, strict=True):
            curves.setdefault(name, {})[step] = column
        if step < len(run) and not model.avoided[nearest[step]]:
            layers.marker_heights[step] = float(curve[nearest[step]])

    xs, means, lower, upper, worth = (sparse(column, run) for column in curves.values())
    layers.traces += style.band("Uncertainty (μ ± 2σ)", xs, lower, upper, style.BAND)
    layers.traces += posterior_samples(run, axis, models, samples)
    layers.traces.append(style.line("GP mean μ", xs, means, style.MEAN))
    name = acquisition.label(sign)
    if acquisition.kind == "lcb":
        name += " = μ − κσ" if sign > 0 else " = μ + κσ (the LCB of −f)"
    else:
        layers.panels, layers.marker_panel = [f"{name} ÷ peak"], 2
    layers.traces.append(
        style.line(name, xs, worth, style.ACQUISITION, layers.marker_panel, "dash")
    )
    return layers


def posterior_samples(
    run: Run, axis: Interval, models: dict[int, Posterior], count: int
) -> list[Spec]:
    """The same random numbers serve every step, so a sample bends as the data come in."""
    if not count:
        return []
    units = np.linspace(0, 1, 201)[:, None]
    normals = np.random.default_rng(run.seed).standard_normal((count, len(units))).T
    drawn = {k: run.objective.sign * model.gp.sample(units, normals) for k, model in models.items()}
    x = axis.stretch(units[:, 0])
    heights = (sparse({k: draws[:, i] for k, draws in drawn.items()}, run) for i in range(count))
    return [style.line("Samples", x, y, style.SAMPLE, width=1.5) for y in heights]


def densities(run: Run, axis: Interval) -> Layers:
    xs = [point[axis.name] for point in run.points]
    models = {k: e for k, e in enumerate(run.evidence) if isinstance(e, Densities)}
    layers = Layers(panels=["Density", "l/g"], marker_panel=3)
    x, good, bad, ratio, draws, heights = (dict[int, Array]() for _ in range(6))
    for step, model in models.items():
        upcoming = [axis.unit(value) for value in xs[step : step + 1]]
        units = np.unique([*np.linspace(0, 1, 301), *model.candidates[:, 0], *upcoming])[:, None]
        pair = model.good.density(units), model.bad.density(units)
        good[step], bad[step] = (each / np.max(pair) for each in pair)
        x[step], ratio[step] = axis.stretch(units[:, 0]), share_of_peak(model.ratio(units))
        draws[step] = axis.stretch(model.candidates[:, 0])
        heights[step] = np.interp(draws[step], x[step], ratio[step])
        if upcoming:
            layers.marker_heights[step] = float(np.interp(xs[step], x[step], ratio[step]))
    at = sparse(x, run)
    candidates = sparse(draws, run), sparse(heights, run)
    layers.traces += [
        style.line("l(x), of the good", at, sparse(good, run), style.GOOD, 2),
        style.line("g(x), of the bad", at, sparse(bad, run), style.TRUTH, 2, "dot"),
        style.line("Ratio l/g", at, sparse(ratio, run), style.ACQUISITION, 3, "dash"),
        style.marks("Candidates", *candidates, "line-ns-open", style.MEAN, style.SMALL_DOT, 3),
    ]
    return layers


def model(run: Run, axis: Interval, samples: int) -> Layers:
    kinds = set(map(type, run.evidence))
    if Posterior in kinds:
        return gaussian_process(run, axis, samples)
    return densities(run, axis) if Densities in kinds else Layers()


class Tags(NamedTuple):
    under: list[Spec]  # beneath the evaluated points
    over: list[Spec]


def tags(run: Run, xs: Sequence[Any], ys: Sequence[Any], steps: int, panel: int = 1) -> Tags:
    """What the strategy says of points already evaluated: its path, the rejected, the good."""
    evidence = held(run.evidence, steps)

    def at(indices: Sequence[Sequence[int | None]]) -> tuple[Track, Track]:
        return picked(xs, indices), picked(ys, indices)

    if any(isinstance(each, Densities) for each in evidence):
        good = at([each.good_indices if isinstance(each, Densities) else () for each in evidence])
        return Tags([], [style.marks("Good", *good, "square-open", style.GOOD, style.RING, panel)])
    if any(isinstance(each, Trail) for each in evidence):
        trails = [each if isinstance(each, Trail) else Trail((), frozenset()) for each in evidence]
        paths = at([[i for path in trail.paths for i in (*path, None)] for trail in trails])
        rejected = at([sorted(trail.rejected) for trail in trails])
        return Tags(
            [style.line("Path", *paths, style.MEAN, panel, width=6)],
            [style.marks("Rejected", *rejected, "x-thin-open", style.ACQUISITION, panel=panel)],
        )
    return Tags([], [])
