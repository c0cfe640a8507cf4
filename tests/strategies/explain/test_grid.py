"""A grid's captions describe the points that it tries."""

import pytest

from objectives import Real
from strategies import GridSearch, search
from tests.strategies.examples import SQUARE, flat, number_after, xs


def test_the_step_is_the_gap_between_two_points():
    run = search(flat([Real("x", 2, 5)]), GridSearch(), budget=7)
    first, second, *_ = xs(run)
    assert number_after("step", run.evaluations[0].reason) == pytest.approx(second - first)


def test_on_a_log_scale_the_factor_is_the_ratio_of_two_points():
    run = search(flat([Real("x", 2, 54, log=True)]), GridSearch(), budget=4)
    first, second, *_ = xs(run)
    assert number_after("Each", run.evaluations[0].reason) == pytest.approx(second / first)


def test_in_two_dimensions_the_levels_are_given_in_order():
    assert "4 × 3" in search(flat(SQUARE), GridSearch(), budget=12).evaluations[0].reason
