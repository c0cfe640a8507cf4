"""Acquisition functions that count on improvement, given the posterior N(μ, σ²) of a loss.

The target is the loss to beat. The simplest acquisition, the LCB, is in `strategies/bayesian.py`.
"""

import math

import numpy as np

from objectives.space import Array

CERTAIN = 1e6  # a z-score that stands for infinity
UNDERFLOW = 1e-300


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
    z = np.where(mean < target, CERTAIN, -CERTAIN)
    np.divide(target - mean, sigma, out=z, where=sigma > 0)
    return z.clip(-CERTAIN, CERTAIN)


def improvement_scores(kind: str, mean: Array, sigma: Array, target: float) -> Array:
    """EI or PI, turned so that lower is better."""
    if kind == "ei":
        worth = expected_improvement(mean, sigma, target)
    else:
        worth = probability_of_improvement(mean, sigma, target)
    if worth.max() > UNDERFLOW:
        return -worth
    # Far in the tail both round to 0, yet z still tells the candidates apart.
    return -z_score(mean, sigma, target)
