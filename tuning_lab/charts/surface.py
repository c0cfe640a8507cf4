"""The 2-D chart: evaluations on a contour map, beside maps of what the strategy believes."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from objectives import KnownFunction
from objectives.space import Array, Real
from objectives.wording import number
from strategies import Run
from strategies.analysis.progress import best_so_far
from strategies.models.posterior import BLAS, Posterior
from strategies.tpe import Densities
from tuning_lab.charts import evidence, style
from tuning_lab.charts.curve import padded
from tuning_lab.charts.points import best_ring, evaluated, held, picked
from tuning_lab.charts.progress import progress_axes, progress_line
from tuning_lab.player.film import NOTHING, Figure, Spec, by_size, by_step, by_theme, growing

TRUTH_CELLS, MODEL_CELLS = 81, 41


def fading(light: str, dark: str) -> Any:
    """From the page's own color to a strong one, quiet enough for markers to stand out on."""
    return by_theme([[0, "#ffffff"], [1, light]], [[0, "#0e1117"], [1, dark]])


VALUES, DOUBT, WORTH = (
    fading("#4a8ed6", "#4a86c8"), fading("#6b7280", "#a3aab8"), fading("#e8710a", "#e08030"),
)  # fmt: skip


class Shade(NamedTuple):
    """One map at one step."""

    title: str
    strength: Array  # from 0 to 1
    colors: Any


class Scale:
    """Losses as strengths of color. It is bent to put the median no lower than halfway, or a few
    huge values would leave the valleys all one color."""

    def __init__(self, losses: Array) -> None:
        self.low, self.span = losses.min(), np.ptp(losses) or 1.0
        median = np.clip((np.median(losses) - self.low) / self.span, 1e-6, 0.5)
        self.power = np.log(0.5) / np.log(median)

    def strength(self, losses: Array) -> Array:
        return np.asarray(1 - ((losses - self.low) / self.span).clip(0, 1) ** self.power)

    def loss(self, strength: float) -> float:
        return float(self.low + self.span * (1 - strength) ** (1 / self.power))


def shades(model: object, units: Array, truth: Scale, sign: int) -> list[Shade]:
    def span(values: Array) -> str:
        return f"{number(values.min(), digits=2)} to {number(values.max(), digits=2)}"

    if isinstance(model, Densities):
        maps = {"l, of the good": model.good.density, "g, of the bad": model.bad.density}
        drawn = [
            (name, -np.log(of(units))) for name, of in (maps | {"Ratio l/g": model.ratio}).items()
        ]
        return [
            Shade(name, Scale(values).strength(values), colors)
            for (name, values), colors in zip(drawn, (VALUES, DOUBT, WORTH), strict=True)
        ]
    if not isinstance(model, Posterior):
        return []
    mean, sigma = model.gp.predict(units)
    scores, curve = model.acquisition.score(mean, sigma), model.acquisition.curve(mean, sigma)
    curve = sign * curve if model.acquisition.kind == "lcb" else curve
    return [
        Shade(f"GP mean: {span(sign * mean)}", truth.strength(mean), VALUES),
        Shade(f"σ: {span(sigma)}", evidence.share_of_peak(sigma), DOUBT),
        Shade(
            f"{model.acquisition.label(sign)}: {span(curve)}",
            Scale(scores).strength(scores),
            WORTH,
        ),
    ]


class Maps:
    """Traces and axes for panels that show one function's plane."""

    def __init__(self, function: KnownFunction) -> None:
        self.function, self.axes = function, [d for d in function.space if isinstance(d, Real)]
        self.losses = function.sign * function.values_at(function.space.grid([TRUTH_CELLS] * 2))
        self.scale = Scale(self.losses)

    def layer(self, kind: str, z: Any, cells: int, colors: Any, panel: int) -> Spec:
        x, y = (axis.stretch(np.linspace(0, 1, cells)) for axis in self.axes)
        scale = {"z": z, "zmin": 0, "zmax": 255, "colorscale": colors, "showscale": False}
        return style.trace("", x, y, panel, type=kind, hoverinfo="skip", **scale)

    def truth(self, panel: int, bar: Spec | None = None) -> Spec:
        z = as_bytes(self.scale.strength(self.losses), TRUTH_CELLS)
        contour = self.layer("contour", z, TRUTH_CELLS, VALUES, panel) | {
            "contours": {"start": 16, "end": 240, "size": 32},
            "line": {"color": by_theme("rgba(27,31,39,0.25)", "rgba(242,244,248,0.25)")},
        }
        if bar is None:
            return contour
        ticks = [16, 112, 176, 240]
        levels = [self.scale.loss(tick / 255) for tick in ticks]
        labels = [number(self.function.sign * level, digits=2) for level in levels]
        bar = style.color_bar("f(x, y)", tickvals=ticks, ticktext=labels, **bar)
        return contour | {"showscale": True, "colorbar": bar}

    def panel(self, labeled: bool = True) -> tuple[Spec, Spec]:
        x, y = (
            style.axis(
                axis.name * labeled, padded(axis.low, axis.high, 0.05 * labeled, 0.03 * labeled),
                showgrid=False, showticklabels=labeled, mirror=not labeled,
            )
            for axis in self.axes
        )  # fmt: skip
        return x, y

    def search(self, run: Run, steps: int, panel: int) -> list[Spec]:
        """The evaluations, with a tick for each on both axes."""
        xs, ys = coordinates(run)
        tags, counts = evidence.tags(run, xs, ys, steps, panel), held(range(len(run) + 1), steps)
        left, bottom = ([axis.stretch(-0.025)] * len(run) for axis in self.axes)
        ticks = [
            style.marks("", growing(x, counts), growing(y, counts), symbol, style.INK, panel=panel)
            for x, y, symbol in ((xs, bottom, "line-ns-open"), (left, ys, "line-ew-open"))
        ]
        points = evaluated(run, xs, ys, steps, steps, panel)
        return [*ticks, *tags.under, *points, *tags.over, best_ring(run, xs, ys, steps, panel)]

    def optima(self, steps: int, panel: int) -> Spec:
        places = self.function.landscape.optima.T
        x, y = (
            by_step([*[NOTHING] * steps, axis.stretch(units).tolist()])
            for axis, units in zip(self.axes, places, strict=True)
        )
        return style.marks("True optimum", x, y, "star-open", style.NEXT, style.RING, panel)


def as_bytes(strength: Array, cells: int) -> Any:
    return np.rint(255 * strength).astype(np.uint8).reshape(cells, cells).T


def coordinates(run: Run) -> tuple[list[float], list[float]]:
    points = run.points
    return [point["x"] for point in points], [point["y"] for point in points]


def next_marker(run: Run, panel: int) -> Spec:
    upcoming = [range(len(run))[step : step + 1] for step in range(len(run) + 1)]
    x, y = (picked(column, upcoming) for column in coordinates(run))
    marker = style.marks("Next", x, y, "triangle-up", style.NEXT, panel=panel)
    marker["marker"]["line"] = {"color": style.INK, "width": 1.5}
    return marker | {"cliponaxis": False}


def surface_figure(function: KnownFunction, run: Run) -> Figure:
    maps, steps = Maps(function), len(run)
    units = function.space.grid([MODEL_CELLS] * 2)
    with BLAS.limit(limits=1):
        beliefs = [shades(model, units, maps.scale, function.sign) for model in run.evidence]
    example = next(filter(None, beliefs), [])
    values_bar = {"x": by_size(1, 0.43), "y": by_size(0.75, 0.94), "len": by_size(0.22, 0.45)}
    data = [maps.truth(1, values_bar | {"yanchor": "top"}), *maps.search(run, steps, 1)]
    data += [next_marker(run, 1), maps.optima(steps, 1)]
    panels, titles = [maps.panel()], list[Any](["True function"])

    def stepwise(i: int, show: Callable[[Shade], Any], before: Any) -> Any:
        return by_step([show(step[i]) if step else before for step in beliefs])

    xs, ys = (growing(column, range(steps + 1)) for column in coordinates(run))
    for i, shade in enumerate(example):
        z = stepwise(i, lambda shade: as_bytes(shade.strength, MODEL_CELLS), [[0]])
        data.append(maps.layer("heatmap", z, MODEL_CELLS, shade.colors, i + 2))
        data[-1] |= {"zsmooth": "best", "visible": by_step([bool(step) for step in beliefs])}
        data.append(style.marks("", xs, ys, "circle", style.INK, 3, i + 2))
        data.append(next_marker(run, i + 2))
        panels.append(maps.panel(labeled=False))
        waiting = f"{shade.title.split(':')[0]}: no model yet"
        titles.append(stepwise(i, lambda shade: shade.title, waiting))

    best = best_so_far(run, steps)
    line = progress_line(run.strategy, best, steps, len(panels) + 1)
    data += [each | {"showlegend": False} for each in line]
    panels.append(progress_axes([best], steps))
    titles.append("Best value so far")
    place = {"x": by_size(1, 0.43), "y": by_size(0.97, 0.47), "len": by_size(0.22, 0.47)}
    data.append(style.iteration_bar(steps, yanchor="top", **place))

    rows = [2, 2] if example else [1]
    right = style.cells(rows, [0.07] * len(rows), 0.1, 0.94, left=0.56 if example else 0.62)
    below = style.cells(rows, [0.12] * len(rows), 0.06, 0.41)
    wide = [{"x": [0, 0.42], "y": [0, 0.94]}, *right]
    phone = [{"x": [0, 1], "y": [0.53, 0.97]}, *below]
    return Figure(style.once_in_legend(data), style.arranged(panels, titles, wide, phone), 760)


def beside_figure(function: KnownFunction, runs: Sequence[Run]) -> Figure:
    maps, steps = Maps(function), max(map(len, runs))
    data = [style.iteration_bar(steps)]
    for panel, run in enumerate(runs, start=1):
        data += [maps.truth(panel), *maps.search(run, steps, panel), maps.optima(steps, panel)]
    wide, phone = style.cells([2], [0.09], 0, 0.94), style.cells([1, 1], [0, 0], 0.14, 0.96)
    titles = [run.strategy.name for run in runs]
    layout = style.arranged([maps.panel() for _ in runs], titles, wide, phone)
    return Figure(style.once_in_legend(data), layout, 680)
