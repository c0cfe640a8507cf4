"""The points among which Bayesian optimization chooses."""

import numpy as np
from numpy.typing import NDArray

from objectives.space import FINE, Array
from strategies.history import History

CANDIDATES = FINE
NEAR_THE_BEST = int(0.3 * CANDIDATES)
LOG_SPREADS = (-2.7, -0.7)  # how near: from 0.002 to 0.2 of each range


def draw_candidates(history: History) -> Array:
    """A line or a small space is covered whole. Otherwise: random points, some near the best."""
    space = history.space
    if len(space) == 1 or space.size <= CANDIDATES:
        return space.fine_grid
    rng = history.rng(len(history))
    units = rng.random((CANDIDATES, len(space)))

    best = history.units[history.losses.argmin()]
    spreads = 10 ** rng.uniform(*LOG_SPREADS, size=(NEAR_THE_BEST, 1))
    offsets = spreads * rng.standard_normal((NEAR_THE_BEST, len(space)))
    units[:NEAR_THE_BEST] = (best + offsets).clip(0, 1)
    return space.snap(units)


def near_failures(history: History, candidates: Array) -> NDArray[np.bool_]:
    """The candidates whose nearest evaluation failed, unless there is nowhere else to go."""
    none = np.zeros(len(candidates), bool)
    if history.failures == 0:
        return none
    features = history.space.features
    offsets = features(candidates)[:, None] - features(history.units)
    nearest = (offsets**2).sum(axis=2).argmin(axis=1)
    avoided: NDArray[np.bool_] = np.isinf(history.losses[nearest])
    if all(history.tried(unit) for unit in candidates[~avoided]):
        return none
    return avoided
