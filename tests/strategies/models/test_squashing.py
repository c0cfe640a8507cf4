"""Squashing bad values before a GP is fitted to them."""

import numpy as np
import pytest

from objectives import from_formula
from strategies import BayesianOptimization, search
from strategies.models.fitting import fit_gp
from strategies.models.kernels import matern52
from strategies.models.priors import MANY_LENGTH_SCALES
from strategies.models.squashing import KEPT_SHARES, Squash
from strategies.models.sweep import most_probable
from tests.strategies.examples import SQUARE, history_of
from tests.strategies.models.oracle import log_likelihood, log_prior, their_gp, waves

LOSSES = np.array([1, 2, 3, 5, 1e9])


def test_the_better_half_is_kept_and_the_rest_are_squashed():
    squash = Squash.keeping(0.5, LOSSES)
    expected = [1, 2, 3, *(3 + 2 * np.log(1 + np.log(1 + (y - 3) / 2)) for y in (5, 1e9))]
    assert squash.apply(LOSSES) == pytest.approx(expected)
    assert squash.undo(squash.apply(LOSSES)) == pytest.approx(LOSSES)


@pytest.mark.parametrize("losses", [[4], [4, 4, 4]])
def test_equal_values_are_left_alone(losses):
    assert not Squash.keeping(0.5, np.array(losses, float)).is_used


def test_the_squash_is_chosen_by_the_density_of_the_values_as_they_were():
    X, values, _ = waves(rows=15, columns=2)
    values = np.exp(values)
    costs = []
    densities = []
    for share in KEPT_SHARES:
        squash = Squash.keeping(share, values)
        sweep = most_probable(X, squash.apply(values), matern52, noisy=False, fixed=None)
        costs.append(sweep.cost() + squash.penalty(values))

        nudge = 1e-6 * values
        slopes = (squash.apply(values + nudge) - squash.apply(values - nudge)) / (2 * nudge)
        of_the_squashed = log_likelihood(X, squash.apply(values), sweep.length_scales)
        prior = log_prior(MANY_LENGTH_SCALES, sweep.length_scales).sum()
        densities.append(of_the_squashed + prior + np.log(slopes).sum())
    assert np.ptp(np.array(costs) + 2 * np.array(densities)) < 1e-3

    gp = fit_gp(history_of(SQUARE, X, values), "matern52", length_scale=None)
    assert gp.squash == Squash.keeping(KEPT_SHARES[np.argmax(densities)], values)
    assert gp.squash.is_used


def test_the_gp_is_that_of_the_squashed_values():
    X, values, points = waves(rows=15, columns=2)
    gp = fit_gp(history_of(SQUARE, X, np.exp(values)), "matern52", length_scale=None)
    theirs = their_gp(gp, "matern52", gp.squash.apply(np.exp(values)))
    np.testing.assert_allclose(gp.predict(points), theirs.predict(points), rtol=1e-5)


def test_a_curve_stays_in_its_own_units():
    run = search(from_formula("exp(3x)"), BayesianOptimization(when_stuck="continue"), budget=12)
    assert not any(pick.posterior.gp.squash.is_used for pick in run.evidence[5:])
