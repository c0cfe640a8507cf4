"""Faults that other tools in this field have had."""

from collections import Counter

import numpy as np
import pytest
from scipy import stats

from objectives import FUNCTIONS, BlackBox, Integer, Ordinal, Real, from_formula
from strategies import STRATEGIES, TPE, BayesianOptimization, GridSearch, RandomSearch, search
from strategies.models.acquisition import expected_improvement, probability_of_improvement
from strategies.models.kernels import KERNELS
from tests.films import shown
from tuning_lab.explore import film as explore


@pytest.mark.parametrize("acquisition", ["lcb", "ei", "pi"])
@pytest.mark.parametrize("kernel", KERNELS)
def test_a_greedy_search_of_a_line_repeats_no_point(acquisition, kernel):
    strategy = BayesianOptimization(kappa=0, acquisition=acquisition, kernel=kernel)
    assert len({point["x"] for point in search(from_formula("x"), strategy).points}) == 30


@pytest.mark.parametrize("strategy", [GridSearch(), RandomSearch(), BayesianOptimization(), TPE()])
def test_a_small_space_is_exhausted_and_says_so(strategy):
    run = search(BlackBox(lambda p: p["n"], [Ordinal("n", range(5))]), strategy, 20)
    assert len(run) == 5 and "exhausted" in run.ending


@pytest.mark.parametrize("kernel", KERNELS)
def test_duplicate_inputs_still_fit(kernel):
    points = [{"x": 0.5}, {"x": 0.5}, {"x": 0.7}]
    run = search(from_formula("x^2"), BayesianOptimization(warmup=3, kernel=kernel), 4, 0, points)
    assert run.evidence[3].mean[[50, 70]] == pytest.approx([0.25, 0.49], abs=1e-5)


@pytest.mark.parametrize("xs", [[5], [4, 5, 6]])
def test_one_point_or_equal_values_give_a_band_and_exploration(xs):
    strategy = BayesianOptimization(warmup=len(xs))
    run = search(from_formula("0.1"), strategy, len(xs) + 1, 0, [{"x": x} for x in xs])
    assert 0.1 < run.evidence[len(xs)].sigma.max() < 10
    assert run.points[-1]["x"] in (0, 10)


@pytest.mark.parametrize("strategy", [BayesianOptimization(), TPE()])
def test_a_region_that_fails_is_not_hammered(strategy):
    runs = [search(from_formula("log(x - 5)"), strategy, 30, seed) for seed in range(10)]
    assert np.mean([np.isnan(run.values).mean() for run in runs]) < 0.35  # chance gives a half
    assert all(run.best.point["x"] > 5 for run in runs)


@pytest.mark.parametrize("formula", ["log(x - 5)", "1/(x - 5)"])
def test_failures_are_marked_and_poles_leave_the_axes_readable(formula):
    film = shown(explore, f"formula={formula}&strategy=grid&budget=11")
    low, high = film.figure(11)["layout"]["yaxis"]["range"]
    assert high - low < 20
    x, y = film.xy(11, "Failed")
    assert 5 in x and all(low <= height <= high for height in y)
    assert "Evaluation 6 failed" in film.captions[6] and "unbounded near x = 5" in film.captions[-1]


def test_all_failing_gives_a_message():
    assert (
        "Every evaluation failed" in shown(explore, "formula=sqrt(x-9.999)&budget=6").captions[-1]
    )
    with pytest.raises(ValueError, match="undefined everywhere"):
        from_formula("log(-1 - x)").optimum  # noqa: B018


@pytest.mark.parametrize("scaled", ["(@)*1e7 + 3e9", "(@)*1e-7"])
@pytest.mark.parametrize(
    "strategy",
    [*(kind() for kind in STRATEGIES.values()),
     *(BayesianOptimization(acquisition=a) for a in ("ei", "pi")),
     BayesianOptimization(when_stuck="explore")],
)  # fmt: skip
def test_scale_and_offset_do_not_change_the_search(scaled, strategy):
    plain = FUNCTIONS["many-valleys"]
    other = from_formula(scaled.replace("@", plain.formula.text))
    assert search(other, strategy, 20).points == search(plain, strategy, 20).points


def test_a_large_offset_leaves_the_plot_and_caption_readable():
    film = shown(explore, "formula=sin(x)%2B3e9")
    x, y = film.xy(8, "True function")
    assert y - 3e9 == pytest.approx(np.sin(x), abs=1e-5)
    assert "minimum is 2,999,999,999 at x = 4.71" in film.captions[-1]


def test_ei_and_pi_are_defined_where_sigma_is_zero():
    arguments = np.array([-1.0, 0.0, 1.0]), np.zeros(3), 0.0
    assert expected_improvement(*arguments).tolist() == [1, 0, 0]
    assert probability_of_improvement(*arguments).tolist() == [1, 0, 0]


def grid_of(dimension, budget):
    return [p["a"] for p in search(BlackBox(lambda p: 0, [dimension]), GridSearch(), budget).points]


def test_bounds_and_round_values_are_exact():
    assert grid_of(Real("a", 0.0002, 0.2, log=True), 4) == [0.0002, 0.002, 0.02, 0.2]
    assert grid_of(Real("a", 0.8, 1.0), 3) == [0.8, 0.9, 1.0]
    assert grid_of(Integer("a", 1, 8, log=True), 8) == list(range(1, 9))


def test_both_ends_of_an_integer_range_are_as_likely_as_the_middle():
    box = BlackBox(lambda p: 0, [Integer("n", 1, 5), Real("x", 0, 1)])
    draws = [p["n"] for seed in range(10) for p in search(box, RandomSearch(), 200, seed).points]
    assert sorted(Counter(draws)) == [1, 2, 3, 4, 5]
    assert stats.chisquare(list(Counter(draws).values())).pvalue > 0.01


def test_when_maximizing_the_curve_is_a_ucb_in_natural_sign():
    film = shown(explore, "function=six-peaks")
    assert not film.traces(8, "LCB") and "LCB" not in " ".join(film.captions)
    assert "the LCB of −f" in film.traces(8, "UCB")[0]["name"]
    assert (film.xy(8, "UCB")[1] >= film.xy(8, "GP mean")[1]).all()


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_one_step_run_has_a_film(strategy):
    assert shown(explore, f"strategy={strategy}&budget=1").last == 1
