"""The first few points of a model-based search, taken before there is a model."""

from collections.abc import Iterator

import numpy as np

from strategies.history import History, identity
from strategies.settings import Number
from strategies.strategy import Proposal

WARMUP = Number(
    "Warm-up points", 5, 1, 30, help="Spread-out points tried before there is a model.", fold="more"
)


def warm_up(history: History, size: int) -> Iterator[Proposal | list[Proposal]]:
    """A Latin hypercube: cut each dimension into `size` slices, and put one point in each.

    The points share one random offset within their slices, so no two crowd together.
    """
    rng, shape = history.rng(), (size, len(history.space))
    slices, offset = rng.random(shape).argsort(axis=0), rng.random(shape[1])
    design = history.space.snap((slices + offset) / size)
    fresh = {identity(unit): unit for unit in design if not history.tried(unit)}
    why = "Warm-up points are spread evenly, to give the model something to learn from."
    yield [
        Proposal(
            unit, f"Warm-up point {i} of {size} is {history.where(unit)}. {why}", role="warm-up"
        )
        for i, unit in zip(range(len(history) + 1, size + 1), fresh.values(), strict=False)
    ]
    while len(history) < size or np.isinf(history.losses).all():
        unit = next(history.untried_random_units())
        reason = (
            f"There is too little to learn from yet, so {history.where(unit)} is drawn at random."
        )
        yield Proposal(unit, reason, role="warm-up")
