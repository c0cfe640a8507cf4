"""What is particular to each strategy."""

import numpy as np
import pytest
from scipy import stats

from benchmarks.reference import PROBLEMS, objective, score
from objectives import FUNCTIONS, BlackBox, Categorical, Integer, Real, Space, from_formula
from strategies import TPE, BayesianOptimization, GridSearch, HillClimbing, RandomSearch, search
from strategies.analysis.basin import successful_starts
from strategies.models.parzen import Parzen

PEAKS = FUNCTIONS["six-peaks"]


def xs(run):
    return [point["x"] for point in run.points]


def test_a_grid_has_a_fixed_step_and_both_ends():
    run = search(PEAKS, GridSearch(), 30)
    assert xs(run) == pytest.approx(np.linspace(0, 10, 30))
    assert "step of 0.345" in run.evaluations[0].reason


@pytest.mark.parametrize(
    ("budget", "levels"), [(9, [3, 3]), (11, [3, 3]), (12, [4, 3]), (30, [6, 5]), (1, [1, 1])]
)
def test_the_grid_is_the_largest_even_one_within_the_budget(budget, levels):
    run = search(BlackBox(lambda p: 0, [Real("x", 0, 1), Real("y", 0, 1)]), GridSearch(), budget)
    assert [len({p[name] for p in run.points}) for name in "xy"] == levels
    assert len(run) == np.prod(levels)


def test_a_short_dimension_leaves_its_share_of_the_grid_to_the_others():
    space = [Categorical("c", "ab"), Real("x", 0, 1)]
    assert len(search(BlackBox(lambda p: 0, space), GridSearch(), 30)) == 30


def test_random_search_is_uniform_in_each_dimensions_own_scale():
    space = [Real("x", 2, 4), Real("rate", 1e-4, 1, log=True)]
    points = search(BlackBox(lambda p: 0, space), RandomSearch(), 200).points
    assert stats.kstest([p["x"] for p in points], stats.uniform(2, 2).cdf).pvalue > 0.01
    assert stats.kstest([p["rate"] for p in points], stats.loguniform(1e-4, 1).cdf).pvalue > 0.01


def test_the_climber_gets_stuck_on_a_local_peak():
    run = search(PEAKS, HillClimbing(start=8.4, step_size=0.1))
    assert (len(run), run.best.point, round(run.best.value, 3)) == (18, {"x": 6.9}, 0.402)
    trail = run.final_evidence
    assert [xs(run)[i] for i in trail.paths[0]] == [round(8.4 - i / 10, 1) for i in range(16)]
    assert sorted(xs(run)[i] for i in trail.rejected) == [6.8, 8.5]


def test_the_climber_reaches_an_optimum_on_the_edge():
    assert search(FUNCTIONS["edge"], HillClimbing(9.33, 0.2)).best.point == {"x": 10}


def test_restarts_begin_new_paths():
    run = search(PEAKS, HillClimbing(8.4, 0.1, restarts=3), 200)
    assert len(run.final_evidence.paths) == 4 and len(set(xs(run))) == len(run)


def test_the_climber_goes_on_from_the_users_point():
    run = search(PEAKS, HillClimbing(8.4, 0.1), starting_points=[{"x": 4.4}])
    assert run.best.point == {"x": 4.1}


def test_the_starts_that_succeed_are_those_of_a_plain_climber():
    values = PEAKS.values_at(np.linspace(0, 1, 101)[:, None])

    def top(i):
        best = max([i, max(i - 1, 0), min(i + 1, 100)], key=values.__getitem__)
        return i if best == i else top(best)

    expected = [i / 10 for i in range(101) if top(i) == values.argmax()]
    assert successful_starts(PEAKS, HillClimbing(step_size=0.1), 30) == expected
    assert len(expected) == 19


def test_the_warm_up_has_one_point_in_each_slice():
    run = search(PEAKS, BayesianOptimization(warmup=10), 12, seed=7)
    assert sorted(int(x) for x in xs(run)[:10]) == list(range(10))
    assert [e.role for e in run.evaluations] == ["warm-up"] * 10 + [""] * 2


def test_each_answer_to_being_stuck():
    go_on, stop, explore = (
        search(FUNCTIONS["bowl"], BayesianOptimization(when_stuck=choice))
        for choice in ("continue", "stop", "explore")
    )
    step = len(stop)
    assert 5 < step < 30 and "converged" in stop.ending
    assert xs(go_on)[:step] == xs(stop) == xs(explore)[:step]
    assert "stuck" in go_on.evaluations[step].reason
    assert {e.acquisition.kappa for e in go_on.evidence[5:]} == {2}
    raised = explore.evidence[step].acquisition.kappa
    assert raised > 2 and f"κ is raised to {raised:g}" in explore.evaluations[step].reason


def test_the_gp_accounts_for_noise():
    function = FUNCTIONS["bowl"].with_noise(0.3)
    run = search(function, BayesianOptimization(), 120)
    model = run.final_evidence
    errors = [e.value - e.true_value for e in run.evaluations]
    assert np.std(errors) == pytest.approx(0.3, rel=0.2)
    learned = model.gp.scale * np.sqrt(model.gp.noise * model.gp.signal_variance)
    assert learned == pytest.approx(0.3, rel=0.3)
    truth = np.array([e.true_value for e in run.evaluations])
    assert np.std(model.gp.predict(model.gp.X)[0] - truth) < 0.5 * np.std(errors)


def test_a_parzen_density_is_the_density_of_its_own_samples():
    parzen = Parzen(Space([Real("x", 0, 1)]), np.array([[0.02], [0.1], [0.7]]), 10)
    units = np.linspace(0, 1, 4001)
    density = parzen.density(units[:, None])
    assert np.trapezoid(density, units) == pytest.approx(1, abs=1e-5)
    samples = parzen.sample(4000, np.random.default_rng(0))[:, 0]
    cumulative = np.cumsum(density) / density.sum()
    assert stats.kstest(samples, lambda u: np.interp(u, units, cumulative)).pvalue > 0.01


def test_a_parzen_density_over_categories_matches_its_samples():
    space = Space([Categorical("c", "abcd")])
    parzen = Parzen(space, space.fine_grid[[0, 0, 2]], 10)
    samples = parzen.sample(20_000, np.random.default_rng(0))
    shares = [np.mean(samples == unit) for unit in space.fine_grid]
    assert shares == pytest.approx(parzen.density(space.fine_grid) / 4, abs=0.015)


def test_tpe_calls_the_best_share_good():
    run = search(PEAKS, TPE(gamma=0.25), 21)
    assert set(run.evidence[20].good_indices) == set(np.argsort(run.values[:20])[-5:])


@pytest.mark.parametrize("strategy", [BayesianOptimization(), TPE()])
def test_a_model_beats_chance_in_a_mixed_space(strategy):
    space = [Real("r", 1e-3, 1e3, log=True), Integer("n", 1, 40), Categorical("c", "abc")]
    box = BlackBox(
        lambda p: np.log10(p["r"] / 5) ** 2 + abs(p["n"] - 9) / 9 + (p["c"] != "b"), space
    )
    ours, chance = (
        np.median([search(box, each, 40, seed).best.value for seed in range(9)])
        for each in (strategy, RandomSearch())
    )
    assert ours < chance / 2


@pytest.mark.parametrize(
    "build", [lambda: BayesianOptimization(kappa=-1), lambda: BayesianOptimization(kernel="x"),
              lambda: HillClimbing(step_size=0), lambda: TPE(gamma=float("nan")),
              lambda: from_formula("x", goal="min")],
)  # fmt: skip
def test_a_bad_setting_says_what_is_allowed(build):
    with pytest.raises(ValueError, match="must be"):
        build()


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem["name"])
def test_computed_optima_agree_with_the_literature(problem):
    assert objective(problem).optimum.value == pytest.approx(problem["published_minimum"], abs=1e-4)


def test_the_default_solves_the_reference_problems():
    assert score(BayesianOptimization(), range(100))[0] >= 0.87


def test_exploring_solves_more_of_them_and_sooner():
    solved, evaluations = score(BayesianOptimization(when_stuck="explore"), range(100))
    assert solved >= 0.945 and evaluations <= 13.1


def test_tpe_solves_as_many_as_optunas():
    assert score(TPE(), range(100))[0] >= 0.54
