"""The fast likelihood, against a plain one."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from strategies.models.gp import JITTER
from strategies.models.kernels import KERNELS
from strategies.models.likelihood import Likelihood

pytestmark = [
    pytest.mark.parametrize("kernel", KERNELS.values()),
    pytest.mark.parametrize("columns", [1, 2, 5]),
    pytest.mark.parametrize("rows", [2, 3, 9]),  # one value is flat, and is never fitted
]


def plain_misfit(X, z, kernel, length_scales, noise):
    n = len(X)
    K = kernel(cdist(X / length_scales, X / length_scales)) + noise * np.eye(n)
    weights = np.linalg.solve(K, np.ones(n))
    residuals = z - np.average(z, weights=weights)
    squares = residuals @ np.linalg.solve(K, residuals)
    return n * np.log(squares) + np.linalg.slogdet(K).logabsdet


def data(rows, columns):
    rng = np.random.default_rng(0)
    return rng.random((rows, columns)), rng.standard_normal(rows)


@pytest.mark.parametrize("noise", [JITTER, 0.01, 2])
def test_trying_many_length_scales_at_once_changes_no_misfit(kernel, rows, columns, noise):
    X, z = data(rows, columns)
    trials = np.random.default_rng(1).uniform(0.02, 0.3, size=(4, columns))
    expected = [plain_misfit(X, z, kernel, scales, noise) for scales in trials]
    assert Likelihood(X, z, kernel).misfit_of_scales(trials, noise) == pytest.approx(expected)


def test_trying_many_noises_at_once_changes_no_misfit(kernel, rows, columns):
    X, z = data(rows, columns)
    scales = np.linspace(0.3, 2, columns)
    noises = np.array([1e-4, 0.03, 3])
    expected = [plain_misfit(X, z, kernel, scales, noise) for noise in noises]
    assert Likelihood(X, z, kernel).misfit_of_noises(scales, noises) == pytest.approx(expected)
