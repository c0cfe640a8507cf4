"""A run's progress, in true values."""

import numpy as np
import pytest

from objectives import from_formula
from strategies import GridSearch, search
from strategies.analysis.progress import best_so_far, cumulative_regret
from tests.strategies.examples import at, xs


def roots(goal):
    """A failure, and then the values 2, 1 and 3."""
    function = from_formula("sqrt(x - 1)", goal)
    return search(function, GridSearch(), budget=4, starting_points=at(0, 5, 2, 10))


@pytest.mark.parametrize(
    ("goal", "expected"), [("minimize", [np.nan, 2, 1, 1, 1]), ("maximize", [np.nan, 2, 2, 3, 3])]
)
def test_the_best_so_far_is_held_after_the_run_ends(goal, expected):
    np.testing.assert_allclose(best_so_far(roots(goal), length=5), expected)


def test_with_noise_it_is_the_true_value_at_the_best_observation():
    run = search(from_formula("x").with_noise(5), GridSearch(), budget=11)
    expected = [xs(run)[np.argmin(run.values[:step])] for step in range(1, 12)]
    assert best_so_far(run, length=11) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("goal", "optimum", "expected"),
    [("minimize", 0, [0, 2, 3, 6, 7]), ("maximize", 3, [0, 1, 3, 3, 3])],
)
def test_regret_adds_up_and_a_stopped_run_goes_on_at_its_best_point(goal, optimum, expected):
    assert cumulative_regret(roots(goal), length=5, optimum=optimum) == pytest.approx(expected)
