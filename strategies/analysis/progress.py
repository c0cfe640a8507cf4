"""How well a run is doing after each evaluation. Noise is left out: these are true values.

A run that has stopped goes on using its best point, as a team would once it has tuned its model.
"""

import math

import numpy as np

from objectives.space import Array
from strategies.run import Run


def best_so_far(run: Run, length: int) -> Array:
    """The true value at the best observation; NaN until there is one."""
    values = [
        np.nan if index is None else run.evaluations[index].true_value for index in run.best_indices
    ]
    curve = np.full(length, values[-1])
    curve[: len(run)] = values[1:]
    return curve


def values_in_use(run: Run, length: int) -> Array:
    """The true value of each evaluation, and then that of the best point. NaN for a failure."""
    best = run.best
    values = np.full(length, math.nan if best is None else best.true_value)
    values[: len(run)] = [evaluation.true_value for evaluation in run.evaluations]
    return values


def cumulative(run: Run, length: int, baseline: float = 0.0) -> Array:
    """The running total of value − baseline. A failure adds nothing."""
    return np.nancumsum(values_in_use(run, length) - baseline)


def cumulative_regret(run: Run, length: int, optimum: float) -> Array:
    """The running total of how much worse than the optimum each evaluation was."""
    return run.objective.sign * cumulative(run, length, baseline=optimum)
