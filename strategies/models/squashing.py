"""Squashing bad values, so that a few huge ones do not hide the differences among the good.

A GP expects values to vary about as much everywhere. A model that diverges can score a billion
where its neighbors score 60, and beside that all the other values look alike.
"""

import math
from typing import NamedTuple

import numpy as np

from objectives.space import Array

KEPT_SHARES = (1.0, 0.5, 0.2)  # of the values, that each squash on trial leaves as they are
HIGHEST = 5.5  # in widths above the knee; it keeps an unsquashed value finite


class Squash(NamedTuple):
    """A loss y above the knee m becomes m + w·g((y − m)/w), where g(u) = log(1 + log(1 + u)).

    Better losses stay as they are. With only one logarithm, 10⁹⁰ would still tower over the rest.
    """

    knee: float = math.inf
    width: float = 1.0

    @classmethod
    def keeping(cls, share: float, losses: Array) -> "Squash":
        """It keeps that share of the different losses, and w is the range that those span."""
        different = np.unique(losses)
        knee = float(np.interp(share, np.linspace(0, 1, len(different)), different))
        if not different[0] < knee < different[-1]:
            return cls()
        return cls(knee, width=knee - float(different[0]))

    @property
    def is_used(self) -> bool:
        return self.knee < math.inf

    def apply(self, losses: Array) -> Array:
        if not self.is_used:
            return losses
        above = np.log1p(np.log1p(self.excess(losses)))
        return np.minimum(losses, self.knee) + self.width * above

    def undo(self, squashed: Array) -> Array:
        above = np.expm1(np.expm1(np.minimum(self.excess(squashed), HIGHEST)))
        return np.asarray(np.minimum(squashed, self.knee) + self.width * above)

    def penalty(self, losses: Array) -> float:
        """−2 log of the slope at each loss. Without it, the hardest squash would fit best."""
        once = np.log1p(self.excess(losses))
        return 2 * float(np.sum(once + np.log1p(once)))

    def excess(self, losses: Array) -> Array:
        """How far each lies above the knee, in widths."""
        return np.maximum(losses - self.knee, 0) / self.width


NO_SQUASH = Squash()
