"""What Compare sends to the browser."""

from dataclasses import replace

import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given, settings

from objectives import FUNCTIONS
from tests.films import queries, settings_of, shown
from tuning_lab.addresses import film_of
from tuning_lab.comparison import batches
from tuning_lab.comparison.settings import CompareSettings
from tuning_lab.explore.film import run_of
from tuning_lab.links.links import address_of, read_link


@pytest.mark.parametrize(
    "query", ["function=six-peaks&kappa=1&restarts=2", "formula=x+sin(x)&noise=5&goal=maximize"]
)
def test_run_i_is_the_run_that_explore_shows_with_that_seed(query):
    compared = settings_of(f"/compare?view=many-seeds&seeds=20&budget=14&with_tpe=on&{query}")
    for trials in batches.trials(compared)[0]:
        for seed in (0, 7, 19):
            run = run_of(settings_of(address_of(compared.one_run(trials.strategy.id, seed))))
            assert (run.strategy, run.seed) == (trials.strategy, seed)
            truth = np.array([e.true_value for e in run.evaluations])
            regret = np.abs(truth - run.objective.optimum.value).cumsum()
            assert trials.regret[seed, : len(run)] == pytest.approx(regret)
            assert trials.best[seed, -1] == run.best.true_value


@pytest.mark.parametrize("noise", [0, 5])
def test_the_table_agrees_with_each_functions_own_comparison(noise):
    shared = f"seeds=10&budget=12&noise={noise}&formula=sin(x)"
    table = shown(f"/compare?view=every-function&{shared}").figure(9)["data"][0]["z"]
    assert len(table) == len(FUNCTIONS) + 1
    six_peaks = shared.replace("formula=sin(x)", "function=six-peaks")
    for row, query in ((-1, shared), (2, six_peaks)):
        trials = batches.trials(settings_of(f"/compare?view=many-seeds&{query}"))[0]
        assert table[row] == [each.found(0.01)[:, 8].mean() for each in trials]


def test_verdicts_follow_the_runs():
    many_seeds = "/compare?view=many-seeds&seeds=30"
    kink = shown(f"{many_seeds}&function=kink")
    assert "Bayesian optimization finds the optimum most" in kink.captions[-1]
    assert "tie" in shown(f"{many_seeds}&function=bowl").captions[-1]
    assert ["unfinished" in each for each in kink.captions[-2:]] == [True, False]
    assert "no run has found" in shown(f"{many_seeds}&function=kink&tolerance=0.01").captions[1]


def test_a_strategy_that_has_stopped_says_so():
    film = shown("/compare?function=six-peaks&start=8.4&step_size=0.1")

    def words(step):
        labels = [trace for trace in film.figure(step)["data"] if trace["mode"] == "text"]
        return [(label["xaxis"], label["text"]) for label in labels if label["x"] != [None]]

    assert words(11) == []
    assert words(17) == [("x4", "stopped after 12")]
    assert words(30) == [("x3", "stopped after 18"), ("x4", "stopped after 12")]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seeds=1000&budget=200", "at most 250 seeds"),
        ("formula=1/(x-5)", "unbounded"),
        ("view=every-function&budget=200", "at most 50 seeds"),
        ("hidden=on", "hidden"),
    ],
)
def test_what_cannot_be_compared_is_refused(query, cause):
    with pytest.raises(ValueError, match=cause):
        shown(f"/compare?view=many-seeds&{query}")


@pytest.mark.parametrize(
    "query",
    [
        "with_tpe=on",
        "view=many-seeds&seeds=10&formula=sqrt(x-9)",
        "view=every-function&seeds=10&budget=6",
    ],
)
def test_frames_are_valid_plotly_figures(query):
    film = shown(f"/compare?{query}")
    first = go.Figure(film.figure(0, theme=0, size=0))
    last = go.Figure(film.figure(film.last, theme=1, size=2))
    assert len(first.data) == len(last.data) > 1


@settings(max_examples=60)
@given(queries(CompareSettings))
def test_any_comparison_gives_a_film_or_a_message(query):
    read = read_link(CompareSettings, query).settings
    small = replace(read, seeds=10, budget=min(read.budget, 7))
    try:
        assert film_of(small).encode()
    except ValueError as error:
        assert small.hidden or small.function == "formula"
        assert "JSON" not in str(error)
