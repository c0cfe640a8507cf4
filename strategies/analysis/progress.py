"""How well a run is doing after each evaluation. Noise is left out: these are true values."""

import numpy as np

from objectives.space import Array
from strategies.run import Run


def best_so_far(run: Run, length: int) -> Array:
    """The true value at the best observation; held once the run stops, NaN until it has one."""
    values = [
        np.nan if index is None else run.evaluations[index].true_value for index in run.best_indices
    ]
    curve = np.full(length, values[-1])
    curve[: len(run)] = values[1:]
    return curve


def cumulative(run: Run, length: int, baseline: float = 0.0) -> Array:
    """The running total of value − baseline. A failure adds nothing, nor does a stopped run."""
    terms = np.zeros(length)
    for index, evaluation in enumerate(run.evaluations):
        if not evaluation.failure:
            terms[index] = evaluation.true_value - baseline
    return np.cumsum(terms)


def cumulative_regret(run: Run, length: int, optimum: float) -> Array:
    """The running total of how much worse than the optimum each evaluation was."""
    return run.objective.sign * cumulative(run, length, baseline=optimum)
