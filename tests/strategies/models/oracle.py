"""Data to fit, and scikit-learn's Gaussian process to compare ours with."""

import numpy as np
from scipy import stats
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, Matern

from strategies.models.gp import JITTER

SMOOTHNESS = {"matern12": 0.5, "matern32": 1.5, "matern52": 2.5}


def their_kernel(kernel_id, length_scales):
    if kernel_id == "rbf":
        return RBF(length_scales)
    return Matern(length_scales, nu=SMOOTHNESS[kernel_id])


class TheirGP:
    """scikit-learn's GP has a prior mean of 0, so it is fitted to the values less their level."""

    def __init__(self, X, values, kernel, noise, level, variance):
        self.level = level
        self.regressor = GaussianProcessRegressor(
            ConstantKernel(variance) * kernel, alpha=noise * variance, optimizer=None
        )
        self.regressor.fit(X, np.asarray(values) - level)

    def predict(self, points):
        mean, sigma = self.regressor.predict(points, return_std=True)
        return self.level + mean, sigma

    def covariance(self, points):
        return self.regressor.predict(points, return_cov=True)[1]

    def log_likelihood(self):
        return self.regressor.log_marginal_likelihood()


def least_squares(X, values, kernel, noise):
    """Generalized least squares for a constant: the level, and the sum of squares about it."""
    K = kernel(X) + noise * np.eye(len(X))
    weights = np.linalg.solve(K, np.ones(len(X)))
    level = np.average(values, weights=weights)
    residuals = np.asarray(values) - level
    return level, residuals @ np.linalg.solve(K, residuals)


def their_gp(gp, kernel_id, values):
    """It takes only the inputs, the length scales and the noise from `gp`."""
    kernel = their_kernel(kernel_id, gp.length_scales)
    level, squares = least_squares(gp.X, values, kernel, gp.noise)
    n, columns = gp.X.shape
    variance = squares / (max(n - 3, 1) if columns == 1 else n)
    return TheirGP(gp.X, values, kernel, gp.noise, level, variance)


def log_likelihood(X, values, length_scales, noise=JITTER, kernel_id="matern52"):
    """At the most likely level and signal variance."""
    kernel = their_kernel(kernel_id, length_scales)
    level, squares = least_squares(X, values, kernel, noise)
    return TheirGP(X, values, kernel, noise, level, squares / len(X)).log_likelihood()


def log_prior(prior, values):
    return stats.norm.logpdf(np.log(values), np.log(prior.median), prior.sigma)


def waves(rows=12, columns=1):
    """Spread-out inputs, their values, and other points to predict."""
    rng = np.random.default_rng(rows + columns)
    slices = rng.permuted(np.tile(np.arange(rows), (columns, 1)), axis=1).T
    X = (slices + rng.random((rows, columns))) / rows
    values = 3 * np.sin(9 * X).sum(axis=1) + 5
    return X, values, rng.random((200, columns))
