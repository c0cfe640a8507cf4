"""The Gaussian process, against scikit-learn's."""

import numpy as np
import pytest
from scipy import stats

from strategies import BayesianOptimization, search
from strategies.models.gp import GaussianProcess
from strategies.models.kernels import KERNELS
from tests.strategies.examples import VALLEYS
from tests.strategies.models.oracle import TheirGP, their_gp, their_kernel, waves

FAR_AWAY = np.array([[1000.0]])  # where the posterior is the prior


@pytest.mark.parametrize("kernel_id", KERNELS)
@pytest.mark.parametrize("columns", [1, 3])
@pytest.mark.parametrize("noise", [1e-10, 0.05])
@pytest.mark.parametrize("rows", [2, 4, 12])
def test_mean_and_sigma_equal_scikit_learns(kernel_id, columns, noise, rows):
    X, values, points = waves(rows, columns)
    gp = GaussianProcess(X, values, KERNELS[kernel_id], np.linspace(0.1, 0.4, columns), noise)
    expected = their_gp(gp, kernel_id, values).predict(points)
    np.testing.assert_allclose(gp.predict(points), expected, atol=1e-6, rtol=0)


def test_every_step_of_a_real_search_equals_scikit_learn():
    run = search(VALLEYS, BayesianOptimization(when_stuck="explore"))
    for step in range(5, 31):
        posterior = run.evidence[step].posterior
        theirs = their_gp(posterior.gp, "matern52", run.values[:step])
        expected = theirs.predict(posterior.candidates)
        np.testing.assert_allclose((posterior.mean, posterior.sigma), expected, atol=1e-6, rtol=0)


def test_far_from_the_points_the_mean_is_the_most_likely_level():
    X, values, _ = waves()
    gp = GaussianProcess(X, values, KERNELS["matern52"], np.array([0.2]))
    (level,), _ = gp.predict(FAR_AWAY)

    def likelihood(shift):
        kernel = their_kernel("matern52", [0.2])
        return TheirGP(X, values, kernel, gp.noise, level + shift, variance=1).log_likelihood()

    assert likelihood(0) > likelihood(-0.001)
    assert likelihood(0) > likelihood(0.001)


def test_a_cluster_of_points_counts_about_once_toward_the_level():
    X = np.array([0.1, 0.9, *np.linspace(0.499, 0.501, 10)])[:, None]
    values = np.array([3, 3, *[0] * 10], float)
    gp = GaussianProcess(X, values, KERNELS["matern12"], np.array([0.05]))
    (level,), _ = gp.predict(FAR_AWAY)
    assert level == pytest.approx(np.mean([3, 3, 0]), abs=0.05)


@pytest.mark.parametrize("rows", [7, 12])
def test_the_signal_variance_is_its_mean_given_the_values(rows):
    """By numerical integration, with flat priors on the level and on the variance's logarithm."""
    X, values, _ = waves(rows)
    gp = GaussianProcess(X, values, KERNELS["matern52"], np.array([0.2]))
    correlations = their_kernel("matern52", [0.2])(X)
    variances = np.geomspace(0.01, 1e6, 200)
    weights = []
    for variance in variances:
        levels = values.mean() + np.sqrt(variance) * np.linspace(-10, 10, 201)
        normal = stats.multivariate_normal(cov=variance * correlations)
        weights.append(np.trapezoid(normal.pdf(values - levels[:, None]), levels))

    _, (prior_sigma,) = gp.predict(FAR_AWAY)
    assert prior_sigma**2 == pytest.approx(np.average(variances, weights=weights), rel=1e-3)


def test_samples_have_the_posteriors_covariance():
    X, values, points = waves(rows=5)
    gp = GaussianProcess(X, values, KERNELS["rbf"], np.array([0.15]))
    theirs = their_gp(gp, "rbf", values)
    mean, _ = theirs.predict(points)
    factor = gp.sample(points, np.eye(len(points))) - mean[:, None]
    np.testing.assert_allclose(factor @ factor.T, theirs.covariance(points), atol=1e-6)
