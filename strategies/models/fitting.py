"""Fitting a GP: its length scales and noise are the most probable of a few values."""

from collections.abc import Hashable
from threading import Lock
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from objectives.space import Array
from strategies.history import History
from strategies.models.gp import JITTER, GaussianProcess, standardize
from strategies.models.kernels import KERNELS, Kernel
from strategies.models.likelihood import Likelihood
from strategies.models.machine import one_thread
from strategies.models.priors import MANY_LENGTH_SCALES, NOISE, ONE_LENGTH_SCALE
from strategies.settings import RULER

# Past this many points one more changes little, so the choice is renewed only at every tenth.
MANY_POINTS = 40
RENEWAL = 10
ROUNDS = 2
STRETCHES = 2 ** np.linspace(-1, 3, 9)


def fit_gp(history: History, kernel_id: str, length_scale: float | None) -> GaussianProcess:
    """A GP of the evaluations that succeeded. With no `length_scale`, that is fitted too."""
    succeeded = np.isfinite(history.losses)
    X = history.space.features(history.units[succeeded])
    losses = history.losses[succeeded]
    kernel = KERNELS[kernel_id]
    fixed = None if length_scale is None else length_scale / RULER

    n = points_that_count(len(X))
    choose = most_probable if len(X) <= MANY_POINTS else remembered
    with one_thread():
        length_scales, noise = choose(X[:n], losses[:n], kernel, history.noisy, fixed)
        return GaussianProcess(X, losses, kernel, length_scales, noise)


def points_that_count(n: int) -> int:
    """How many of n points the length scales and the noise are chosen from."""
    if n <= MANY_POINTS:
        return n
    return n - n % RENEWAL


def most_probable(
    X: Array, values: Array, kernel: Kernel, noisy: bool, fixed: float | None
) -> tuple[Array, float]:
    """Sweep all length scales together; then the noise, each length scale, and all again."""
    sweep = Sweep(X, values, kernel, noisy, fixed)
    if sweep.flat:
        return sweep.length_scales, sweep.noise

    columns = X.shape[1]
    sweep.all_scales_alike()
    if columns == 1 and not noisy:
        return sweep.length_scales, sweep.noise

    for _ in range(ROUNDS):
        if noisy:
            sweep.the_noise()
        for column in range(columns):
            sweep.one_scale(column)
        if columns > 1:
            sweep.all_scales_stretched()
    return sweep.length_scales, sweep.noise


def by_content(X: Array, values: Array, *others: Hashable) -> Hashable:
    return X.tobytes(), values.tobytes(), others


remembered = cached(LRUCache(16), key=by_content, lock=Lock())(most_probable)


class Sweep:
    """The best length scales and noise so far. Each method tries other values of one of them."""

    def __init__(
        self, X: Array, values: Array, kernel: Kernel, noisy: bool, fixed: float | None
    ) -> None:
        z = standardize(values).z
        columns = X.shape[1]
        self.flat = not z.any()
        self.likelihood = Likelihood(X, z, kernel)
        self.prior = ONE_LENGTH_SCALE if columns == 1 else MANY_LENGTH_SCALES
        self.fixed = fixed
        self.length_scales = np.full(columns, self.prior.median if fixed is None else fixed)
        self.noise = NOISE.median if noisy else JITTER

    def all_scales_alike(self) -> None:
        self.keep_best(self.prior.values[:, None].repeat(len(self.length_scales), axis=1))

    def one_scale(self, column: int) -> None:
        trials = np.tile(self.length_scales, (len(self.prior.values), 1))
        trials[:, column] = self.prior.values
        self.keep_best(trials)

    def all_scales_stretched(self) -> None:
        """A smooth function wants all scales longer at once, which no single move finds."""
        trials = np.outer(STRETCHES, self.length_scales)
        self.keep_best(np.minimum(trials, self.prior.values[-1]))

    def keep_best(self, trials: Array) -> None:
        if self.fixed is not None:
            return
        misfit = self.likelihood.misfit_of_scales(trials, self.noise)
        cost = misfit + self.prior.penalty(trials).sum(axis=1)
        self.length_scales = trials[cost.argmin()].copy()

    def the_noise(self) -> None:
        misfit = self.likelihood.misfit_of_noises(self.length_scales, NOISE.values)
        cost = misfit + NOISE.penalty(NOISE.values)
        self.noise = float(NOISE.values[cost.argmin()])


class Profile(NamedTuple):
    """For each length scale that is tried on a line, as a share of the highest."""

    likelihood: Array
    prior: Array
    product: Array


def length_scale_profile(gp: GaussianProcess) -> Profile:
    """What the last sweep of a 1-D fit saw."""
    n = points_that_count(len(gp.X))
    z = standardize(gp.z[:n]).z
    scales = ONE_LENGTH_SCALE.values
    misfit = np.zeros(len(scales))  # flat values favor no length scale
    if z.any():
        misfit = Likelihood(gp.X[:n], z, gp.kernel).misfit_of_scales(scales[:, None], gp.noise)
    penalty = ONE_LENGTH_SCALE.penalty(scales)
    return Profile(plausibility(misfit), plausibility(penalty), plausibility(misfit + penalty))


def plausibility(cost: Array) -> Array:
    """From −2 log probability back to the probability, as a share of the highest."""
    return np.asarray(np.exp((cost.min() - cost) / 2))
