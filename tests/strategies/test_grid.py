"""Grid search."""

import numpy as np
import pytest

from objectives import Categorical, Integer, Real
from strategies import GridSearch, search
from tests.strategies.examples import PEAKS, SQUARE, flat, xs


def test_a_grid_has_a_fixed_step_and_both_ends():
    run = search(PEAKS, GridSearch(), budget=30)
    assert xs(run) == pytest.approx(np.linspace(0, 10, 30))
    assert "step of 0.345" in run.evaluations[0].reason


@pytest.mark.parametrize(
    ("budget", "levels"), [(9, [3, 3]), (11, [3, 3]), (12, [4, 3]), (30, [6, 5]), (1, [1, 1])]
)
def test_the_grid_is_the_largest_even_one_within_the_budget(budget, levels):
    run = search(flat(SQUARE), GridSearch(), budget)
    assert len({point["x"] for point in run.points}) == levels[0]
    assert len({point["y"] for point in run.points}) == levels[1]
    assert len(run) == np.prod(levels)


def test_a_short_dimension_leaves_its_share_of_the_grid_to_the_others():
    space = [Categorical("c", ["a", "b"]), Real("x", 0, 1)]
    assert len(search(flat(space), GridSearch(), budget=30)) == 30


@pytest.mark.parametrize(
    ("dimension", "expected"),
    [
        (Real("x", 0.0002, 0.2, log=True), [0.0002, 0.002, 0.02, 0.2]),
        (Real("x", 0.8, 1.0), [0.8, 0.9, 1.0]),
        (Integer("x", 1, 8, log=True), [1, 2, 3, 4, 5, 6, 7, 8]),
    ],
)
def test_bounds_and_round_values_are_exact(dimension, expected):
    assert xs(search(flat([dimension]), GridSearch(), budget=len(expected))) == expected


def test_grid_points_are_counted_from_one():
    run = search(PEAKS, GridSearch(), budget=4)
    for position, evaluation in enumerate(run.evaluations, start=1):
        assert f"{position} of 4" in evaluation.reason
