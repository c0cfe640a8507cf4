"""One strategy over many seeds. Only the values are kept, so a thousand runs take little room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from objectives import Objective
from objectives.space import Array
from strategies.analysis.shares import Share, wilson
from strategies.strategy import Strategy


class Row(NamedTuple):
    """One seed. Entry k of each array is after k + 1 evaluations, and NaN if it is not known."""

    best: Array  # the true value at the best observation
    regret: Array  # cumulative
    held_out: Array  # the hold-out score of the best observation
    length: int  # the evaluations that were made
    variant: int  # equal for runs that observed the same values


@dataclass(frozen=True)
class Trials:
    """Row i is the run with the i-th seed."""

    objective: Objective
    strategy: Strategy
    best: Array
    regret: Array
    held_out: Array
    lengths: tuple[int, ...]
    variants: frozenset[int]

    @classmethod
    def of(cls, objective: Objective, strategy: Strategy, rows: Sequence[Row]) -> "Trials":
        return cls(
            objective,
            strategy,
            best=np.array([row.best for row in rows]),
            regret=np.array([row.regret for row in rows]),
            held_out=np.array([row.held_out for row in rows]),
            lengths=tuple(row.length for row in rows),
            variants=frozenset(row.variant for row in rows),
        )

    @classmethod
    def joined(cls, parts: Sequence["Trials"]) -> "Trials":
        return cls(
            parts[0].objective,
            parts[0].strategy,
            best=np.vstack([part.best for part in parts]),
            regret=np.vstack([part.regret for part in parts]),
            held_out=np.vstack([part.held_out for part in parts]),
            lengths=tuple(length for part in parts for length in part.lengths),
            variants=frozenset(variant for part in parts for variant in part.variants),
        )

    @property
    def runs(self) -> int:
        return len(self.best)

    @property
    def budget(self) -> int:
        return int(self.best.shape[1])

    @property
    def ignores_the_seed(self) -> bool:
        return self.runs > 1 and len(self.variants) == 1

    def found(self, good_enough: float) -> NDArray[np.bool_]:
        """For each run and each step, whether its loss is that low."""
        return np.asarray(self.objective.sign * self.best <= good_enough)

    def needed(self, good_enough: float) -> Array:
        """For each run and each step, since which evaluation it has had the optimum, if it has it.

        A coarse grid can hit it by luck. That does not count if a finer grid then misses it.
        """
        found = self.found(good_enough)
        evaluations = np.arange(1, self.budget + 1)
        last_miss = np.maximum.accumulate(np.where(found, 0, evaluations), axis=1)
        return np.where(found, last_miss + 1, math.inf)

    def shares(self, good_enough: float) -> list[Share]:
        """After each evaluation, how many runs have found the optimum. Without chance, exactly."""
        hits_by_step = self.found(good_enough).sum(axis=0).tolist()
        if self.ignores_the_seed:
            return [Share.exactly(hits / self.runs) for hits in hits_by_step]
        return [wilson(hits, self.runs) for hits in hits_by_step]
