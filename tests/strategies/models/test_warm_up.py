"""The points that come before there is a model."""

from strategies import BayesianOptimization, search
from tests.strategies.examples import PEAKS, xs


def test_the_warm_up_has_one_point_in_each_slice():
    strategy = BayesianOptimization(warmup=10, when_stuck="continue")
    run = search(PEAKS, strategy, budget=12, seed=7)
    assert sorted(int(x) for x in xs(run)[:10]) == list(range(10))
    assert [evaluation.role for evaluation in run.evaluations] == ["warm-up"] * 10 + [""] * 2
