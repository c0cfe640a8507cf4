"""The points that come before there is a model."""

import numpy as np
from scipy import stats

from strategies import BayesianOptimization, search
from strategies.models.warm_up import latin_hypercube
from tests.strategies.examples import LINE, PEAKS, SQUARE, at, history_of, xs


def test_the_warm_up_has_one_point_in_each_slice():
    strategy = BayesianOptimization(warmup=10, when_stuck="continue")
    run = search(PEAKS, strategy, budget=12, seed=7)
    assert sorted(int(x) for x in xs(run)[:10]) == list(range(10))
    assert [evaluation.role for evaluation in run.evaluations] == ["warm-up"] * 10 + [""] * 2


def test_each_dimension_takes_its_slices_in_its_own_order():
    design = latin_hypercube(history_of(SQUARE), size=30)
    for column in design.T:
        assert sorted((30 * column).astype(int)) == list(range(30))
    assert abs(np.corrcoef(design.T)[0, 1]) < 0.7


def test_the_users_points_count_toward_the_warm_up():
    run = search(PEAKS, BayesianOptimization(warmup=5), budget=5, starting_points=at(1, 2))
    for position in (3, 4, 5):
        assert f"{position} of 5" in run.evaluations[position - 1].reason


def test_each_point_has_its_own_place_in_its_slice():
    """Even spacing would look like a grid, and could fall in step with a ripple."""
    designs = [latin_hypercube(history_of(LINE, seed=seed), size=5) for seed in range(200)]
    offsets = 5 * np.sort(np.hstack(designs), axis=0) % 1  # a row for each slice
    assert stats.kstest(offsets.ravel(), "uniform").pvalue > 0.01
    assert np.abs(np.corrcoef(offsets) - np.eye(5)).max() < 0.25
