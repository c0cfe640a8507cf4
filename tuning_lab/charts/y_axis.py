"""The vertical axis of a 1-D chart: which values it shows, and where the others are drawn."""

import math
from collections.abc import Mapping, Sequence

from strategies import Run
from tuning_lab.charts.limits import Limits, clamped, contains, padded
from tuning_lab.charts.truth import Truth

# Room is a share of the span between the limits.
PLAIN_ROOM = 0.08  # around a truth with no band
MARKER_ROOM = 0.04  # beyond the next point's marker
LEAST_ROOM = 0.05  # with less than this, growing limits grow
FRESH_ROOM = 0.3  # what they have after growing

NOISE_SIGMAS = 2.5
MOST_STRIDES = 2


def fixed_limits(run: Run, truth: Truth, marker_heights: Sequence[float] = ()) -> Limits:
    """Room for the truth, the noise and the band; more if the marker needs it, within reason."""
    noise = NOISE_SIGMAS * run.objective.noise
    low = truth.limits[0] - noise
    high = truth.limits[1] + noise
    if not marker_heights:
        return padded(low, high, below=PLAIN_ROOM, above=PLAIN_ROOM)

    low, high = padded(low, high, below=truth.room, above=truth.room)
    span = high - low
    below = in_strides((low - min(marker_heights)) / span, stride=truth.room)
    above = in_strides((max(marker_heights) - high) / span, stride=truth.room)
    return padded(low, high, below=below, above=above)


def in_strides(overshoot: float, stride: float) -> float:
    """Room comes in whole strides, so that the axis mostly stays put while a lecturer moves κ."""
    strides = math.ceil((overshoot + MARKER_ROOM) / stride)
    return stride * clamped(strides, (0, MOST_STRIDES))


def growing_limits(run: Run, marker_heights: Mapping[int, float]) -> list[Limits]:
    """With the function hidden, each step's range comes from what has been seen by then."""
    values = dict(enumerate(run.values, start=1))
    seen: set[float] = set()
    limits: list[Limits] = []
    for step in range(len(run) + 1):
        for height in (values.get(step), marker_heights.get(step)):
            if height is not None and not math.isnan(height):
                seen.add(height)
        low = min(seen, default=0.0)
        high = max(seen, default=0.0)
        needed = padded(low, high, below=LEAST_ROOM, above=LEAST_ROOM)
        # Until two values differ the limits are a guess, which is not worth keeping.
        if len(seen) > 2 and contains(limits[-1], needed):
            limits.append(limits[-1])
        else:
            limits.append(padded(low, high, below=FRESH_ROOM, above=FRESH_ROOM))
    return limits


def evaluation_heights(run: Run, limits: Sequence[Limits]) -> list[float]:
    """Where each evaluation is drawn, given the limits at the step when it appears.

    Failures, and points near a pole, sit at the edge.
    """
    minimizing = run.objective.sign > 0
    heights = []
    for evaluation, (low, high) in zip(run.evaluations, limits, strict=True):
        if evaluation.failure:
            heights.append(high if minimizing else low)
        else:
            heights.append(clamped(evaluation.value, (low, high)))
    return heights
