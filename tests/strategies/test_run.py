"""The record of a search."""

from objectives import from_formula
from strategies import BayesianOptimization, GridSearch, search
from tests.strategies.examples import VALLEYS, at


def test_the_best_so_far_skips_failures_and_the_first_wins_a_tie():
    function = from_formula("sqrt(x - 1) * 0 + |x - 5|")
    run = search(function, GridSearch(), budget=5, starting_points=at(0, 3, 7, 6, 9))
    assert run.best_indices == [None, None, 1, 1, 3, 3]


def test_the_evidence_at_a_step_rests_on_that_many_evaluations():
    strategy = BayesianOptimization(warmup=2, when_stuck="continue")
    run = search(VALLEYS, strategy, budget=6, starting_points=at(1, 5, 9))
    assert run.evidence[:2] == [None, None]
    assert [len(pick.posterior.gp.X) for pick in run.evidence[2:]] == [2, 3, 4, 5, 6]
