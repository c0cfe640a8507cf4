"""Acquisition functions: what a candidate is worth, given the posterior N(μ, σ²) of its loss."""

import math
from typing import NamedTuple

import numpy as np

from objectives.space import Array


def lower_confidence_bound(mean: Array, sigma: Array, kappa: float) -> Array:
    """LCB = μ − κσ: the loss that an optimist expects."""
    return mean - kappa * sigma


def probability_of_improvement(mean: Array, sigma: Array, target: float) -> Array:
    """PI = P(loss < target) = Φ(z), where z = (target − μ) / σ."""
    from scipy.special import ndtr  # loaded on first use: the opening page does without it

    return np.asarray(ndtr(z_score(mean, sigma, target)))


def expected_improvement(mean: Array, sigma: Array, target: float) -> Array:
    """EI = E[max(target − loss, 0)] = (target − μ) Φ(z) + σ φ(z)."""
    density = np.exp(-0.5 * z_score(mean, sigma, target) ** 2) / math.sqrt(2 * math.pi)
    chance = probability_of_improvement(mean, sigma, target)
    return np.maximum((target - mean) * chance + sigma * density, 0)


def z_score(mean: Array, sigma: Array, target: float) -> Array:
    """Where σ = 0 the loss is certain, and so is whether it beats the target."""
    certain = np.where(mean < target, 1e6, -1e6)
    return np.asarray(np.divide(target - mean, sigma, out=certain, where=sigma > 0).clip(-1e6, 1e6))


class Acquisition(NamedTuple):
    kind: str  # "lcb", "ei" or "pi"
    kappa: float
    target: float  # the loss to beat: the best so far, less the margin ξ

    def curve(self, mean: Array, sigma: Array) -> Array:
        if self.kind == "lcb":
            return lower_confidence_bound(mean, sigma, self.kappa)
        worth = expected_improvement if self.kind == "ei" else probability_of_improvement
        return worth(mean, sigma, self.target)

    def score(self, mean: Array, sigma: Array) -> Array:
        """The curve, turned so that lower is better."""
        curve = self.curve(mean, sigma)
        if self.kind == "lcb":
            return curve
        # Far in the tail EI and PI round to 0, yet z still tells the candidates apart.
        return -curve if curve.max() > 1e-300 else -z_score(mean, sigma, self.target)

    def label(self, sign: int) -> str:
        """When maximizing f, the LCB of −f is drawn upside down: as the UCB of f."""
        return "UCB" if self.kind == "lcb" and sign < 0 else self.kind.upper()
