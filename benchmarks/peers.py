"""What people would use instead."""

import warnings
from collections.abc import Callable

import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern

GRID = np.linspace(0, 10, 1001)


def scikit_learn_loop(f: Callable[[float], float], seed: int, budget: int = 30, kappa: float = 2):
    """Matérn 5/2, normalize_y, 2 restarts, and the LCB on 1,001 points, after 5 random points.

    Returns the points, the values, and the mean and σ at each step.
    """
    xs = list(np.random.default_rng(seed).uniform(0, 10, 5))
    ys = [f(x) for x in xs]
    posteriors = []
    with warnings.catch_warnings(action="ignore"):
        while len(xs) < budget:
            gp = GaussianProcessRegressor(
                Matern(nu=2.5),
                alpha=1e-6,
                normalize_y=True,
                n_restarts_optimizer=2,
                random_state=seed,
            )
            gp.fit(np.array(xs)[:, None], ys)
            mean, sigma = gp.predict(GRID[:, None], return_std=True)
            posteriors.append((mean, sigma))
            xs.append(GRID[np.argmin(mean - kappa * sigma)])
            ys.append(f(xs[-1]))
    return xs, ys, posteriors
