"""The truth about a cheap function, which no strategy gets to see: its range and its optima."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from objectives.space import Array, Space

Loss = Callable[[Array], Array]  # units (n, d) to losses (n,), NaN where undefined


@dataclass(frozen=True)
class Landscape:
    """In losses. Toward a pole, `low` or `high` stops where 98% of the function is covered."""

    low: float
    high: float
    optima: Array  # units (k, d); where the function has a pole instead, its position
    bounded: bool  # whether there is a best value at all

    @property
    def span(self) -> float:
        return self.high - self.low


def survey(loss: Loss, space: Space) -> Landscape:
    """Scan a dense grid, then zoom in on its best places."""
    levels = 20_001 if len(space) == 1 else 301
    units = space.grid([levels] * len(space))
    losses = loss(units)
    if np.isnan(losses).all():
        raise ValueError("This function is undefined everywhere on its range.")
    lower, upper = np.nanpercentile(losses, [2, 98])
    cell = 1 / (levels - 1)

    def gain(units: Array) -> Array:
        return -loss(units)

    peak, worst = zoom(gain, space, units[np.nanargmax(losses)], cell)
    high = upper if is_pole(gain, space, worst) else -peak
    lowest = np.nanmin(losses)
    span = high - lowest

    # A function may reach its best value in several places: try each that comes close.
    places = list[tuple[float, Array]]()
    left = np.flatnonzero(losses <= lowest + 1e-3 * span)
    while len(left) and len(places) < 6:
        start = units[left[np.argmin(losses[left])]]
        places.append(zoom(loss, space, start, cell))
        left = left[np.abs(units[left] - start).max(axis=1) > 0.1]
    places.sort(key=lambda place: place[0])
    low, best = places[0]
    if is_pole(loss, space, best):
        return Landscape(lower, high, best[None], bounded=False)
    optima = np.array([unit for value, unit in places if value <= low + 1e-9 * span])
    return Landscape(0.0 if abs(low) < 1e-12 * (upper - lower) else low, high, optima, bounded=True)


def zoom(loss: Loss, space: Space, center: Array, reach: float) -> tuple[float, Array]:
    """The lowest loss near `center`, and its place."""
    offsets = 4 * space.grid([41] * len(space)) - 2
    offsets = offsets[np.argsort(np.abs(offsets).sum(axis=1))]  # ties stay at the center
    for _ in range(10):
        units = (center + reach * offsets).clip(0, 1)
        losses = loss(units)
        center, reach = units[np.nanargmin(losses)], reach / 10
    return float(np.nanmin(losses)), center


def is_pole(loss: Loss, space: Space, center: Array) -> bool:
    """Closing in on a minimum, the gains shrink. Closing in on a pole, they do not."""
    directions = np.vstack([np.eye(len(space)), -np.eye(len(space))])
    rings = (center + distance * directions for distance in (1e-5, 1e-7, 1e-9))
    far, near, nearest = (
        np.fmin.reduce(loss(ring[((ring >= 0) & (ring <= 1)).all(axis=1)])) for ring in rings
    )
    return bool(near - nearest > max(0.9 * (far - near), 1e-12 * abs(nearest)) and far > near)
