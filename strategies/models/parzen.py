"""A Parzen estimator: a density made of one bump on each point, and one flat share for doubt."""

import math

import numpy as np

from objectives.space import Array, Categorical, Space

LOYALTY = 0.7  # the share of a categorical bump that stays on its own category


class Parzen:
    def __init__(self, space: Space, centers: Array, evaluations: int) -> None:
        narrowest = 0.5 / min(evaluations + 1, 100)
        self.space, self.centers = space, centers
        # A bump is as wide as the larger gap beside it, so crowded points give sharp densities.
        self.widths = np.empty_like(centers)
        for i, dimension in enumerate(space):
            order = centers[:, i].argsort(kind="stable")
            gaps = np.diff(centers[order, i])
            widest = np.maximum(np.append(gaps, 0), np.append(0, gaps))[: len(order)]
            self.widths[order, i] = widest.clip(max(narrowest, 0.5 / dimension.size), 1)

    def mass(self) -> tuple[Array, Array]:
        """Each bump's cumulative probability at 0 and at 1, where it is cut off."""
        from scipy.special import ndtr  # loaded on first use: the opening page does without it

        return ndtr(-self.centers / self.widths), ndtr((1 - self.centers) / self.widths)

    def density(self, units: Array) -> Array:
        below, above = self.mass()
        bumps = np.ones((len(units), len(self.centers)))
        for i, dimension in enumerate(self.space):
            offsets = units[:, i, None] - self.centers[:, i]
            if isinstance(dimension, Categorical):
                bumps *= 1 - LOYALTY + LOYALTY * dimension.size * (np.abs(offsets) < 1e-9)
            else:
                area = self.widths[:, i] * math.sqrt(2 * math.pi) * (above - below)[:, i]
                bumps *= np.exp(-0.5 * np.minimum((offsets / self.widths[:, i]) ** 2, 100)) / area
        return np.asarray((bumps.sum(axis=1) + 1) / (len(self.centers) + 1))

    def sample(self, size: int, rng: np.random.Generator) -> Array:
        from scipy.special import ndtri

        units = rng.random((size, len(self.space)))
        bump = rng.integers(len(self.centers) + 1, size=size)
        bumped = bump < len(self.centers)  # the others fall in the flat share, and stay uniform
        bump, uniform = bump[bumped], units[bumped]
        below, above = (ends[bump] for ends in self.mass())
        drawn = self.centers[bump] + self.widths[bump] * ndtri(below + uniform * (above - below))
        for i, dimension in enumerate(self.space):
            if isinstance(dimension, Categorical):
                loyal = rng.random(len(bump)) < LOYALTY
                drawn[:, i] = np.where(loyal, self.centers[bump, i], uniform[:, i])
        units[bumped] = drawn.clip(0, 1)
        return self.space.snap(units)
