"""One strategy over many seeds. Only the values are kept, so a thousand runs take little room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from objectives import KnownFunction
from objectives.space import Array
from strategies.analysis.progress import best_so_far, cumulative_regret
from strategies.analysis.shares import Share, wilson
from strategies.loop import searching
from strategies.run import Run
from strategies.strategy import Strategy


@dataclass(frozen=True)
class Trials:
    """Row i is the run with the i-th seed, and column k is after k + 1 evaluations."""

    function: KnownFunction
    strategy: Strategy
    best: Array  # the true value at the best observation
    regret: Array  # cumulative
    variants: frozenset[int]  # a hash of each different sequence of observations

    @classmethod
    def joined(cls, parts: Sequence["Trials"]) -> "Trials":
        return cls(
            function=parts[0].function,
            strategy=parts[0].strategy,
            best=np.vstack([part.best for part in parts]),
            regret=np.vstack([part.regret for part in parts]),
            variants=frozenset(variant for part in parts for variant in part.variants),
        )

    @property
    def runs(self) -> int:
        return len(self.best)

    @property
    def ignores_the_seed(self) -> bool:
        return self.runs > 1 and len(self.variants) == 1

    def found(self, tolerance: float) -> NDArray[np.bool_]:
        losses = self.function.sign * self.best
        return np.asarray(losses <= good_enough(self.function, tolerance))

    def shares(self, tolerance: float) -> list[Share]:
        """After each evaluation, how many runs have found the optimum. Without chance, exactly."""
        hits_by_step = self.found(tolerance).sum(axis=0).tolist()
        if self.ignores_the_seed:
            return [Share.exactly(hits / self.runs) for hits in hits_by_step]
        return [wilson(hits, self.runs) for hits in hits_by_step]


def good_enough(function: KnownFunction, tolerance: float) -> float:
    """The loss that counts as the optimum. The tolerance is a share of the function's range."""
    return function.landscape.low + tolerance * function.landscape.span


def repeat(
    function: KnownFunction,
    strategy: Strategy,
    budget: int,
    seeds: Sequence[int],
    stop_within: float | None = None,
) -> Trials:
    """Search once with each seed. A run may end early, once it is within `stop_within`."""
    optimum = function.optimum
    if optimum is None:
        raise ValueError("This function is unbounded, so there is no optimum for a run to find.")
    enough = -math.inf
    # With noise, a later observation can mislead a run again, so it must go on.
    if stop_within is not None and not function.noise:
        enough = good_enough(function, stop_within)

    best = np.empty((len(seeds), budget))
    regret = np.empty((len(seeds), budget))
    variants = set()
    for row, seed in enumerate(seeds):
        run = search_until(enough, function, strategy, budget, seed)
        best[row] = best_so_far(run, budget)
        regret[row] = cumulative_regret(run, budget, optimum.value)
        variants.add(fingerprint(run))
    return Trials(function, strategy, best, regret, frozenset(variants))


def search_until(
    loss: float, function: KnownFunction, strategy: Strategy, budget: int, seed: int
) -> Run:
    for run in searching(function, strategy, budget, seed):
        if run.evaluations and function.sign * run.evaluations[-1].value <= loss:
            break
    return run


def fingerprint(run: Run) -> int:
    """Equal for runs that made the same observations, in this process or in another."""
    observations = []
    for evaluation in run.evaluations:
        observations += [position for _, position in evaluation.coordinates]
        observations.append(math.inf if evaluation.failure else evaluation.value)
    return hash(tuple(observations))
