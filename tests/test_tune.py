"""Plans, reports and the queue behind the Tune page."""

import os
import threading
import time

import plotly.graph_objects as go
import pytest
from hypothesis import given, settings

from objectives.learning.fitting import MEMORY, with_joblib
from tests.films import Shown, queries, values_of
from tuning_lab.tune import film as tuning_report
from tuning_lab.tune import settings as tune
from tuning_lab.tune.plan import Report, carry_out
from tuning_lab.work import jobs


def plan_of(query):
    return tune.plan(values_of(tune, query))


def reports(query, mapper=None):
    return list(carry_out(plan_of(query), mapper or with_joblib(1)))


@pytest.mark.parametrize(
    "query",
    ["budget=7", "example=hypergrid&hypergrid.trees=10,+20&strategy=bayesian&budget=7",
     "example=boosting&boosting.trees=2 to 4&budget=6", "example=own&budget=6&strategy=tpe",
     "example=own&own.tree.min_leaf=&budget=8", "example=own&own.tree.depth=3&own.tree.min_leaf=",
     "example=own&model=regression&own.regression.transform=none,log&budget=3&data=iris",
     "example=own&model=boosting&own.boosting.subsample=0.05&own.boosting.trees=2&data=iris&budget=2",
     "lasso.alpha=1,+2,+3", "strategy=all&budget=3"],
)  # fmt: skip
def test_a_report_is_a_valid_film_from_blank_to_finished(query):
    stages = [Report.blank(plan_of(query)), *reports(query)]
    for report in (stages[0], stages[1], stages[len(stages) // 2], stages[-1]):
        film = Shown(tuning_report.film(report))
        assert len(go.Figure(film.figure(0, 0, 0)).data) == len(
            go.Figure(film.figure(film.last)).data
        )
    assert "hold-out" in film.captions[-1] and "untuned" in film.captions[-1]
    assert stages[-1].evaluations <= stages[-1].plan.evaluations


def test_the_hypergrid_is_24_specifications_and_the_quick_form_has_a_tenth_of_the_trees():
    quick, full = plan_of("example=hypergrid"), plan_of("example=hypergrid&quick=off")
    assert (quick.evaluations, quick.study.space[-1].values) == (24, (50, 100))
    assert (full.evaluations, full.study.space[-1].values) == (24, (500, 1000))
    assert "quick" in quick.title and "quick" not in full.title
    ours, theirs = (plan.seconds - plan.assessment_seconds for plan in (full, quick))
    assert ours == pytest.approx(10 * theirs)
    assert plan_of("example=hypergrid&strategy=all&budget=24").specifications == 24
    full.check()
    assert plan_of("example=hypergrid&hypergrid.depth=3,+4,+5").evaluations == 36


def test_each_score_stands_in_its_own_cell():
    report = reports("example=hypergrid&hypergrid.trees=10,+20")[-1]
    figure = Shown(tuning_report.film(report)).figure(24)
    labels, layout = figure["data"][1], figure["layout"]
    for x, y, text, e in zip(
        *map(labels.get, ("x", "y", "text")), report.runs[0].evaluations, strict=True
    ):
        cell = layout["xaxis"]["ticktext"][x] + layout["yaxis"]["ticktext"][y]
        assert all(f"{name} {value}" in cell for name, value in e.point.items())
        assert float(text) == pytest.approx(e.value, abs=1e-4)


def test_the_verdict_admits_when_tuning_did_not_help():
    report = reports("lasso.alpha=80,+90")[-1]
    assert "worse than the untuned" in tuning_report.film(report).captions[-1]


def test_too_much_work_is_refused_before_it_starts():
    with pytest.raises(ValueError, match="limit is 15"):
        plan_of("example=own&model=boosting&data=digits&budget=200").check()
    with pytest.raises(ValueError, match="limit is 200"):
        plan_of("example=hypergrid&hypergrid.depth=" + ", ".join(map(str, range(1, 20))))


def test_the_estimate_counts_a_grids_corners_and_the_untuned_model():
    net = "own.net.learning_rate=&own.net.units=1-512&own.net.layers=1-6&own.net.batch=1-2000"
    with pytest.raises(ValueError, match="limit is 15"):
        plan_of(f"example=own&model=net&{net}&strategy=grid&budget=8").check()
    tiny = "own.boosting.trees=1,+2&own.boosting.depth=&own.boosting.learning_rate="
    assert plan_of(f"example=own&data=digits&model=boosting&{tiny}").seconds > 20


def test_a_report_knows_which_plans_need_no_new_fit():
    query = "example=own&own.tree.min_leaf=&own.tree.depth=2,+3,+4&strategy=random&budget="
    whole, part = reports(query + "3")[-1], reports(query + "2")[-1]
    assert whole.covers(plan_of(query + "3&metric=f1&strategy=bayesian"))
    assert part.covers(plan_of(query + "2&metric=f1"))
    assert not part.covers(plan_of(query + "3")) and not whole.covers(plan_of(query + "3&folds=4"))


def test_an_unfinished_race_says_so():
    partway = reports("example=own&strategy=all&budget=4")[5]
    assert "not a fair race" in tuning_report.film(partway).captions[-1]


def test_stop_keeps_what_is_done_and_still_assesses_it():
    MEMORY.clear()
    fits = iter(range(1000))

    def mapper(function, tasks):
        for task in tasks:
            if next(fits) == 17:
                raise jobs.Stopped
            yield function(*task)

    report = reports("example=own&strategy=random", mapper)[-1]
    assert report.stopped and len(report.runs[0]) == 3 and report.tuned.point == report.winner


@settings(max_examples=150)
@given(queries(tune))
def test_any_link_gives_a_plan_or_a_message(query):
    values = tune.LINKS.read(query).values
    values["metric"] = tune.fitting_metric(values)
    for name in tune.RANGES:  # mostly leave the ranges readable, to get past them
        values[name] = values[name] if len(values[name]) == 1 else tune.RANGES[name].default
    try:
        plan = tune.plan(values)
    except ValueError as error:
        assert ":" in str(error)
        return
    assert plan.study == tune.plan(values_of(tune, tune.LINKS.write(values))).study
    assert plan.seconds > 0 and tuning_report.film(Report.blank(plan)).encode()


@pytest.fixture
def queue():
    yield (queue := jobs.Queue())
    queue.close()


def test_the_queue_is_bounded_and_shows_each_place(queue, monkeypatch):
    monkeypatch.setattr(jobs, "LONGEST_QUEUE", 3)
    gate = threading.Event()
    first, second, third = (
        queue.submit(jobs.Job(lambda mapper: iter([gate.wait()]), None)) for _ in range(3)
    )
    assert [queue.ahead_of(job) for job in (first, second, third)] == [0, 1, 2]
    with pytest.raises(ValueError, match="queue is full"):
        queue.submit(jobs.Job(iter, None))
    queue.stop(second)
    assert queue.ahead_of(third) == 1
    gate.set()
    assert third.done.wait(30) and (first.state, second.state, third.state) == (True, None, True)


def test_a_search_that_nobody_watches_gives_way(queue):
    left = queue.submit(jobs.Job(lambda run: run(time.sleep, [(600,)]), None, lambda: False))
    assert not left.done.wait(0.5)
    assert queue.submit(jobs.Job(lambda run: iter([1]), None)).done.wait(60)


def test_a_long_fit_can_be_stopped_and_a_dead_worker_is_replaced(queue):
    def job(function, *task):
        return queue.submit(jobs.Job(lambda mapper: mapper(function, [task]), None))

    endless, crash, last = job(time.sleep, 600), job(os._exit, 1), job(os.getpid)
    queue.stop(endless)
    assert last.done.wait(60) and last.state not in (None, os.getpid())
    assert (endless.problem, last.problem) == ("", "") and "broke off" in crash.problem
