"""The tree-structured Parzen estimator."""

import math

import numpy as np
import pytest
from scipy import stats

from strategies import TPE, search
from tests.strategies.examples import LINE, PEAKS, history_of, number_after, xs


def test_tpe_calls_the_best_share_good():
    run = search(PEAKS, TPE(gamma=0.25), budget=21)
    assert set(run.evidence[20].good_indices) == set(np.argsort(run.values[:20])[-5:])


def test_the_share_is_rounded_up_and_all_the_rest_are_bad():
    history = history_of(LINE, units=[0.1, 0.2, 0.3, 0.4, 0.5], values=[5, 1, 4, 2, 3])
    good, bad = TPE(gamma=0.25).split(history)
    assert sorted(good) == [1, 3]
    assert sorted(bad) == [0, 2, 4]


def test_a_failure_is_never_good():
    values = [math.nan, 7, math.nan, math.nan]
    good, _ = TPE(gamma=0.5).split(history_of(LINE, units=[0.1, 0.2, 0.3, 0.4], values=values))
    assert good == [1]


def test_the_next_point_has_the_highest_ratio_and_its_caption_has_the_numbers():
    run = search(PEAKS, TPE(), budget=15)
    for step in range(5, 15):
        densities = run.evidence[step]
        candidates = densities.candidates
        ratios = densities.good.density(candidates) / densities.bad.density(candidates)
        assert xs(run)[step] == pytest.approx(10 * candidates[ratios.argmax(), 0])

        reason = run.evaluations[step].reason
        good = len(densities.good_indices)
        assert f"{good} good and {step - good} bad" in reason
        assert number_after("l/g", reason) == pytest.approx(ratios.max(), rel=0.01)


def test_candidates_are_drawn_from_the_good_density():
    run = search(PEAKS, TPE(), budget=40)
    units = np.linspace(0, 1, 2001)
    quantiles = []
    for densities in run.evidence[5:]:
        cumulative = densities.good.density(units[:, None]).cumsum()
        quantiles.extend(np.interp(densities.candidates[:, 0], units, cumulative / cumulative[-1]))
    assert stats.kstest(quantiles, "uniform").pvalue > 0.001
