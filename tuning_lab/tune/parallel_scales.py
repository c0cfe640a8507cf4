"""The upright axes of parallel coordinates. On each, a height runs from 0 to 1."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from objectives.space import Dimension
from objectives.wording import number
from strategies import Run

MOST_LABELS = 5  # on one axis; a longer list shows only its ends
FENCE = 4  # in distances from the best score to the upper quartile


class Rung(NamedTuple):
    """A label on an axis."""

    height: float
    text: str


def height_on(dimension: Dimension, unit: float) -> float:
    """The first and last values lie at the very ends of their axis."""
    if dimension.size == 1:
        return 0.5
    first, last = dimension.snap(np.array([0.0, 1.0]))
    return float((unit - first) / (last - first))


def rungs_of(dimension: Dimension) -> list[Rung]:
    """Both ends of a range, or each value of a short list."""
    count = int(dimension.size) if dimension.size <= MOST_LABELS else 2
    return [
        Rung(height_on(dimension, unit), dimension.show(dimension.value(unit)))
        for unit in dimension.snap(np.linspace(0, 1, count)).tolist()
    ]


class ScoreScale:
    """The last axis, with the best score at its top.

    A few terrible scores must not squash the rest: beyond a fence, they sit at the bottom.
    """

    def __init__(self, runs: Sequence[Run]) -> None:
        self.sign = runs[0].objective.sign
        scores = []
        for run in runs:
            scores += [each.value for each in run.evaluations if not each.failure]
        losses = self.sign * np.array(scores if scores else [0])

        self.best = float(losses.min())
        quartile = float(np.quantile(losses, 0.75))
        fence = self.best + FENCE * (quartile - self.best) if quartile > self.best else np.inf
        self.worst = min(float(losses.max()), fence)
        self.fenced = bool(losses.max() > fence)

    def height(self, score: float) -> float:
        if self.worst == self.best:
            return 1.0
        shortfall = (self.sign * score - self.best) / (self.worst - self.best)
        return max(1 - shortfall, 0)

    def rungs(self) -> list[Rung]:
        bottom = number(self.sign * self.worst)
        if self.fenced:
            beyond = "≥" if self.sign > 0 else "≤"
            bottom = f"{beyond} {bottom}"
        return [Rung(0.0, bottom), Rung(1.0, number(self.sign * self.best))]


def heights_of(run: Run, scale: ScoreScale) -> list[list[float]]:
    """For each evaluation, its height on every axis. A failure has the lowest score."""
    lines = []
    for evaluation in run.evaluations:
        heights = []
        for dimension in run.objective.space:
            unit = dimension.unit(evaluation.point[dimension.name])
            heights.append(height_on(dimension, unit))
        heights.append(0.0 if evaluation.failure else scale.height(evaluation.value))
        lines.append(heights)
    return lines
