"""Who is ahead, step by step."""

import pytest

from objectives import from_formula
from strategies import GridSearch, RandomSearch, search
from tests.strategies.examples import at, number_after
from tuning_lab.narration.standings import standings


def race(function, grid_points, random_points):
    grid = search(function, GridSearch(), len(grid_points), starting_points=grid_points)
    random = search(function, RandomSearch(), len(random_points), starting_points=random_points)
    return standings([grid, random], spread=10)


@pytest.mark.parametrize(("goal", "sign"), [("minimize", ""), ("maximize", "-")])
def test_the_best_comes_first_and_a_stopped_run_keeps_its_value(goal, sign):
    _, *lines = race(from_formula(f"{sign}x", goal), at(5, 4, 1), at(6, 2))
    assert [number_after("After", line) for line in lines] == [1, 2, 3]
    assert [abs(number_after("Grid", line)) for line in lines] == [5, 4, 1]
    assert [abs(number_after("Random", line)) for line in lines] == [6, 2, 2]
    assert [line.index("Grid") < line.index("Random") for line in lines] == [True, False, True]


def test_values_that_read_the_same_are_a_tie():
    lines = race(from_formula("x"), at(5, 3), at(6, 3.00001))
    assert "tie" not in lines[1]
    assert number_after("tie", lines[2]) == 3


def test_a_run_with_no_result_has_no_place():
    lines = race(from_formula("sqrt(x - 5)"), at(1, 2), at(1, 9))
    assert "failed" in lines[1]
    assert "Grid" not in lines[2]
    assert number_after("Random", lines[2]) == 2
