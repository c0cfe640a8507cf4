"""Bayesian optimization on a 1-D chart: the GP's mean, band and samples, and the acquisition."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from objectives.dimensions import Interval
from objectives.space import Array
from strategies import Run
from strategies.explain.evidence import Pick
from tuning_lab.charts import style, traces
from tuning_lab.charts.layers import Layers, share_of_peak
from tuning_lab.charts.layout import MAIN_PANEL
from tuning_lab.charts.steps import at_some_steps
from tuning_lab.player.film import Spec

DRAWN = 250  # about so many of the candidates are drawn, with those that matter at this step
BAND_SIGMAS = 2
SAMPLE_POINTS = 201
SAMPLE_WIDTH = 1.5
LOWER_PANEL = 2


class Curves(NamedTuple):
    """One step's posterior as it is drawn, in the objective's own sign."""

    x: Array
    mean: Array
    lower: Array
    upper: Array
    acquisition: Array
    marker_height: float | None  # of the next point, if it lies on the acquisition's curve


class AcquisitionLook(NamedTuple):
    name: str
    panel: int
    lower_panels: list[str]


def gp_layers(run: Run, interval: Interval, samples: int) -> Layers:
    picks = {
        step: evidence for step, evidence in enumerate(run.evidence) if isinstance(evidence, Pick)
    }
    sign = run.objective.sign
    nearest = nearest_candidates(run, interval)
    curves = {
        step: curves_of(pick, interval, sign=sign, nearest=nearest, step=step)
        for step, pick in picks.items()
    }
    first = picks[min(picks)]
    look = acquisition_look(first, sign)
    sampled = sample_lines(run, interval, picks, count=samples)
    return Layers(
        traces=gp_traces(curves, sampled, look, steps=len(run)),
        lower_panels=look.lower_panels,
        marker_panel=look.panel,
        marker_heights={
            step: each.marker_height
            for step, each in curves.items()
            if each.marker_height is not None
        },
    )


def nearest_candidates(run: Run, interval: Interval) -> list[int]:
    """For each evaluation, the index of the candidate nearest to it."""
    candidates = run.objective.space.fine_grid[:, 0]
    units = [interval.unit(point[interval.name]) for point in run.points]
    return [int(np.abs(candidates - unit).argmin()) for unit in units]


def curves_of(
    pick: Pick, interval: Interval, *, sign: int, nearest: Sequence[int], step: int
) -> Curves:
    posterior = pick.posterior
    acquisition = np.where(posterior.avoided, np.nan, pick.as_read(pick.scores, sign))
    if pick.acquisition != "lcb":
        acquisition = share_of_peak(acquisition)

    marker_height = None
    if step < len(nearest) and not posterior.avoided[nearest[step]]:
        marker_height = float(acquisition[nearest[step]])

    # The curves must pass exactly through the points so far, and through the next one.
    drawn = thinned(len(posterior.candidates), keep=nearest[: step + 1])
    mean = sign * posterior.mean[drawn]
    reach = BAND_SIGMAS * posterior.sigma[drawn]
    return Curves(
        x=interval.stretch(posterior.candidates[drawn, 0]),
        mean=mean,
        lower=mean - reach,
        upper=mean + reach,
        acquisition=acquisition[drawn],
        marker_height=marker_height,
    )


def thinned(count: int, keep: Sequence[int]) -> NDArray[np.bool_]:
    """Which of `count` candidates to draw: an even spread, both ends, and those to keep."""
    stride = max(count // DRAWN, 1)
    drawn = np.zeros(count, dtype=bool)
    drawn[::stride] = True
    drawn[-1] = True
    drawn[list(keep)] = True
    return drawn


def acquisition_look(pick: Pick, sign: int) -> AcquisitionLook:
    """A confidence bound is in the units of f, so it shares f's panel. EI and PI get their own."""
    label = pick.label(sign)
    if pick.acquisition != "lcb":
        return AcquisitionLook(label, LOWER_PANEL, lower_panels=[f"{label} ÷ peak"])
    formula = "μ − κσ" if sign > 0 else "μ + κσ (the LCB of −f)"
    return AcquisitionLook(f"{label} = {formula}", MAIN_PANEL, lower_panels=[])


def gp_traces(
    curves: Mapping[int, Curves], sampled: list[Spec], look: AcquisitionLook, *, steps: int
) -> list[Spec]:
    """From the back to the front."""
    x = at_some_steps({step: each.x for step, each in curves.items()}, steps)
    mean = at_some_steps({step: each.mean for step, each in curves.items()}, steps)
    lower = at_some_steps({step: each.lower for step, each in curves.items()}, steps)
    upper = at_some_steps({step: each.upper for step, each in curves.items()}, steps)
    worth = at_some_steps({step: each.acquisition for step, each in curves.items()}, steps)
    band_name = f"Uncertainty (μ ± {BAND_SIGMAS}σ)"
    return [
        *traces.band(x, lower, upper, name=band_name, color=style.BAND),
        *sampled,
        traces.line(x, mean, name="GP mean μ", color=style.MEAN),
        traces.line(
            x, worth, name=look.name, color=style.ACQUISITION, dash="dash", panel=look.panel
        ),
    ]


def sample_lines(run: Run, interval: Interval, picks: Mapping[int, Pick], count: int) -> list[Spec]:
    """The same random numbers serve every step, so a sample bends as the data come in."""
    if count == 0:
        return []
    units = np.linspace(0, 1, SAMPLE_POINTS)
    normals = np.random.default_rng(run.seed).standard_normal((count, SAMPLE_POINTS)).T
    samples = {
        step: run.objective.sign * pick.posterior.gp.sample(units[:, None], normals)
        for step, pick in picks.items()
    }
    x = interval.stretch(units)
    lines = []
    for column in range(count):
        y = at_some_steps({step: each[:, column] for step, each in samples.items()}, len(run))
        lines.append(traces.line(x, y, name="Samples", color=style.SAMPLE, width=SAMPLE_WIDTH))
    return lines
