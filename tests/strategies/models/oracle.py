"""Data to fit, and scikit-learn's Gaussian process to compare ours with."""

import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, Matern

SMOOTHNESS = {"matern12": 0.5, "matern32": 1.5, "matern52": 2.5}


def their_kernel(kernel_id, length_scales):
    if kernel_id == "rbf":
        return RBF(length_scales)
    return Matern(length_scales, nu=SMOOTHNESS[kernel_id])


def their_gp(gp, kernel_id, values, variance=None):
    """Fitted to the same data as `gp`, with the same length scales and noise."""
    if variance is None:
        variance = gp.signal_variance
    kernel = ConstantKernel(variance) * their_kernel(kernel_id, gp.length_scales)
    theirs = GaussianProcessRegressor(
        kernel, alpha=gp.noise * variance, normalize_y=True, optimizer=None
    )
    return theirs.fit(gp.X, values)


def waves(rows=12, columns=1):
    """Spread-out inputs, their values, and other points to predict."""
    rng = np.random.default_rng(rows + columns)
    slices = rng.permuted(np.tile(np.arange(rows), (columns, 1)), axis=1).T
    X = (slices + rng.random((rows, columns))) / rows
    values = 3 * np.sin(9 * X).sum(axis=1) + 5
    return X, values, rng.random((200, columns))
