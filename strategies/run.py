"""The record of a search."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from objectives.objective import Objective
from objectives.space import Point
from strategies.strategy import Strategy


class Evaluation(NamedTuple):
    point: Point
    value: float  # as observed, in the objective's own sign; NaN if it failed
    true_value: float  # without the noise
    failure: str
    fold_scores: tuple[float, ...]
    reason: str
    role: str
    evidence: object


@dataclass(frozen=True)
class Run:
    objective: Objective
    strategy: Strategy
    budget: int
    seed: int
    evaluations: tuple[Evaluation, ...] = ()
    ending: str = ""  # why the search ended; empty while it goes on
    final_evidence: object = None

    def __len__(self) -> int:
        return len(self.evaluations)

    @property
    def points(self) -> list[Point]:
        return [dict(evaluation.point) for evaluation in self.evaluations]

    @property
    def values(self) -> list[float]:
        return [evaluation.value for evaluation in self.evaluations]

    @property
    def best_indices(self) -> list[int | None]:
        """At each step from 0 on, the index of the best evaluation so far. The first wins a tie."""
        leaders: list[int | None] = [None]
        lowest, sign = math.inf, self.objective.sign
        for index, value in enumerate(self.values):
            better = sign * value < lowest
            lowest = sign * value if better else lowest
            leaders.append(index if better else leaders[-1])
        return leaders

    @property
    def best(self) -> Evaluation | None:
        index = self.best_indices[-1]
        if index is None:
            return None
        return self.evaluations[index]._replace(point=dict(self.evaluations[index].point))

    @property
    def evidence(self) -> list[object]:
        """At each step from 0 on, what the strategy made of the evaluations up to that step."""
        return [*(evaluation.evidence for evaluation in self.evaluations), self.final_evidence]

    def without_evidence(self) -> "Run":
        light = tuple(evaluation._replace(evidence=None) for evaluation in self.evaluations)
        return replace(self, evaluations=light, final_evidence=None)
