"""Search spaces.

Strategies see every dimension as the interval [0, 1], laid along its own scale. A position in
that cube is a *unit*; the same position in natural values, by name, is a *point*.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Real as Numeric
from typing import Any

import numpy as np
from numpy.typing import NDArray

from objectives.wording import number

Array = NDArray[np.float64]
Point = dict[str, Any]
FINE = 1001


@dataclass(frozen=True)
class Dimension(ABC):
    name: str

    @property
    @abstractmethod
    def size(self) -> float:
        """How many values there are."""

    @abstractmethod
    def value(self, unit: float) -> Any:
        """The natural value at a position in [0, 1]."""

    @abstractmethod
    def unit(self, value: Any) -> float:
        """The position of a natural value; a ValueError if there is none."""

    @abstractmethod
    def snap(self, units: Array) -> Array:
        """Move each position to that of the value it stands for."""

    @abstractmethod
    def neighbors(self, unit: float, step: float) -> list[float]:
        """The positions one step away."""

    def levels(self, count: int) -> Array:
        """Evenly spaced positions, both ends included; the middle if there is only one."""
        return self.snap(np.linspace(0, 1, count) if count > 1 else np.array([0.5]))

    def features(self, units: Array) -> Array:
        """Columns in which distance means dissimilarity, for a kernel."""
        return units[:, None]

    def show(self, value: Any) -> str:
        return str(value)


@dataclass(frozen=True)
class Interval(Dimension):
    """What real and integer ranges share: bounds, and a linear or a log scale."""

    low: float
    high: float
    log: bool = False

    def __post_init__(self) -> None:
        if not all(isinstance(end, Numeric) and abs(end) < 1e100 for end in (self.low, self.high)):
            raise ValueError(f"The bounds of {self.name} must be finite numbers.")
        if self.high - self.low <= 1e-6 * max(abs(self.low), abs(self.high)):
            raise ValueError(f"The upper bound of {self.name} must be clearly above the lower one.")
        if self.log and self.low <= 0:
            raise ValueError(f"{self.name} is on a log scale, so its bounds must be above 0.")

    @property
    def edges(self) -> tuple[float, float]:
        return self.low, self.high

    def stretch(self, unit: Any) -> Any:
        """From [0, 1] to the range, unrounded; for a number or an array."""
        low, high = self.edges
        return low * (high / low) ** unit if self.log else low + (high - low) * unit

    def shrink(self, value: Any) -> Any:
        low, high = self.edges
        if self.log:
            return np.log(value / low) / math.log(high / low)
        return (value - low) / (high - low)

    def unit(self, value: Any) -> float:
        if not (isinstance(value, (float, Numeric)) and self.low <= float(value) <= self.high):
            raise ValueError(
                f"{self.name} must be a number from {self.show(self.low)} to "
                f"{self.show(self.high)}, not {value}."
            )
        return float(self.shrink(value))


@dataclass(frozen=True)
class Real(Interval):
    @property
    def size(self) -> float:
        return math.inf

    def value(self, unit: float) -> float:
        if not 0 < unit < 1:
            return float(self.low if unit <= 0 else self.high)
        # Twelve digits of the range: 0.3 rather than 0.30000000000000004.
        exact = self.stretch(unit)
        digits = 12 - math.floor(math.log10(exact if self.log else self.high - self.low))
        return float(min(max(round(exact, digits), self.low), self.high))

    def snap(self, units: Array) -> Array:
        return units

    def neighbors(self, unit: float, step: float) -> list[float]:
        return [max(unit - step, 0.0), min(unit + step, 1.0)]

    def show(self, value: Any) -> str:
        return number(value, 0 if self.log else (self.high - self.low) / 10, digits=3)


@dataclass(frozen=True)
class Integer(Interval):
    def __post_init__(self) -> None:
        super().__post_init__()
        if self.low % 1 or self.high % 1:
            raise ValueError(f"The bounds of {self.name} must be whole numbers.")

    @property
    def size(self) -> float:
        return self.high - self.low + 1

    @property
    def edges(self) -> tuple[float, float]:
        # Half a step of room at each end makes the ends as likely as their neighbors.
        return self.low - 0.5, self.high + 0.5

    def value(self, unit: float) -> int:
        return int(min(max(round(self.stretch(unit)), self.low), self.high))

    def unit(self, value: Any) -> float:
        position = super().unit(value)
        if value % 1:
            raise ValueError(f"{self.name} must be a whole number, not {value}.")
        return position

    def snap(self, units: Array) -> Array:
        return np.asarray(self.shrink(np.rint(self.stretch(units)).clip(self.low, self.high)))

    def levels(self, count: int) -> Array:
        if count == 1:
            return super().levels(1)
        spaced = (np.geomspace if self.log else np.linspace)(self.low, self.high, count)
        # A log scale crowds the low end, where rounding would make levels coincide.
        return np.asarray(self.shrink(np.maximum(np.rint(spaced), self.low + np.arange(count))))

    def neighbors(self, unit: float, step: float) -> list[float]:
        here = self.value(unit)
        below = max(min(self.value(unit - step), here - 1), self.low)
        above = min(max(self.value(unit + step), here + 1), self.high)
        return [self.unit(below), self.unit(above)]

    def show(self, value: Any) -> str:
        return f"{value:,.0f}"


@dataclass(frozen=True)
class Ordinal(Dimension):
    """A list of values whose order matters. Each owns an equal share of [0, 1]."""

    values: Sequence[Any]

    def __post_init__(self) -> None:
        plain = tuple(v.item() if isinstance(v, np.generic) else v for v in self.values)
        object.__setattr__(self, "values", plain)
        if not plain or len(set(map(repr, plain))) < len(plain):
            raise ValueError(f"{self.name} needs at least one value, and no value twice.")

    @property
    def size(self) -> int:
        return len(self.values)

    def index(self, unit: float) -> int:
        return min(max(int(unit * self.size), 0), self.size - 1)

    def value(self, unit: float) -> Any:
        return self.values[self.index(unit)]

    def unit(self, value: Any) -> float:
        if value not in self.values:
            raise ValueError(f"{self.name} must be one of {list(self.values)}, not {value!r}.")
        return (self.values.index(value) + 0.5) / self.size

    def snap(self, units: Array) -> Array:
        return np.asarray((np.floor(units * self.size).clip(0, self.size - 1) + 0.5) / self.size)

    def levels(self, count: int) -> Array:
        if count == 1:
            return super().levels(1)
        return (np.rint(np.linspace(0, self.size - 1, count)) + 0.5) / self.size

    def neighbors(self, unit: float, step: float) -> list[float]:
        reach = max(round(step * self.size), 1) / self.size
        return list(self.snap(np.array([unit - reach, unit + reach])))


@dataclass(frozen=True)
class Categorical(Ordinal):
    """A list of values with no order: each is equally far from all the others."""

    def neighbors(self, unit: float, step: float) -> list[float]:
        return list(self.levels(self.size))

    def features(self, units: Array) -> Array:
        one_hot = np.floor(units * self.size)[:, None] == np.arange(self.size)
        return np.asarray(one_hot / math.sqrt(2))


class Space(tuple[Dimension, ...]):
    """A tuple of dimensions: `Space([Real("alpha", 0.01, 100, log=True), ...])`."""

    def __new__(cls, dimensions: Sequence[Dimension]) -> "Space":
        listed = isinstance(dimensions, Sequence)
        if not (listed and all(isinstance(each, Dimension) for each in dimensions)):
            raise ValueError('A space is a list of dimensions, such as [Real("x", 0, 10)].')
        return super().__new__(cls, dimensions)

    def __init__(self, dimensions: Sequence[Dimension]) -> None:
        if not self or len({dimension.name for dimension in self}) < len(self):
            raise ValueError("A space needs at least one dimension, each with its own name.")
        self.size = math.prod(dimension.size for dimension in self)

    def point(self, unit: Array) -> Point:
        return {d.name: d.value(u) for d, u in zip(self, unit.tolist(), strict=True)}

    def unit(self, point: Mapping[str, Any]) -> Array:
        names = [dimension.name for dimension in self]
        if not isinstance(point, Mapping) or set(point) != set(names):
            raise ValueError(f"A point is a dict with the keys {names}, not {point!r}.")
        return np.array([dimension.unit(point[dimension.name]) for dimension in self])

    def snap(self, units: Array) -> Array:
        return np.column_stack([d.snap(units[:, i]) for i, d in enumerate(self)])

    def features(self, units: Array) -> Array:
        return np.concatenate([d.features(units[:, i]) for i, d in enumerate(self)], axis=1)

    def grid(self, counts: Sequence[int]) -> Array:
        """Every combination of `counts[i]` levels of dimension i; the last varies fastest."""
        levels = [dimension.levels(n) for dimension, n in zip(self, counts, strict=True)]
        return np.stack(np.meshgrid(*levels, indexing="ij"), axis=-1).reshape(-1, len(self))

    @cached_property
    def fine_grid(self) -> Array:
        """Every value of each dimension, or 1,001 of them."""
        return self.grid([int(min(dimension.size, FINE)) for dimension in self])

    def neighbors(self, unit: Array, step: float) -> Iterator[Array]:
        """The positions that differ from `unit` by one step along one dimension."""
        for i, dimension in enumerate(self):
            for position in dimension.neighbors(float(unit[i]), step):
                if abs(position - unit[i]) > 1e-9:
                    neighbor = unit.copy()
                    neighbor[i] = position
                    yield neighbor

    def show(self, point: Mapping[str, Any]) -> str:
        return ", ".join(f"{d.name} = {d.show(point[d.name])}" for d in self)
