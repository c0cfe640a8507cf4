"""Bayesian optimization."""

from strategies import BayesianOptimization, search
from tests.strategies.examples import BOWL, xs


def test_each_answer_to_being_stuck():
    go_on = search(BOWL, BayesianOptimization(when_stuck="continue"))
    stop = search(BOWL, BayesianOptimization(when_stuck="stop"))
    explore = search(BOWL, BayesianOptimization(when_stuck="explore"))
    step = len(stop)
    assert 5 < step < 30
    assert "converged" in stop.ending
    assert xs(go_on)[:step] == xs(stop) == xs(explore)[:step]

    assert "stuck" in go_on.evaluations[step].reason
    assert {pick.kappa for pick in go_on.evidence[5:]} == {2}

    raised = explore.evidence[step].kappa
    assert raised > 2
    assert f"κ is raised to {raised:g}" in explore.evaluations[step].reason
