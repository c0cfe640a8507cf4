"""How well a run is doing after each evaluation. Noise is left out: these are true values."""

import math

import numpy as np

from objectives.space import Array
from strategies.run import Run


def best_so_far(run: Run, length: int) -> Array:
    """The true value at the best observation; held once the run stops, NaN until it has one."""
    values = [math.nan if i is None else run.evaluations[i].true_value for i in run.best_indices]
    return np.array(values[1:] + values[-1:] * (length - len(run)))


def cumulative(run: Run, length: int, baseline: float = 0.0) -> Array:
    """The running total of value − baseline. A failure adds nothing, nor does a stopped run."""
    gains = np.zeros(length)
    gains[: len(run)] = [0 if e.failure else e.true_value - baseline for e in run.evaluations]
    return np.cumsum(gains)


def cumulative_regret(run: Run, length: int, optimum: float) -> Array:
    """The running total of how much worse than the optimum each evaluation was."""
    return run.objective.sign * cumulative(run, length, optimum)
