"""The starts from which a climber succeeds."""

import numpy as np

from objectives import from_formula
from strategies import GridSearch, HillClimbing, search
from strategies.analysis.basin import is_success, successful_starts
from tests.strategies.examples import PEAKS, at


def test_the_starts_that_succeed_are_those_of_a_plain_climber():
    values = PEAKS.values_at(np.linspace(0, 1, 101)[:, None])

    def top(index):
        nearby = [index, max(index - 1, 0), min(index + 1, 100)]
        best = max(nearby, key=lambda other: values[other])
        return index if best == index else top(best)

    expected = [index / 10 for index in range(101) if top(index) == values.argmax()]
    assert successful_starts(PEAKS, HillClimbing(step_size=0.1), budget=30) == expected
    assert len(expected) == 19


def test_neither_noise_nor_restarts_change_the_starts_that_succeed():
    plain = successful_starts(PEAKS, HillClimbing(step_size=0.5), budget=20)
    restarting = HillClimbing(step_size=0.5, restarts=3)
    assert successful_starts(PEAKS.with_noise(1), restarting, budget=20) == plain


def test_ending_near_the_optimum_counts_unless_a_ridge_is_in_between():
    ridge_on_the_right = from_formula("|x - 5| + 3 exp(-100 (x - 5.4)^2)")
    run = search(ridge_on_the_right, GridSearch(), budget=3, starting_points=at(4.2, 5.8, 3.8))
    verdicts = [is_success(ridge_on_the_right, end, step=0.1) for end in run.evaluations]
    assert verdicts == [True, False, False]
