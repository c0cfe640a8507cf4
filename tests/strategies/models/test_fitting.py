"""Choosing a GP's length scales and noise."""

import numpy as np
import pytest

from strategies import BayesianOptimization, search
from strategies.models.fitting import fit_gp
from strategies.models.gp import JITTER, standardize
from strategies.models.kernels import matern52
from strategies.models.likelihood import Likelihood
from strategies.models.priors import MANY_LENGTH_SCALES, NOISE, ONE_LENGTH_SCALE
from strategies.models.sweep import most_probable
from tests.strategies.examples import BOWL, LINE, history_of
from tests.strategies.models.oracle import log_likelihood, log_prior, waves


def test_the_length_scale_is_the_most_probable_one():
    X, values, _ = waves()
    scales = ONE_LENGTH_SCALE.values
    theirs = np.array([log_likelihood(X, values, [scale]) for scale in scales])
    likelihood = Likelihood(X, standardize(values).z, matern52)
    ours = likelihood.misfit_of_scales(scales[:, None], JITTER)
    assert np.ptp(ours + 2 * theirs) < 1e-6

    expected = scales[np.argmax(theirs + log_prior(ONE_LENGTH_SCALE, scales))]
    chosen = most_probable(X, values, matern52, noisy=False, fixed=None).length_scales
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


@pytest.mark.parametrize("rows", [4, 8, 20])
def test_the_noise_is_the_most_probable_one(rows):
    X, values, _ = waves(rows)
    values += np.random.default_rng(0).standard_normal(rows)
    theirs = [log_likelihood(X, values, [0.2], noise) for noise in NOISE.values]
    expected = NOISE.values[np.argmax(theirs + log_prior(NOISE, NOISE.values))]
    chosen = most_probable(X, values, matern52, noisy=True, fixed=0.2).noise
    assert chosen == expected


@pytest.mark.parametrize("column", range(3))
def test_the_column_that_matters_gets_the_shortest_length_scale(column):
    X, _, _ = waves(rows=25, columns=3)
    scales = most_probable(
        X, np.sin(9 * X[:, column]), matern52, noisy=False, fixed=None
    ).length_scales
    assert 5 * scales[column] < np.delete(scales, column).min()


@pytest.mark.parametrize("rows", [15, 25, 40])
def test_stretching_all_length_scales_together_would_gain_nothing(rows):
    X, _, _ = waves(rows, columns=3)
    values = np.sin(6 * X[:, 0]) + X[:, 1]
    scales = most_probable(X, values, matern52, noisy=False, fixed=None).length_scales

    def log_posterior(stretch):
        stretched = np.minimum(stretch * scales, MANY_LENGTH_SCALES.values[-1])
        return log_likelihood(X, values, stretched) + log_prior(MANY_LENGTH_SCALES, stretched).sum()

    assert log_posterior(1) >= max(log_posterior(2**0.5), log_posterior(2))


def test_a_long_history_chooses_from_its_own_first_fifty_values():
    X, _, _ = waves(rows=57)
    for pace in (3, 60):
        values = np.sin(pace * X[:, 0])
        gp = fit_gp(history_of(LINE, X, values), "matern52", length_scale=None)
        expected = most_probable(
            X[:50], values[:50], matern52, noisy=False, fixed=None
        ).length_scales
        assert gp.length_scales == expected
        assert len(gp.X) == 57
