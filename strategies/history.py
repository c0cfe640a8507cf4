"""All that a strategy may know: the space, the budget, the seed and the results so far."""

import math
from collections.abc import Iterator

import numpy as np

from objectives.objective import Objective
from objectives.space import Array
from objectives.wording import number


def identity(unit: Array) -> tuple[int, ...]:
    """Positions about 1e-7 apart count as one. The offset keeps round ones off the seams."""
    return tuple([int(u * 1e7 + 0.618034) for u in unit.tolist()])


class History:
    """Results are losses: lower is better whatever the goal, and a failure is infinitely bad."""

    def __init__(self, objective: Objective, budget: int, seed: int) -> None:
        self.space, self.sign, self.noisy = objective.space, objective.sign, objective.noise > 0
        self.budget, self.seed = budget, seed
        self.chosen_by_user: Array | None = None  # the user's latest point
        self._units, self._losses = np.empty((budget, len(self.space))), np.empty(budget)
        self._index: dict[tuple[int, ...], int] = {}
        self._count, self._low, self._high = 0, math.inf, -math.inf

    def record(self, unit: Array, value: float) -> None:
        loss = math.inf if math.isnan(value) else self.sign * value
        self._units[self._count], self._losses[self._count] = unit, loss
        self._index.setdefault(identity(unit), self._count)
        self._count += 1
        if loss < math.inf:
            self._low, self._high = min(self._low, loss), max(self._high, loss)

    def __len__(self) -> int:
        return self._count

    @property
    def units(self) -> Array:
        return self._units[: self._count]

    @property
    def losses(self) -> Array:
        return self._losses[: self._count]

    @property
    def remaining(self) -> int:
        """How many more evaluations the budget and the space allow."""
        return int(min(self.budget - self._count, self.space.size - len(self._index)))

    @property
    def exhausted(self) -> bool:
        return len(self._index) >= self.space.size

    def tried(self, unit: Array) -> bool:
        return identity(unit) in self._index

    def index(self, unit: Array) -> int:
        return self._index[identity(unit)]

    def loss(self, unit: Array) -> float:
        return float(self._losses[self.index(unit)])

    def best_untried(self, candidates: Array, scores: Array) -> int:
        """The index of the untried candidate with the lowest score."""
        first = int(scores.argmin())
        if not self.tried(candidates[first]):
            return first
        ranked = scores.argsort(kind="stable").tolist()
        return int(next(i for i in ranked if not self.tried(candidates[i])))

    def rng(self, stream: int = 0) -> np.random.Generator:
        """A new generator. The same seed and stream always give the same numbers."""
        return np.random.default_rng([self.seed, stream])

    def random_units(self) -> Iterator[Array]:
        """The seed's own sequence of distinct uniform draws, until the space runs out."""
        rng, seen = self.rng(), set[tuple[int, ...]]()
        while len(seen) < self.space.size:
            for unit in self.space.snap(rng.random((32, len(self.space)))):
                if (key := identity(unit)) not in seen:
                    seen.add(key)
                    yield unit

    def untried_random_units(self) -> Iterator[Array]:
        return (unit for unit in self.random_units() if not self.tried(unit))

    def where(self, unit: Array) -> str:
        """A position in words: "x = 2.47"."""
        return self.space.show(self.space.point(unit))

    def show(self, loss: float) -> str:
        """A loss in words, in the objective's own sign."""
        return number(self.sign * loss, self._high - self._low)
