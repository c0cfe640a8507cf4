"""Choosing a GP's length scales and noise."""

import numpy as np
import pytest
from scipy import stats

from strategies import BayesianOptimization, search
from strategies.models.fitting import most_probable
from strategies.models.gp import JITTER, GaussianProcess, standardize
from strategies.models.kernels import matern52
from strategies.models.likelihood import Likelihood
from strategies.models.priors import ONE_LENGTH_SCALE
from tests.strategies.examples import BOWL
from tests.strategies.models.oracle import their_gp, waves


def log_likelihood(X, values, length_scales, noise=JITTER):
    gp = GaussianProcess(X, values, matern52, np.array(length_scales), noise)
    return their_gp(gp, "matern52", values).log_marginal_likelihood()


def log_prior(prior, values):
    return stats.norm.logpdf(np.log(values), np.log(prior.median), prior.sigma)


def test_the_length_scale_is_the_most_probable_one():
    X, values, _ = waves()
    scales = ONE_LENGTH_SCALE.values
    theirs = np.array([log_likelihood(X, values, [scale]) for scale in scales])
    likelihood = Likelihood(X, standardize(values).z, matern52)
    ours = likelihood.misfit_of_scales(scales[:, None], JITTER)
    assert np.ptp(ours + 2 * theirs) < 1e-6

    expected = scales[np.argmax(theirs + log_prior(ONE_LENGTH_SCALE, scales))]
    chosen, _ = most_probable(X, values, matern52, noisy=False, fixed=None)
    assert chosen == [expected]


def test_a_length_scale_set_by_hand_is_used():
    run = search(BOWL, BayesianOptimization(length_scale=2.5), budget=8)
    assert run.final_evidence.posterior.gp.length_scales == [0.25]


def test_the_gp_accounts_for_noise():
    run = search(BOWL.with_noise(0.3), BayesianOptimization(when_stuck="continue"), budget=120)
    truth = np.array([evaluation.true_value for evaluation in run.evaluations])
    errors = run.values - truth
    assert np.std(errors) == pytest.approx(0.3, rel=0.2)

    gp = run.final_evidence.posterior.gp
    learned = gp.scale * np.sqrt(gp.noise * gp.signal_variance)
    assert learned == pytest.approx(0.3, rel=0.3)
    mean, _ = gp.predict(gp.X)
    assert np.std(mean - truth) < 0.5 * np.std(errors)
