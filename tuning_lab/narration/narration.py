"""A run in words and in a table."""

from collections.abc import Sequence
from typing import Any

from objectives import KnownFunction
from objectives.space import Real
from objectives.wording import number
from strategies import Run
from strategies.models.posterior import Posterior
from tuning_lab.charts.points import value_spread
from tuning_lab.player.film import Table

NOTHING_YET = "Nothing has been evaluated yet."
ALL_FAILED = "Every evaluation failed, so there is no result."


def captions(run: Run, verdict: str) -> list[str]:
    """Why each point comes next; at the last step, why the search ended and how it did."""
    lines = [*(evaluation.reason for evaluation in run.evaluations), f"{run.ending} {verdict}"]
    for step, evaluation in enumerate(run.evaluations, start=1):
        if evaluation.failure:
            lines[step] = f"Evaluation {step} failed: {evaluation.failure[:120]}. {lines[step]}"
    return [line.strip() for line in lines]


def result(run: Run, truth: KnownFunction | None) -> str:
    """The best evaluation, beside the true optimum unless that is hidden."""
    if run.best is None:
        return ALL_FAILED if len(run) else ""
    best, space = run.best, run.objective.space
    spread = truth.landscape.span if truth else value_spread(run)
    found = "Best observed" if run.objective.noise else "Best found"
    found += f": {number(best.value, spread)} at {space.show(best.point)}"
    if truth is None:
        return f"{found}."
    if truth.noise:
        found += f", where the true value is {number(best.true_value, spread)}"
    extreme = "minimum" if truth.sign > 0 else "maximum"
    where = space.show(space.point(truth.landscape.optima[0]))
    if truth.optimum is None:
        return f"{found}. There is no true {extreme}: f is unbounded near {where}."
    also = " and elsewhere" if len(truth.landscape.optima) > 1 else ""
    return f"{found}. The true {extreme} is {number(truth.optimum.value, spread)} at {where}{also}."


def notes(run: Run, hidden: bool = False) -> list[str]:
    """The running figures: the best so far, and the length scales of the model."""
    lines, space = [], run.objective.space
    for leader, evidence in zip(run.best_indices, run.evidence, strict=True):
        parts = []
        if leader is not None:
            best = run.evaluations[leader]
            spread = abs(best.value - run.values[0]) if leader else 0
            label = "Best observed" if run.objective.noise else "Best so far"
            where = f" at {space.show(best.point)}" if len(space) < 3 else ""
            parts.append(f"{label}: {number(best.value, spread)}{where}")
            if run.objective.noise and not hidden:
                parts.append(f"true value there: {number(best.true_value, spread)}")
        if isinstance(evidence, Posterior) and len(space) < 3:
            parts += model_notes(run, evidence)
        lines.append("  ·  ".join(parts))
    return lines


def model_notes(run: Run, model: Posterior) -> list[str]:
    axes = [axis for axis in run.objective.space if isinstance(axis, Real) and not axis.log]
    if len(axes) < len(run.objective.space):
        return []
    how = "set" if getattr(run.strategy, "length_scale", None) else "fitted"
    scales = [
        number(scale * (axis.high - axis.low), digits=3) + f" along {axis.name}" * (len(axes) > 1)
        for axis, scale in zip(axes, model.gp.length_scales, strict=True)
    ]
    parts = [f"length scale ({how}): {', '.join(scales)}"]
    if run.objective.noise:
        deviation = model.gp.scale * (model.gp.noise * model.gp.signal_variance) ** 0.5
        parts.append(f"noise (fitted): {number(deviation, digits=2)}")
    return parts


def evaluations_table(
    runs: Sequence[Run], value_name: str = "value", hidden: bool = False
) -> Table:
    space, noisy = runs[0].objective.space, runs[0].objective.noise and not hidden
    folds = max((len(e.fold_scores) for run in runs for e in run.evaluations), default=0)
    header = ["iteration", "strategy", *(dimension.name for dimension in space), value_name]
    header += ["true value"] * bool(noisy) + [f"fold {i + 1}" for i in range(folds)] + ["note"]
    rows, shown, steps = list[list[Any]](), list[list[str]](), list[int]()
    for run in runs:
        spread = value_spread(run)
        for step, e in enumerate(run.evaluations, start=1):
            values = [e.value, *[e.true_value] * bool(noisy), *(e.fold_scores or [e.value] * folds)]
            name, note = run.strategy.name, f"failed: {e.failure}" if e.failure else e.role
            rows.append([step, name, *e.point.values(), *values, note])
            point = [dimension.show(e.point[dimension.name]) for dimension in space]
            rounded = ["" if e.failure else number(value, spread) for value in values]
            shown.append([str(step), name, *point, *rounded, note])
            steps.append(step)
    return Table("Table of evaluations", header, rows, shown, steps)
