"""A tuning report as a film, and its result in words."""

import math
from collections.abc import Sequence
from statistics import stdev

import numpy as np

from objectives.learning.metrics import METRICS
from objectives.learning.study import Assessment
from objectives.objective import Outcome
from objectives.space import Interval, Ordinal
from objectives.wording import count, listing, number
from tuning_lab.charts.curve import curve_figure
from tuning_lab.charts.points import value_spread
from tuning_lab.charts.truth import Truth
from tuning_lab.narration import narration
from tuning_lab.narration.race import standings
from tuning_lab.player.film import Figure, Film
from tuning_lab.tune.hypergrid_chart import hypergrid_figure
from tuning_lab.tune.parallel_chart import parallel_figure
from tuning_lab.tune.plan import CURVE_POINTS, Report

LARGEST_TABLE = 200


def truth(report: Report) -> Truth | None:
    """Real scores, on a fine grid and at the search's own points."""
    if len(report.curve) < CURVE_POINTS:
        return None
    scored = [e for e in (*report.curve, *report.runs[0].evaluations) if not e.failure]
    if not scored:
        return None
    x, y = np.array(sorted((*e.point.values(), e.value) for e in scored)).T
    return Truth(x, y, (y.min(), y.max()), name="True curve", room=0.1)


def figure(report: Report, value_name: str) -> Figure:
    (run, *others), space = report.runs, report.plan.study.space
    if not others and len(space) == 1 and isinstance(space[0], Interval):
        return curve_figure(run, truth(report), value_name, colors=report.plan.budget)
    listed = all(isinstance(dimension, Ordinal) for dimension in space)
    if not others and listed and space.size <= LARGEST_TABLE:
        return hypergrid_figure(run, value_name)
    return parallel_figure(report.runs, value_name)


def score(outcome: Outcome) -> str:
    return "failed" if outcome.failure else number(outcome.value, digits=4)


def spread(scores: Sequence[float]) -> str:
    if not scores:
        return ""
    low, high = (number(end, digits=3) for end in (min(scores), max(scores)))
    return f"σ = {number(stdev(scores), digits=2)}, from {low} to {high}"


def verdict(report: Report, tuned: Assessment, untuned: Assessment) -> str:
    ours, theirs = tuned.held_out, untuned.held_out
    if ours.failure or theirs.failure:
        return f"On the hold-out set, a fit failed: {ours.failure or theirs.failure}"
    if score(ours) == score(theirs):
        return f"On the hold-out set it scores {score(ours)}, the same as the untuned model."
    better = report.runs[0].objective.sign * (ours.value - theirs.value) < 0
    return (
        f"On the hold-out set it scores {score(ours)}, {'better' if better else 'worse'} than "
        f"the untuned model's {score(theirs)}."
    )


def result_rows(tuned: Assessment, untuned: Assessment) -> list[list[str]]:
    rows = [["Model", "Cross-validation", "Over the folds", "Hold-out"]]
    for name, (_, folded, held_out) in {"Tuned": tuned, "Untuned": untuned}.items():
        rows.append([name, score(folded), spread(folded.fold_scores), score(held_out)])
    return rows


def film(report: Report) -> Film:
    plan, (run, *others) = report.plan, report.runs
    value_name = f"CV {METRICS[plan.study.metric].name}"
    ending = (
        verdict(report, report.tuned, report.untuned) if report.tuned and report.untuned else ""
    )
    if others:
        captions = standings(report.runs, max(map(value_spread, report.runs)))
        captions[-1] += " " + ending.replace(" it ", " the winner ", 1)
        note = "This is one seed, which proves nothing."
        if report.stopped or not all(each.ending for each in report.runs):
            had = listing([f"{each.strategy.name} {len(each)}" for each in report.runs])
            captions[1:] = [f"Unfinished, so not a fair race. {line}" for line in captions[1:]]
            note = f"Evaluations made: {had}."
        notes = [note] * len(captions)
    else:
        ties = sum(math.isclose(v, run.best.value) for v in run.values) - 1 if run.best else 0
        tied = f" It ties with {count(ties, 'other')}." * bool(ties)
        captions = narration.captions(run, f"{narration.result(run, None)}{tied} {ending}")
        if not run.ending:
            captions[-1] = "The search goes on." if len(run) else narration.NOTHING_YET
        notes = narration.notes(run)
    title = f"{plan.title} on {plan.study.dataset.name}: {run.objective.goal} {value_name}"
    table = narration.evaluations_table(report.runs, value_name)
    return Film(title, figure(report, value_name), captions, table, notes=notes)
