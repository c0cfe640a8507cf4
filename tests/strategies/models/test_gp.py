"""The Gaussian process, against scikit-learn's."""

import numpy as np
import pytest

from strategies import BayesianOptimization, search
from strategies.models.gp import GaussianProcess
from strategies.models.kernels import KERNELS
from tests.strategies.examples import VALLEYS
from tests.strategies.models.oracle import their_gp, waves


@pytest.mark.parametrize("kernel_id", KERNELS)
@pytest.mark.parametrize("columns", [1, 3])
@pytest.mark.parametrize("noise", [1e-10, 0.05])
def test_mean_and_sigma_equal_scikit_learns(kernel_id, columns, noise):
    X, values, points = waves(columns=columns)
    gp = GaussianProcess(X, values, KERNELS[kernel_id], np.linspace(0.1, 0.4, columns), noise)
    expected = their_gp(gp, kernel_id, values).predict(points, return_std=True)
    np.testing.assert_allclose(gp.predict(points), expected, atol=1e-6, rtol=0)


def test_every_step_of_a_real_search_equals_scikit_learn():
    run = search(VALLEYS, BayesianOptimization(when_stuck="explore"))
    for step in range(5, 31):
        posterior = run.evidence[step].posterior
        theirs = their_gp(posterior.gp, "matern52", run.values[:step])
        expected = theirs.predict(posterior.candidates, return_std=True)
        np.testing.assert_allclose((posterior.mean, posterior.sigma), expected, atol=1e-6, rtol=0)


def test_the_signal_variance_is_the_most_likely_one():
    X, values, _ = waves()
    gp = GaussianProcess(X, values, KERNELS["matern52"], np.array([0.2]))

    def likelihood(factor):
        theirs = their_gp(gp, "matern52", values, variance=factor * gp.signal_variance)
        return theirs.log_marginal_likelihood()

    assert likelihood(1) > likelihood(0.99)
    assert likelihood(1) > likelihood(1.01)


def test_samples_have_the_posteriors_covariance():
    X, values, points = waves(rows=5)
    gp = GaussianProcess(X, values, KERNELS["rbf"], np.array([0.15]))
    mean, covariance = their_gp(gp, "rbf", values).predict(points, return_cov=True)
    factor = gp.sample(points, np.eye(len(points))) - mean[:, None]
    np.testing.assert_allclose(factor @ factor.T, covariance, atol=1e-6)
