"""The most probable length scales and noise of a GP, found by trying a few values of each."""

import math

import numpy as np

from objectives.space import Array
from strategies.models.gp import JITTER, standardize
from strategies.models.kernels import Kernel
from strategies.models.likelihood import Likelihood
from strategies.models.priors import MANY_LENGTH_SCALES, NOISE, ONE_LENGTH_SCALE

# In each round, the factors by which one length scale is changed: first coarse, then fine.
ROUNDS = (np.array([1 / 9, 1 / 3, 1, 3, 9]), np.array([4 / 9, 2 / 3, 1, 3 / 2, 9 / 4]))
STRETCHES = 2 ** np.linspace(-1, 3, 9)


def most_probable(
    X: Array, values: Array, kernel: Kernel, noisy: bool, fixed: float | None
) -> "Sweep":
    """Sweep all length scales together; then the noise, each length scale, and all again."""
    sweep = Sweep(X, values, kernel, noisy, fixed)
    if sweep.flat:
        return sweep

    columns = X.shape[1]
    sweep.all_scales_alike()
    for factors in ROUNDS:
        if noisy:
            sweep.the_noise()
        if columns > 1:
            for column in range(columns):
                sweep.one_scale(column, factors)
            sweep.all_scales_stretched()
        elif noisy:
            sweep.all_scales_alike()
    return sweep


class Sweep:
    """The best length scales and noise so far. Each method tries other values of one of them."""

    def __init__(
        self, X: Array, values: Array, kernel: Kernel, noisy: bool, fixed: float | None
    ) -> None:
        z, _, self.scale = standardize(values)
        columns = X.shape[1]
        self.flat = not z.any()
        self.likelihood = Likelihood(X, z, kernel)
        self.prior = ONE_LENGTH_SCALE if columns == 1 else MANY_LENGTH_SCALES
        self.fixed = fixed
        self.length_scales = np.full(columns, self.prior.median if fixed is None else fixed)
        self.noise = NOISE.median if noisy else JITTER

    def all_scales_alike(self) -> None:
        self.keep_best(self.prior.values[:, None].repeat(len(self.length_scales), axis=1))

    def one_scale(self, column: int, factors: Array) -> None:
        trials = np.tile(self.length_scales, (len(factors), 1))
        trials[:, column] *= factors
        self.keep_best(self.prior.within_bounds(trials))

    def all_scales_stretched(self) -> None:
        """A smooth function wants all scales longer at once, which no single move finds."""
        trials = np.outer(STRETCHES, self.length_scales)
        self.keep_best(self.prior.within_bounds(trials))

    def keep_best(self, trials: Array) -> None:
        if self.fixed is None:
            self.length_scales = trials[self.costs(trials).argmin()].copy()

    def the_noise(self) -> None:
        misfit = self.likelihood.misfit_of_noises(self.length_scales, NOISE.values)
        cost = misfit + NOISE.penalty(NOISE.values)
        self.noise = float(NOISE.values[cost.argmin()])

    def costs(self, trials: Array) -> Array:
        """−2 log probability of each row of length scales, less a constant."""
        misfit = self.likelihood.misfit_of_scales(trials, self.noise)
        return np.asarray(misfit + self.prior.penalty(trials).sum(axis=1))

    def cost(self) -> float:
        """That of the present choice, for the values as given rather than standardized."""
        if self.flat:
            return math.inf
        standardizing = 2 * self.likelihood.n * math.log(self.scale)
        return float(self.costs(self.length_scales[None])[0]) + standardizing
