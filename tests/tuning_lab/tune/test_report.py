"""Carrying out a plan, and the film of its report."""

import plotly.graph_objects as go
import pytest

from tests.films import Shown
from tests.tuning_lab.tune.plans import plan_of, reports
from tuning_lab.tune.film import film as report_film
from tuning_lab.tune.report import Report, assessed


@pytest.mark.parametrize(
    "query",
    [
        "budget=7",
        "example=hypergrid&hypergrid.trees=10,+20&strategy=bayesian&budget=7",
        "example=boosting&boosting.trees=2 to 4&budget=6",
        "example=own&budget=6&strategy=tpe",
        "example=own&own.tree.min_leaf=&budget=8",
        "example=own&own.tree.depth=3&own.tree.min_leaf=",
        "example=own&model=regression&own.regression.transform=none,log&budget=3&data=iris",
        "example=own&model=boosting&own.boosting.subsample=0.05&own.boosting.trees=2&data=iris&budget=2",
        "lasso.alpha=1,+2,+3",
        "strategy=all&budget=3",
    ],
)
def test_a_report_is_a_valid_film_from_blank_to_finished(query):
    stages = [Report.blank(plan_of(query)), *reports(query)]
    for report in (stages[0], stages[1], stages[len(stages) // 2], stages[-1]):
        film = Shown(report_film(report))
        assert len(go.Figure(film.figure(0, 0, 0)).data) == len(
            go.Figure(film.figure(film.last)).data
        )
    assert "hold-out" in film.captions[-1] and "untuned" in film.captions[-1]
    assert stages[-1].evaluations <= stages[-1].plan.evaluations


def test_each_score_stands_in_its_own_cell():
    report = reports("example=hypergrid&hypergrid.trees=10,+20")[-1]
    figure = Shown(report_film(report)).figure(24)
    labels = figure["data"][1]
    columns = figure["layout"]["xaxis"]["ticktext"]
    rows = figure["layout"]["yaxis"]["ticktext"]
    cells = zip(labels["x"], labels["y"], labels["text"], report.runs[0].evaluations, strict=True)
    for x, y, text, evaluation in cells:
        cell = columns[x] + rows[y]
        assert all(f"{name} {value}" in cell for name, value in evaluation.point.items())
        assert float(text) == pytest.approx(evaluation.value, abs=1e-4)


def test_the_verdict_admits_when_tuning_did_not_help():
    report = reports("lasso.alpha=80,+90")[-1]
    assert "worse than the untuned" in report_film(report).captions[-1]


def test_a_report_knows_which_plans_need_no_new_fit():
    query = "example=own&own.tree.min_leaf=&own.tree.depth=2,+3,+4&strategy=random&budget="
    whole = reports(query + "3")[-1]
    part = reports(query + "2")[-1]
    assert whole.covers(plan_of(query + "3&metric=f1&strategy=bayesian"))
    assert part.covers(plan_of(query + "2&metric=f1"))
    assert not part.covers(plan_of(query + "3")) and not whole.covers(plan_of(query + "3&folds=4"))


def test_an_unfinished_race_says_so():
    partway = reports("example=own&strategy=all&budget=4")[5]
    assert "not a fair race" in report_film(partway).captions[-1]


def test_a_report_that_is_cut_short_keeps_what_is_done_and_can_be_assessed():
    partway = reports("example=own&strategy=random")[2]
    report = assessed(partway.cut_short(), partway.plan.study.objective())
    assert report.stopped and len(report.runs[0]) == 3 and report.tuned.point == report.winner
    assert report.runs[0].ending == "Stopped after 3 evaluations."
