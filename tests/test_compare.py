"""Comparisons over seeds, and in two dimensions."""

import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given, settings
from scipy import stats

from objectives import FUNCTIONS, SURFACES
from strategies import BayesianOptimization, GridSearch, HillClimbing, RandomSearch, search
from strategies.analysis.trials import Share, leaders, repeat, wilson
from tests.films import queries, shown, values_of
from tuning_lab.comparison import film as compare
from tuning_lab.comparison.seeds_chart import quartiles
from tuning_lab.explore import film as explore
from tuning_lab.two_dimensions import film as two_dimensions


@pytest.mark.parametrize(
    "query", ["function=six-peaks&kappa=1&restarts=2", "formula=x+sin(x)&noise=5&goal=maximize"]
)
def test_run_i_is_the_run_that_explore_shows_with_that_seed(query):
    values = values_of(compare, f"view=many-seeds&seeds=20&budget=14&with_tpe=on&{query}")
    for trials in compare.trials(values)[0]:
        for seed in (0, 7, 19):
            link = compare.explore_link(values, trials.strategy.id, seed)
            run = explore.run_of(values_of(explore, link))
            assert (run.strategy, run.seed) == (trials.strategy, seed)
            truth = np.array([e.true_value for e in run.evaluations])
            regret = np.abs(truth - run.objective.optimum.value).cumsum()
            assert trials.regret[seed, : len(run)] == pytest.approx(regret)
            assert trials.best[seed, -1] == run.best.true_value


def test_random_searchs_hit_rate_is_one_less_the_chance_of_n_misses():
    f = np.sin(x := np.linspace(0, 10, 10**6)) + np.sin(10 * x / 3)
    p = np.mean(f <= f.min() + 0.01 * np.ptp(f))
    hits = repeat(FUNCTIONS["many-valleys"], RandomSearch(), 60, range(1000)).found(0.01).sum(0)
    for n in (1, 10, 30, 60):
        assert stats.binomtest(hits[n - 1], 1000, 1 - (1 - p) ** n).pvalue > 0.01


def test_on_the_bowl_only_bayesian_regret_levels_off():
    def late_share(strategy):
        regret = np.median(repeat(FUNCTIONS["bowl"], strategy, 30, range(20)).regret, axis=0)
        assert regret[-1] > 0
        return 1 - regret[14] / regret[29]

    assert late_share(BayesianOptimization()) < 0.02
    assert late_share(GridSearch()) > 0.15 and late_share(RandomSearch()) > 0.4


@pytest.mark.parametrize(("hits", "runs"), [(0, 10), (3, 10), (45, 100), (1000, 1000)])
def test_the_interval_is_wilsons(hits, runs):
    expected = stats.binomtest(hits, runs).proportion_ci(method="wilson")
    assert wilson(hits, runs)[1:] == pytest.approx(tuple(expected))


def test_a_tie_is_called_a_tie():
    assert leaders({"a": wilson(60, 100), "b": wilson(52, 100), "c": wilson(9, 100)}) == ["a", "b"]
    assert leaders({"a": wilson(600, 1000), "b": wilson(520, 1000)}) == ["a"]
    assert leaders({"a": wilson(100, 100), "grid": Share(1, 1, 1)}) == ["a", "grid"]


def test_a_strategy_without_chance_gets_no_interval():
    bowl = FUNCTIONS["bowl"]
    assert repeat(bowl, GridSearch(), 30, range(10)).shares(0.01)[-1] == (1, 1, 1)
    assert repeat(bowl, HillClimbing(start=1), 3, range(10)).shares(0.01)[-1] == (0, 0, 0)
    assert repeat(bowl.with_noise(0.01), GridSearch(), 30, range(10)).shares(0.01)[-1].low < 1


def test_a_run_with_no_result_counts_as_the_worst():
    curves = np.array([[np.nan, 1], [np.nan, 2], [np.nan, 3], [5, np.nan], [6, 4]])
    assert np.isnan(quartiles(curves, 1)[0, 0])
    assert (quartiles(curves, 1)[0, 1], quartiles(curves, -1)[0, 1]) == (3, 2)


@pytest.mark.parametrize("noise", [0, 5])
def test_the_table_agrees_with_each_functions_own_comparison(noise):
    shared = f"seeds=10&budget=12&noise={noise}&formula=sin(x)"
    table = shown(compare, f"view=every-function&{shared}").figure(9)["data"][0]["z"]
    assert len(table) == len(FUNCTIONS) + 1
    six_peaks = shared.replace("formula=sin(x)", "function=six-peaks")
    for row, query in ((-1, shared), (2, six_peaks)):
        trials = compare.trials(values_of(compare, f"view=many-seeds&{query}"))[0]
        assert table[row] == [each.found(0.01)[:, 8].mean() for each in trials]


def test_verdicts_follow_the_runs():
    query = "view=many-seeds&seeds=30&function=kink"
    assert "Bayesian optimization finds the optimum most" in shown(compare, query).captions[-1]
    assert "tie" in shown(compare, query.replace("kink", "bowl")).captions[-1]
    assert ["unfinished" in each for each in shown(compare, query).captions[-2:]] == [True, False]
    assert "no run has found" in shown(compare, query + "&tolerance=0.01").captions[1]


def test_a_strategy_that_has_stopped_says_so():
    film = shown(compare, "function=six-peaks&start=8.4&step_size=0.1")
    labels = [[t for t in film.figure(k)["data"] if t["mode"] == "text"] for k in (17, 30)]
    words = [[(t["xaxis"], t["text"]) for t in step if t["x"] != [None]] for step in labels]
    assert words == [[], [("x3", "stopped after 18")]]


@pytest.mark.parametrize(
    ("query", "cause"),
    [("seeds=1000&budget=200", "at most 250 seeds"), ("formula=1/(x-5)", "unbounded"),
     ("view=every-function&budget=200", "at most 50 seeds"), ("hidden=on", "hidden")],
)  # fmt: skip
def test_what_cannot_be_compared_is_refused(query, cause):
    with pytest.raises(ValueError, match=cause):
        shown(compare, f"view=many-seeds&{query}")


def test_nine_grid_points_try_three_values_and_nine_random_ones_try_nine():
    film = shown(two_dimensions, "view=grid-and-random")
    assert "Grid search has tried 3 values of x in 9" in film.captions[-1]
    assert "Random search has tried 9 values of x in 9" in film.captions[-1]
    data = film.figure(9)["data"]
    ticks = [t["x"] for t in data if t.get("marker", {}).get("symbol") == "line-ns-open"]
    assert [len(set(x)) for x in ticks] == [3, 9]


def test_the_gp_learns_which_axis_matters():
    run = search(SURFACES["one-axis"], BayesianOptimization())
    along_x, along_y = run.final_evidence.gp.length_scales
    assert along_y > 5 * along_x
    assert f"{10 * along_x:.3g} along x" in shown(two_dimensions, "function=one-axis").notes[-1]


def test_the_maps_are_the_models_and_lie_the_right_way_round():
    run = search(SURFACES["branin"], BayesianOptimization())
    data = shown(two_dimensions).figure(12)["data"]
    truth, _, sigma, _ = (t for t in data if t["type"] in ("contour", "heatmap"))
    row, column = np.unravel_index(truth["z"].argmax(), truth["z"].shape)
    assert SURFACES["branin"].formula({"x": truth["x"][column], "y": truth["y"][row]}) < 0.45
    expected = run.evidence[12].gp.predict(np.array([[i / 40, 0.25] for i in range(41)]))[1]
    assert np.corrcoef(sigma["z"][10], expected)[0, 1] > 0.999


@pytest.mark.parametrize(
    ("key", "minimum", "places"),
    [("branin", 0.397887, 3), ("himmelblau", 0, 4), ("curved-valley", 0, 1), ("one-axis", -1, 1)],
)
def test_the_surfaces_have_their_known_minima(key, minimum, places):
    assert SURFACES[key].optimum.value == pytest.approx(minimum, abs=1e-6)
    assert len(SURFACES[key].landscape.optima) == places


@pytest.mark.parametrize(
    ("view", "query"),
    [(compare, "with_tpe=on"), (compare, "view=many-seeds&seeds=10&formula=sqrt(x-9)"),
     (compare, "view=every-function&seeds=10&budget=6"), (two_dimensions, "acquisition=ei"),
     (two_dimensions, "strategy=tpe"), (two_dimensions, "strategy=hill-climbing"),
     (two_dimensions, "view=grid-and-random&each=12")],
)  # fmt: skip
def test_frames_are_valid_plotly_figures(view, query):
    film = shown(view, query)
    figures = [go.Figure(film.figure(0, 0, 0)), go.Figure(film.figure(film.last, 1, 2))]
    assert len(figures[0].data) == len(figures[1].data) > 1


@settings(max_examples=60)
@given(queries(compare))
def test_any_comparison_gives_a_film_or_a_message(query):
    values = compare.LINKS.read(query).values
    values |= {"seeds": 10, "budget": min(values["budget"], 7)}
    try:
        assert compare.film(values).encode()
    except ValueError as error:
        assert values["hidden"] or values["function"] == "formula"
        assert "JSON" not in str(error)


@settings(max_examples=60)
@given(queries(two_dimensions))
def test_any_link_to_two_dimensions_gives_a_film_and_is_written_back_the_same(query):
    values = two_dimensions.LINKS.read(query).values
    again = values_of(two_dimensions, two_dimensions.LINKS.write(values))
    assert two_dimensions.film(values).encode() == two_dimensions.film(again).encode()
