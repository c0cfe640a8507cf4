"""The mathematics, against scikit-learn and numerical integration."""

import numpy as np
import pytest
from scipy import integrate, stats
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, Matern

from objectives import FUNCTIONS
from strategies import BayesianOptimization, search
from strategies.models.acquisition import expected_improvement, probability_of_improvement
from strategies.models.gp import GaussianProcess, standardize
from strategies.models.gp_fitting import ONE_LENGTH_SCALE, fit, misfit
from strategies.models.kernels import KERNELS

NU = {"matern12": 0.5, "matern32": 1.5, "matern52": 2.5}


def oracle(gp, name, y, variance=None):
    variance = variance or gp.signal_variance
    shape = Matern(gp.length_scales, nu=NU[name]) if name in NU else RBF(gp.length_scales)
    kernel = ConstantKernel(variance) * shape
    settings = {"alpha": gp.noise * variance, "normalize_y": True, "optimizer": None}
    return GaussianProcessRegressor(kernel, **settings).fit(gp.X, y)


def data(n=12, d=1):
    rng = np.random.default_rng(n + d)
    X = (rng.permuted(np.tile(np.arange(n), (d, 1)), axis=1).T + rng.random((n, d))) / n
    return X, 3 * np.sin(9 * X).sum(axis=1) + 5, rng.random((200, d))


@pytest.mark.parametrize("name", KERNELS)
@pytest.mark.parametrize("d", [1, 3])
@pytest.mark.parametrize("noise", [1e-10, 0.05])
def test_mean_and_sigma_equal_scikit_learns(name, d, noise):
    X, y, points = data(d=d)
    gp = GaussianProcess(X, y, KERNELS[name], np.linspace(0.1, 0.4, d), noise)
    expected = oracle(gp, name, y).predict(points, return_std=True)
    np.testing.assert_allclose(gp.predict(points), expected, atol=1e-6, rtol=0)


def test_every_step_of_a_real_search_equals_scikit_learn():
    run = search(FUNCTIONS["many-valleys"], BayesianOptimization(when_stuck="explore"))
    for step, model in list(enumerate(run.evidence))[5:]:
        fitted = oracle(model.gp, "matern52", run.values[:step])
        expected = fitted.predict(model.candidates, return_std=True)
        np.testing.assert_allclose((model.mean, model.sigma), expected, atol=1e-6, rtol=0)


def test_the_signal_variance_is_the_most_likely_one():
    X, y, _ = data()
    gp = GaussianProcess(X, y, KERNELS["matern52"], np.array([0.2]))
    lower, ours, higher = (
        oracle(gp, "matern52", y, gp.signal_variance * factor).log_marginal_likelihood()
        for factor in (0.99, 1, 1.01)
    )
    assert lower < ours > higher


def test_the_length_scale_is_the_most_probable_one():
    X, y, _ = data()
    kernel, scales = KERNELS["matern52"], ONE_LENGTH_SCALE.values
    gps = [GaussianProcess(X, y, kernel, np.array([scale])) for scale in scales]
    likelihood = np.array([oracle(gp, "matern52", y).log_marginal_likelihood() for gp in gps])
    ours = misfit(np.array([gp.correlation(X, X) for gp in gps]), 1e-10, standardize(y)[0])
    assert np.ptp(ours + 2 * likelihood) < 1e-6
    prior = stats.norm(np.log(ONE_LENGTH_SCALE.median), ONE_LENGTH_SCALE.sigma)
    expected = scales[np.argmax(likelihood + prior.logpdf(np.log(scales)))]
    assert fit(X, y, kernel, noisy=False).length_scales == [expected]


def test_a_length_scale_set_by_hand_is_used():
    run = search(FUNCTIONS["bowl"], BayesianOptimization(length_scale=2.5), 8)
    assert run.final_evidence.gp.length_scales == [0.25]


def test_samples_have_the_posteriors_covariance():
    X, y, points = data(n=5)
    gp = GaussianProcess(X, y, KERNELS["rbf"], np.array([0.15]))
    mean, covariance = oracle(gp, "rbf", y).predict(points, return_cov=True)
    factor = gp.sample(points, np.eye(len(points))) - mean[:, None]
    np.testing.assert_allclose(factor @ factor.T, covariance, atol=1e-6)


@pytest.mark.parametrize(
    ("mean", "sigma", "target"), [(0, 1, 0), (2, 0.5, 1), (-1, 3, 0.4), (5, 1, 0)]
)
def test_ei_and_pi_agree_with_numerical_integration(mean, sigma, target):
    density, low = stats.norm(mean, sigma).pdf, mean - 12 * sigma
    arguments = np.array([mean], float), np.array([sigma], float), target
    chance = integrate.quad(density, low, target)[0]
    gain = integrate.quad(lambda loss: (target - loss) * density(loss), low, target)[0]
    assert probability_of_improvement(*arguments) == pytest.approx([chance], rel=1e-6)
    assert expected_improvement(*arguments) == pytest.approx([gain], rel=1e-6)
