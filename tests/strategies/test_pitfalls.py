"""Faults that other tools in this field have had in their searches."""

import numpy as np
import pytest

from objectives import BlackBox, Ordinal, from_formula
from strategies import STRATEGIES, TPE, BayesianOptimization, GridSearch, RandomSearch, search
from strategies.models.kernels import KERNELS
from tests.strategies.examples import VALLEYS, at, xs

TEXTBOOK = BayesianOptimization(when_stuck="continue")


@pytest.mark.parametrize("acquisition", ["lcb", "ei", "pi"])
@pytest.mark.parametrize("kernel", KERNELS)
def test_a_greedy_search_of_a_line_repeats_no_point(acquisition, kernel):
    strategy = BayesianOptimization(
        kappa=0, acquisition=acquisition, kernel=kernel, when_stuck="continue"
    )
    assert len(set(xs(search(from_formula("x"), strategy)))) == 30


@pytest.mark.parametrize("strategy", [GridSearch(), RandomSearch(), TEXTBOOK, TPE()])
def test_a_small_space_is_exhausted_and_says_so(strategy):
    objective = BlackBox(lambda point: point["n"], [Ordinal("n", range(5))])
    run = search(objective, strategy, budget=20)
    assert len(run) == 5
    assert "exhausted" in run.ending


@pytest.mark.parametrize("kernel", KERNELS)
def test_duplicate_inputs_still_fit(kernel):
    strategy = BayesianOptimization(warmup=3, kernel=kernel)
    run = search(from_formula("x^2"), strategy, budget=4, starting_points=at(0.5, 0.5, 0.7))
    assert run.evidence[3].posterior.mean[[50, 70]] == pytest.approx([0.25, 0.49], abs=1e-5)


@pytest.mark.parametrize("points", [at(5), at(4, 5, 6)])
def test_one_point_or_equal_values_give_a_band_and_exploration(points):
    strategy = BayesianOptimization(warmup=len(points))
    run = search(from_formula("0.1"), strategy, budget=len(points) + 1, starting_points=points)
    assert 0.1 < run.evidence[len(points)].posterior.sigma.max() < 10
    assert xs(run)[-1] in (0, 10)


@pytest.mark.parametrize("strategy", [TEXTBOOK, TPE()])
def test_a_region_that_fails_is_not_hammered(strategy):
    runs = [search(from_formula("log(x - 5)"), strategy, 30, seed) for seed in range(10)]
    assert np.mean([np.isnan(run.values).mean() for run in runs]) < 0.35  # chance gives a half
    assert all(run.best.point["x"] > 5 for run in runs)


@pytest.mark.parametrize("scaled", ["({})*1e7 + 3e9", "({})*1e-7"])
@pytest.mark.parametrize(
    "strategy",
    [
        *[kind() for kind in STRATEGIES.values()],
        BayesianOptimization(acquisition="ei", when_stuck="continue"),
        BayesianOptimization(acquisition="pi", when_stuck="continue"),
        BayesianOptimization(when_stuck="continue"),
        BayesianOptimization(when_stuck="stop"),
        BayesianOptimization(when_stuck="explore"),
    ],
)
def test_scale_and_offset_do_not_change_the_search(scaled, strategy):
    other = from_formula(scaled.format(VALLEYS.formula.text))
    assert search(other, strategy, budget=20).points == search(VALLEYS, strategy, budget=20).points
