"""A strategy that is a plain function: `next_x(xs, ys, rng)` returns the next point, or None."""

import inspect
import math
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Real as Numeric
from typing import Any

import numpy as np

from objectives.dimensions import Integer, Interval, Real
from objectives.space import Array, Point, Space
from objectives.wording import count, listing
from strategies.history import History
from strategies.strategy import Proposal, Proposals, Stop, Strategy

PlainFunction = Callable[[list[Any], list[float], np.random.Generator], Any]


@dataclass(frozen=True, repr=False)
class Plain(Strategy):
    """In one dimension a point is a plain value. In several it is a dict, or a list in order."""

    function: PlainFunction

    def __post_init__(self) -> None:
        try:
            inspect.signature(self.function).bind([], [], None)
        except TypeError:
            raise ValueError(
                f"{self.name} must take three arguments: def {self.name}(xs, ys, rng)."
            ) from None

    @property
    def name(self) -> str:  # type: ignore[override]
        return str(getattr(self.function, "__name__", "next_x")).strip("<>")

    def __repr__(self) -> str:
        return self.name

    def propose(self, history: History) -> Proposals:
        rng = history.rng()
        space = history.space
        xs = [as_given(space.point(unit)) for unit in history.units]  # the starting points
        while True:
            ys = [value_of(loss, history.sign) for loss in history.losses.tolist()]
            answer = self.ask(xs, ys, rng, history)
            if answer is None and not xs:
                raise self.mistake(history, "returned None at once. Is a `return` missing?")
            if answer is None:
                return Stop(f"{self.name} returned None, so the search stops.")
            point = self.read(answer, history)
            unit = self.position(point, history)
            x = as_given(unrounded(point, unit, space))
            if history.tried(unit) and x in xs and not history.noisy:
                raise self.repeat(unit, history)
            xs.append(x)
            yield Proposal(unit, f"{self.name} proposes {history.where(unit)}.")

    def ask(
        self, xs: list[Any], ys: list[float], rng: np.random.Generator, history: History
    ) -> Any:
        try:
            return self.function([copied(x) for x in xs], ys, rng)
        except Exception as error:
            line = line_at_fault(error)
            advice = "" if xs else " At first xs and ys are empty: begin with `if not xs:`."
            cause = f"raised {type(error).__name__}: {str(error).rstrip('.')}.{line}{advice}"
            raise self.mistake(history, cause) from error

    def read(self, answer: Any, history: History) -> Point:
        names = history.space.names
        if isinstance(answer, np.ndarray | np.generic):
            answer = answer.item() if answer.size == 1 else answer.tolist()
        if isinstance(answer, Mapping):
            return dict(answer)
        if len(names) == 1:
            return {names[0]: answer}
        if not isinstance(answer, list | tuple) or len(answer) != len(names):
            needed = f"a list of {count(len(names), 'value')}, for {listing(names)}"
            raise self.mistake(history, f"returned {answer!r}. A point here is {needed}.")
        return dict(zip(names, answer, strict=True))

    def position(self, point: Point, history: History) -> Array:
        if any(isinstance(value, float) and math.isnan(value) for value in point.values()):
            raise self.mistake(history, "returned NaN. Look for 0/0, or for a NaN among the ys.")
        try:
            return history.space.unit(point)
        except ValueError as error:
            cause = f"returned a point that cannot be tried. {error}{remedy(point, history.space)}"
            raise self.mistake(history, cause) from None

    def repeat(self, unit: Array, history: History) -> ValueError:
        cause = (
            f"returned {history.where(unit)}, which was evaluation {history.index(unit) + 1}, "
            "and would give the same value again. Draw again while it is in xs, or return None."
        )
        return self.mistake(history, cause)

    def mistake(self, history: History, cause: str) -> ValueError:
        when = f"For evaluation {len(history) + 1}, with the seed {history.seed}"
        return ValueError(f"{when}, {self.name} {cause}")


def as_strategy(given: object) -> Strategy:
    """Raises ValueError for what is neither a strategy nor a function."""
    if isinstance(given, Strategy):
        return given
    if isinstance(given, type):
        raise ValueError(f"Pass a strategy such as {given.__name__}(), brackets included.")
    if not callable(given):
        raise ValueError("A strategy is one such as GridSearch(), or a function (xs, ys, rng).")
    return Plain(given)


def as_given(point: Point) -> Any:
    first, *others = point.values()
    return point if others else first


def unrounded(point: Point, unit: Array, space: Space) -> Point:
    """A run rounds real numbers. The function gets its own back, so that `x in xs` finds them."""
    reals = [dimension.name for dimension in space if isinstance(dimension, Real)]
    return {**space.point(unit), **{name: float(point[name]) for name in reals}}


def copied(x: Any) -> Any:
    """In case the function changes what it is given."""
    return x.copy() if isinstance(x, dict) else x


def value_of(loss: float, sign: int) -> float:
    return math.nan if math.isinf(loss) else sign * loss


def remedy(point: Point, space: Space) -> str:
    for dimension in space:
        value = point.get(dimension.name)
        if not isinstance(dimension, Interval) or not isinstance(value, Numeric):
            continue
        if not dimension.low <= float(value) <= dimension.high:
            return " Draw again while it is outside."
        if isinstance(dimension, Integer) and float(value) % 1:
            return " Use round()."
    return ""


def line_at_fault(error: Exception) -> str:
    """The last line of the student's own file that was run, rather than one of a library."""
    _, *frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    if not own or not own[-1].line:
        return ""
    return f" That was in line {own[-1].lineno}: `{own[-1].line}`."
