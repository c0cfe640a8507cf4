"""One strategy over many seeds. Only the values are kept, so a thousand runs take little room."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from objectives import KnownFunction
from objectives.space import Array
from strategies.analysis.progress import best_so_far, cumulative_regret
from strategies.loop import searching
from strategies.strategy import Strategy

Z = 1.959963984540054  # 95% of a normal distribution lies within this many σ


class Share(NamedTuple):
    """A share of runs, and its 95% confidence interval."""

    value: float
    low: float
    high: float


def wilson(hits: int, runs: int) -> Share:
    """Wilson's score interval, which unlike p ± 2√(p(1 − p)/n) is right near 0 and 1."""
    center = (hits + Z**2 / 2) / (runs + Z**2)
    reach = Z * math.sqrt(hits * (runs - hits) / runs + Z**2 / 4) / (runs + Z**2)
    return Share(hits / runs, center - reach if hits else 0, center + reach if hits < runs else 1)


def leaders(shares: Mapping[str, Share]) -> list[str]:
    """The highest share, and all whose intervals overlap its own. More than one is a tie."""
    floor = max(shares.values(), key=lambda share: (share.value, -share.low)).low
    return [name for name, share in shares.items() if share.high >= floor]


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
        best, regret = np.vstack([p.best for p in parts]), np.vstack([p.regret for p in parts])
        variants = frozenset[int]().union(*(part.variants for part in parts))
        return cls(parts[0].function, parts[0].strategy, best, regret, variants)

    @property
    def ignores_the_seed(self) -> bool:
        return len(self.variants) == 1 < len(self.best)

    def found(self, tolerance: float) -> NDArray[np.bool_]:
        return np.asarray(self.function.sign * self.best <= good_enough(self.function, tolerance))

    def shares(self, tolerance: float) -> list[Share]:
        """After each evaluation, how many runs have found the optimum. Without chance, exactly."""
        runs, hits = len(self.best), self.found(tolerance).sum(axis=0).tolist()
        return [Share(*[n / runs] * 3) if self.ignores_the_seed else wilson(n, runs) for n in hits]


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
    """Search once with each seed. With `stop_within`, a run ends once it is within that tolerance
    (unless there is noise, with which a later observation can mislead it again)."""
    if function.optimum is None:
        raise ValueError("This function is unbounded, so there is no optimum for a run to find.")
    enough = -math.inf
    if stop_within is not None and not function.noise:
        enough = good_enough(function, stop_within)
    best, regret, variants = np.empty((len(seeds), budget)), np.empty((len(seeds), budget)), set()
    for row, seed in enumerate(seeds):
        for run in searching(function, strategy, budget, seed):
            if len(run) and function.sign * run.evaluations[-1].value <= enough:
                break
        best[row] = best_so_far(run, budget)
        regret[row] = cumulative_regret(run, budget, function.optimum.value)
        variants.add(hash(repr([(e.point, e.value) for e in run.evaluations])))
    return Trials(function, strategy, best, regret, frozenset(variants))
