"""The table of evaluations."""

import math

from objectives import Space, from_formula
from objectives.objective import Objective, Outcome
from strategies import GridSearch, RandomSearch, search
from tests.strategies.examples import LINE, xs
from tuning_lab.narration.table import evaluations_table


class TwoFolds(Objective):
    """Scores x − 1 and x + 1, and fails at 0."""

    space = Space(LINE)
    goal = "minimize"

    def evaluate(self, points):
        for point in points:
            x = point["x"]
            if x == 0:
                yield Outcome(math.nan, failure="no fit")
            else:
                yield Outcome(x, fold_scores=(x - 1, x + 1))


def column(table, name):
    return [row[table.header.index(name)] for row in table.rows]


def test_each_row_is_an_evaluation_and_appears_at_its_step():
    function = from_formula("2x").with_noise(1)
    grid = search(function, GridSearch(), budget=3)
    random = search(function, RandomSearch(), budget=2)
    table = evaluations_table([grid, random])
    assert table.steps == column(table, "iteration") == [1, 2, 3, 1, 2]
    assert column(table, "strategy") == ["Grid search"] * 3 + ["Random search"] * 2
    assert column(table, "x") == xs(grid) + xs(random)
    assert column(table, "value") == grid.values + random.values
    assert column(table, "true value") == [2 * x for x in column(table, "x")]


def test_a_hidden_function_has_no_true_values():
    run = search(from_formula("2x").with_noise(1), GridSearch(), budget=3)
    table = evaluations_table([run], hidden=True)
    assert "true value" not in table.header
    assert {len(row) for row in table.rows} == {len(table.header)}


def test_each_fold_has_a_column_and_a_failure_leaves_them_empty():
    table = evaluations_table([search(TwoFolds(), GridSearch(), budget=3)])
    assert column(table, "fold 1")[1:] == [4, 9]
    assert column(table, "fold 2")[1:] == [6, 11]
    assert table.shown[0] == ["1", "Grid search", "0", "", "", "", "failed: no fit"]
