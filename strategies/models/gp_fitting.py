"""Choosing a GP's length scales and noise: the most probable of a few values, under a prior.

With a handful of points, the likelihood alone often prefers a length scale near zero, and the
model stops generalizing. A log-normal prior prevents that.
"""

from functools import lru_cache

import numpy as np

from objectives.space import Array
from strategies.models.gp import JITTER, GaussianProcess, Kernel, standardize


class Prior:
    """A log-normal prior, and the log-spaced values to try under it."""

    def __init__(self, low: float, high: float, size: int, median: float, sigma: float) -> None:
        self.values, self.median, self.sigma = np.geomspace(low, high, size), median, sigma

    def penalty(self, values: Array) -> Array:
        """−2 log density, less a constant."""
        return (np.log(values / self.median) / self.sigma) ** 2


ONE_LENGTH_SCALE = Prior(0.015, 1, 12, median=0.12, sigma=0.6)
MANY_LENGTH_SCALES = Prior(0.05, 20, 24, median=3.0, sigma=1.3)
NOISE = Prior(1e-4, 3, 12, median=0.03, sigma=2.0)  # as a share of the signal variance
STRETCHES = 2 ** np.linspace(-1, 3, 9)[:, None]


def fit(
    X: Array, values: Array, kernel: Kernel, noisy: bool, length_scale: float | None = None
) -> GaussianProcess:
    # Past 40 points one more changes little, so the choice is renewed at every tenth.
    n = len(X) if len(X) <= 40 else len(X) // 10 * 10
    choose = most_probable if len(X) <= 40 else remembered
    chosen = choose(X[:n].tobytes(), values[:n].tobytes(), kernel, noisy, length_scale)
    return GaussianProcess(X, values, kernel, *chosen)


def most_probable(
    inputs: bytes, values: bytes, kernel: Kernel, noisy: bool, fixed: float | None
) -> tuple[Array, float]:
    """Sweep all length scales together; then the noise, each length scale, and all again."""
    z = standardize(np.frombuffer(values))[0]
    X = np.frombuffer(inputs).reshape(len(z), -1)
    n, d = X.shape
    squares = ((X.T[:, :, None] - X.T[:, None, :]) ** 2).reshape(d, -1)
    prior = ONE_LENGTH_SCALE if d == 1 else MANY_LENGTH_SCALES
    scales, noise = np.full(d, fixed or prior.median), NOISE.median if noisy else JITTER
    if not z.any():
        return scales, noise

    def correlations(trials: Array) -> Array:
        r = np.sqrt(squares) / trials if d == 1 else np.sqrt(trials**-2 @ squares)
        return kernel(r).reshape(-1, n, n)

    def best_scales(trials: Array) -> Array:
        if fixed:
            return scales
        costs = misfit(correlations(trials), noise, z) + prior.penalty(trials).sum(axis=1)
        return np.asarray(trials[costs.argmin()])

    options = prior.values[:, None]
    scales = best_scales(options * np.ones(d))
    for _ in range(2 if noisy or d > 1 else 0):
        if noisy:
            same = correlations(scales[None]).repeat(len(NOISE.values), axis=0)
            costs = misfit(same, NOISE.values[:, None], z) + NOISE.penalty(NOISE.values)
            noise = float(NOISE.values[costs.argmin()])
        for column in range(d):
            scales = best_scales(np.where(np.arange(d) == column, options, scales))
        if d > 1:  # smooth functions want all scales longer at once, which no single move finds
            scales = best_scales(np.minimum(STRETCHES * scales, prior.values[-1]))
    return scales, noise


remembered = lru_cache(maxsize=16)(most_probable)


def misfit(correlations: Array, noise: Array | float, z: Array) -> Array:
    """−2 log marginal likelihood of each matrix, at its best s², less a constant (R&W eq. 2.30).

    That is n log(zᵀK⁻¹z) + log|K|. Factoring K with z as an extra row leaves L⁻¹z in that row,
    so one batched Cholesky gives both terms.
    """
    n = len(z)
    bordered = np.empty((len(correlations), n + 1, n + 1))
    bordered[:, :n, :n], bordered[:, n, :n], bordered[:, :n, n] = correlations, z, z
    bordered[:, n, n] = 1e30
    bordered.reshape(len(bordered), -1)[:, :: n + 2] += noise
    L = np.linalg.cholesky(bordered)
    whitened, diagonal = L[:, n, :n], L.diagonal(axis1=1, axis2=2)[:, :n]
    return np.asarray(n * np.log((whitened**2).sum(axis=1)) + 2 * np.log(diagonal).sum(axis=1))
