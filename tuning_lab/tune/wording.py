"""A plan's cost and a report's result, in words."""

from collections.abc import Sequence
from statistics import stdev

from objectives.learning.study import Assessment
from objectives.objective import Outcome
from objectives.wording import count, number
from tuning_lab.tune.plan import Plan
from tuning_lab.tune.report import Report


def duration(seconds: float) -> str:
    if seconds < 10:
        return count(max(round(seconds), 1), "second")
    if seconds < 90:
        return count(10 * round(seconds / 10), "second")
    return count(round(seconds / 60), "minute")


def workload(plan: Plan) -> str:
    """Such as "2 × 3 × 2 × 2 = 24 specifications × 5 folds = 120 fits"."""
    space = plan.study.space
    work = count(plan.specifications, "specification")
    if plan.specifications == space.size and len(space) > 1:
        trees_first = sorted(space, key=lambda dimension: dimension.name != "trees")
        sizes = " × ".join(f"{dimension.size:.0f}" for dimension in trees_first)
        work = f"{sizes} = {work}"
    folds = plan.study.folds
    return f"{work} × {folds} folds = {plan.specifications * folds:,} fits"


def estimate(plan: Plan, cores: int) -> str:
    time = f"{workload(plan)}, about {duration(plan.seconds / cores)}."
    if plan.is_a_hypergrid:
        return time
    each = " each" if len(plan.strategies) > 1 else ""
    return f"{time} The budget is {plan.budget}{each}."


def score(outcome: Outcome) -> str:
    return "failed" if outcome.failure else number(outcome.value, digits=4)


def spread(scores: Sequence[float]) -> str:
    if not scores:
        return ""
    low = number(min(scores), digits=3)
    high = number(max(scores), digits=3)
    return f"σ = {number(stdev(scores), digits=2)}, from {low} to {high}"


def verdict(report: Report, subject: str = "it") -> str:
    """Whether tuning helped; empty until the winner has been assessed."""
    if report.tuned is None or report.untuned is None:
        return ""
    tuned = report.tuned.held_out
    untuned = report.untuned.held_out
    for outcome in (tuned, untuned):
        if outcome.failure:
            return f"On the hold-out set, a fit failed: {outcome.failure}"
    scores = f"On the hold-out set {subject} scores {score(tuned)}"
    if score(tuned) == score(untuned):
        return f"{scores}, the same as the untuned model."
    sign = report.runs[0].objective.sign
    comparison = "better" if sign * tuned.value < sign * untuned.value else "worse"
    return f"{scores}, {comparison} than the untuned model's {score(untuned)}."


def result_row(name: str, assessment: Assessment) -> list[str]:
    folded = assessment.cross_validated
    return [name, score(folded), spread(folded.fold_scores), score(assessment.held_out)]
