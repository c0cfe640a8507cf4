"""A tuning report as a film."""

import math
from threading import Condition
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np
from cachetools import cached

from objectives import Ordinal
from objectives.dimensions import Interval
from objectives.learning.fitting import with_joblib
from objectives.learning.metrics import METRICS
from objectives.wording import count, listing
from strategies import Run
from tuning_lab.charts.curve import Look, curve_figure
from tuning_lab.charts.points import value_spread
from tuning_lab.charts.truth import Truth
from tuning_lab.narration.captions import NOTHING_YET, captions, result
from tuning_lab.narration.notes import SEPARATOR, notes
from tuning_lab.narration.standings import ONE_SEED, standings
from tuning_lab.narration.table import evaluations_table
from tuning_lab.player.film import Figure, Film
from tuning_lab.player.table import Table
from tuning_lab.tune.hypergrid_chart import hypergrid_figure, ranks
from tuning_lab.tune.panels_chart import has_crosses, panels_figure
from tuning_lab.tune.plan import CURVE_POINTS, Plan
from tuning_lab.tune.report import Report, carry_out
from tuning_lab.tune.settings import TuneSettings
from tuning_lab.tune.wording import verdict

LARGEST_TABLE = 200  # cells


@cached(WeakKeyDictionary[Report, str](), key=lambda report: report, condition=Condition())
def encoded(report: Report) -> str:
    """Once for each report, however many visitors watch it."""
    return film(report).encode()


def finished_film(settings: TuneSettings) -> Film:
    plan = Plan.of(settings)
    plan.check()
    *_, finished = carry_out(plan, with_joblib(None))
    return film(finished)


def film(report: Report) -> Film:
    plan = report.plan
    first = report.runs[0]
    value_name = f"CV {METRICS[plan.study.metric].name}"
    if len(report.runs) > 1:
        lines, note = race_words(report)
        figures = [note] * len(lines)
    else:
        lines = run_captions(first, verdict(report))
        figures = notes(first)
    remarks = cautions(report)
    figures = [SEPARATOR.join(filter(None, [line, *remarks])) for line in figures]
    return Film(
        title=f"{plan.title} on {plan.study.dataset.name}: {first.objective.goal} {value_name}",
        figure=figure(report, value_name),
        captions=lines,
        table=table(report, value_name),
        notes=figures,
    )


def cautions(report: Report) -> list[str]:
    evaluations = report.all_evaluations
    found = []
    unsettled = [each for each in evaluations if not each.converged]
    if unsettled:
        found.append(
            f"In {len(unsettled)} of {len(evaluations)} evaluations a fit did not converge"
        )
    if kind_of_chart(report) == "panels" and has_crosses(report.runs):
        found.append("✕ failed, or is off the scale")
    return found


def table(report: Report, value_name: str) -> Table:
    plain = evaluations_table(report.runs, value_name)
    if kind_of_chart(report) != "hypergrid":
        return plain
    places = ranks(report.runs[0], len(report.runs[0]))
    return plain._replace(
        header=[*plain.header, "rank"],
        rows=[[*row, rank] for row, rank in zip(plain.rows, places, strict=True)],
        shown=[[*row, str(rank)] for row, rank in zip(plain.shown, places, strict=True)],
    )


def run_captions(run: Run, assessment: str) -> list[str]:
    found = result(run, truth=None)
    if run.best is not None:
        equals = [value for value in run.values if math.isclose(value, run.best.value)]
        if len(equals) > 1:
            found += f" It ties with {count(len(equals) - 1, 'other')}."
    lines = captions(run, f"{found} {assessment}")
    if not run.ending:
        lines[-1] = "The search goes on." if run.evaluations else NOTHING_YET
    return lines


def race_words(report: Report) -> tuple[list[str], str]:
    """The captions, and the note under them."""
    spread = max(value_spread(run) for run in report.runs)
    lines = standings(report.runs, spread)
    lines[-1] += " " + verdict(report, subject="the winner")
    if report.winner is None and report.all_evaluations:
        lines[-1] += f"The first cause: {report.all_evaluations[0].failure}"
    if report.searched and not report.stopped:
        return lines, ONE_SEED
    lines[1:] = [f"Unfinished, so not a fair race. {line}" for line in lines[1:]]
    made = listing([f"{run.strategy.name} {len(run)}" for run in report.runs])
    return lines, f"Evaluations made: {made}."


def kind_of_chart(report: Report) -> Literal["curve", "hypergrid", "panels"]:
    space = report.plan.study.space
    if len(report.runs) > 1:
        return "panels"
    if len(space) == 1 and isinstance(space[0], Interval):
        return "curve"
    all_lists = all(isinstance(dimension, Ordinal) for dimension in space)
    return "hypergrid" if all_lists and space.size <= LARGEST_TABLE else "panels"


def figure(report: Report, value_name: str) -> Figure:
    run = report.runs[0]
    match kind_of_chart(report):
        case "curve":
            last = len(run) if run.ending else report.plan.budget
            look = Look(last_iteration=max(last, 1), value_name=value_name)
            return curve_figure(run, true_curve(report), look)
        case "hypergrid":
            return hypergrid_figure(run, value_name)
        case "panels":
            return panels_figure(report.runs, value_name)


def true_curve(report: Report) -> Truth | None:
    """Real validation and training scores, on a fine grid and at the search's own points."""
    if len(report.curve) < CURVE_POINTS:
        return None
    name = report.plan.study.space[0].name
    evaluations = [each for each in (*report.curve, *report.all_evaluations) if not each.failure]
    if not evaluations:
        return None
    scored = sorted((each.point[name], each.value, each.training_score) for each in evaluations)
    x, y, training = np.array(scored).T
    limits = min(y.min(), training.min()), max(y.max(), training.max())
    return Truth(x, y, limits, name="Validation", training=training)
