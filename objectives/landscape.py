"""The truth about a cheap function, which no strategy gets to see: its range and its optima."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from objectives.read_only import make_read_only
from objectives.space import Array, Space

Loss = Callable[[Array], Array]  # units (n, d) to losses (n,), NaN where undefined

# Scanning: how many levels each dimension gets.
LINE_LEVELS = 20_001
SURFACE_LEVELS = 301
TYPICAL_PERCENTILES = (2, 98)

# Comparing losses, in shares of their range.
NEARLY_BEST = 1e-3
TIED = 1e-9
ROUNDING_ERROR = 1e-12

MOST_OPTIMA = 6
SEPARATION = 0.1  # in units: places that are closer than this count as one

ZOOMS = 10
ZOOM_FACTOR = 10
ZOOM_LEVELS = 41

POLE_DISTANCES = (1e-5, 1e-7, 1e-9)  # in units
POLE_GAIN = 0.9  # toward a pole, a step gains more than this share of what the one before did


@dataclass(frozen=True)
class Landscape:
    """In losses. Toward a pole, `low` or `high` stops where 98% of the function is covered."""

    low: float
    high: float
    optima: Array  # units (k, d); where the function has a pole instead, its position
    bounded: bool  # whether there is a best value at all

    def __post_init__(self) -> None:
        make_read_only(self.optima)

    @property
    def span(self) -> float:
        return self.high - self.low


class Place(NamedTuple):
    loss: float
    unit: Array


class Scan(NamedTuple):
    """The losses on a dense grid."""

    units: Array
    losses: Array
    spacing: float


def survey(loss: Loss, space: Space) -> Landscape:
    """Scan a dense grid, then zoom in on its worst and its best places."""
    scan = scan_grid(loss, space)
    typical_low, typical_high = np.nanpercentile(scan.losses, TYPICAL_PERCENTILES)

    high = highest_loss(loss, space, scan)
    if high is None:
        high = typical_high
    span = high - np.nanmin(scan.losses)

    places = best_places(loss, space, scan, margin=NEARLY_BEST * span)
    best = places[0]
    if is_pole(loss, space, best.unit):
        return Landscape(typical_low, high, np.array([best.unit]), bounded=False)

    optima = [place.unit for place in places if place.loss <= best.loss + TIED * span]
    is_zero = abs(best.loss) < ROUNDING_ERROR * (typical_high - typical_low)
    low = 0.0 if is_zero else best.loss
    return Landscape(low, high, np.array(optima), bounded=True)


def scan_grid(loss: Loss, space: Space) -> Scan:
    levels = LINE_LEVELS if len(space) == 1 else SURFACE_LEVELS
    units = space.grid([levels] * len(space))
    losses = loss(units)
    if np.isnan(losses).all():
        raise ValueError("This function is undefined everywhere on its range.")
    return Scan(units, losses, spacing=1 / (levels - 1))


def highest_loss(loss: Loss, space: Space, scan: Scan) -> float | None:
    """None if the loss rises to a pole."""

    def upside_down(units: Array) -> Array:
        return -loss(units)

    start = scan.units[np.nanargmax(scan.losses)]
    worst = zoom(upside_down, space, start, reach=scan.spacing)
    if is_pole(upside_down, space, worst.unit):
        return None
    return -worst.loss


def best_places(loss: Loss, space: Space, scan: Scan, margin: float) -> list[Place]:
    """A function may reach its best value in several places: try each that comes close."""
    places: list[Place] = []
    untried = np.flatnonzero(scan.losses <= np.nanmin(scan.losses) + margin)
    while len(untried) > 0 and len(places) < MOST_OPTIMA:
        lowest = untried[np.argmin(scan.losses[untried])]
        start = scan.units[lowest]
        places.append(zoom(loss, space, start, reach=scan.spacing))
        distances = np.abs(scan.units[untried] - start).max(axis=1)
        untried = untried[distances > SEPARATION]
    return sorted(places, key=lambda place: place.loss)


def zoom(loss: Loss, space: Space, center: Array, reach: float) -> Place:
    """The lowest place near `center`, found on finer and finer grids."""
    offsets = 4 * space.grid([ZOOM_LEVELS] * len(space)) - 2  # from −2 to 2
    nearest_first = np.argsort(np.abs(offsets).sum(axis=1))  # so that ties stay at the center
    offsets = offsets[nearest_first]
    for _ in range(ZOOMS):
        units = (center + reach * offsets).clip(0, 1)
        losses = loss(units)
        center = units[np.nanargmin(losses)]
        reach /= ZOOM_FACTOR
    return Place(float(np.nanmin(losses)), center)


def is_pole(loss: Loss, space: Space, center: Array) -> bool:
    """Closing in on a minimum, the gains shrink. Closing in on a pole, they do not."""
    far, near, nearest = (lowest_around(loss, space, center, each) for each in POLE_DISTANCES)
    first_gain = far - near
    second_gain = near - nearest
    keeps_gaining = first_gain > 0 and second_gain > POLE_GAIN * first_gain
    return keeps_gaining and second_gain > ROUNDING_ERROR * abs(nearest)


def lowest_around(loss: Loss, space: Space, center: Array, distance: float) -> float:
    """The lowest loss at `distance` from `center` along any axis; NaN if all are undefined."""
    axes = np.eye(len(space))
    ring = center + distance * np.vstack([axes, -axes])
    inside = ((ring >= 0) & (ring <= 1)).all(axis=1)
    return float(np.fmin.reduce(loss(ring[inside])))
