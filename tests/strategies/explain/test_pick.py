"""The captions of Bayesian optimization say what its numbers say."""

import math

import numpy as np
import pytest

from strategies import BayesianOptimization, search
from strategies.explain.evidence import Pick
from strategies.explain.pick import explain
from strategies.models.posterior import Posterior
from tests.strategies.examples import LINE, PEAKS, VALLEYS, history_of, number_after

CANDIDATES = np.array([[0.2], [0.4], [0.9]])


def caption(mean=1.0, sigma=1.0, rival_score=9.0, second_value=3.0):
    """Of a pick at x = 4, where the best loss is 0 and the largest σ is 1."""
    history = history_of(LINE, units=[0.3, 1], values=[0, second_value])
    means = np.array([2, mean, 2])
    sigmas = np.array([1, sigma, 1])
    posterior = Posterior.of(history, None, CANDIDATES, means, sigmas)
    scores = np.array([rival_score, mean - 2 * sigma, 9])
    return explain(Pick(posterior, "lcb", kappa=2, scores=scores, index=1), history)


def test_a_poor_mean_with_a_large_sigma_is_exploring():
    text = caption(mean=1, sigma=1)
    assert "explores" in text
    assert "exploits" not in text


def test_a_good_mean_with_a_small_sigma_is_exploiting():
    text = caption(mean=-1, sigma=0.05)
    assert "exploits" in text
    assert "explores" not in text


def test_a_good_mean_with_a_large_sigma_is_neither_one_alone():
    text = caption(mean=-1, sigma=1)
    assert ("explores" in text) == ("exploits" in text)


def test_it_says_so_only_when_the_lowest_point_was_tried():
    assert "tried" in caption(rival_score=-9)
    assert "tried" not in caption(rival_score=9)


def test_it_mentions_failures_only_when_it_avoids_some():
    assert "fail" in caption(second_value=math.nan)
    assert "fail" not in caption(second_value=3)


@pytest.mark.parametrize(
    ("function", "acquisition", "name", "extreme"),
    [
        (VALLEYS, "lcb", "LCB", "lowest"),
        (PEAKS, "lcb", "UCB", "highest"),
        (VALLEYS, "ei", "EI", "highest"),
        (PEAKS, "pi", "PI", "highest"),
    ],
)
def test_a_caption_has_its_steps_own_numbers(function, acquisition, name, extreme):
    strategy = BayesianOptimization(acquisition=acquisition, when_stuck="continue")
    for evaluation in search(function, strategy, budget=9).evaluations[5:]:
        text = evaluation.reason
        pick = evaluation.evidence
        mean, sigma = pick.posterior.gp.predict(np.array([[evaluation.point["x"] / 10]]))
        assert name in text
        assert extreme in text
        assert number_after("x =", text) == pytest.approx(evaluation.point["x"], abs=0.01)
        assert number_after("μ =", text) == pytest.approx(function.sign * mean[0], rel=0.01)
        assert number_after("σ =", text) == pytest.approx(sigma[0], rel=0.01)
        if acquisition != "lcb":
            worth = -pick.scores[pick.index]
            assert number_after(f"{name} =", text) == pytest.approx(worth, rel=0.01)
