"""A hyperparameter, and the reading of what to try for it: `0.01 to 100`, or `500, 1,000`."""

import math
import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field

from objectives.dimensions import Categorical, Integer, Ordinal, Real
from objectives.learning.datasets import Shape
from objectives.learning.variable_counts import write_out_counts
from objectives.space import Dimension
from objectives.typed_numbers import read_number
from objectives.wording import listing, quoted

LONGEST_TEXT = 200
LONGEST_LIST = 20
ALL_VARIABLES = 0  # as an upper limit: as many as the data set has
NO_LIMIT_WORDS = ("none", "unlimited")

DASH = re.compile("[−–—]")
BETWEEN_OPTIONS = re.compile(",|;| or ")
# A comma with no space beside it is not here, since it may stand inside a number.
BETWEEN_NUMBERS = re.compile(r"(?:,? (?:or|and) |[,;] | ?; ?| ,| )+")
BETWEEN_BOUNDS = re.compile(
    r"""
    [ ]? (?:
        \bto\b | \.{2,3} | … | :
      | (?<![e,;]) (?<![,;][ ]) (?<!^) -   # a dash, unless it is an exponent's or a number's sign
    ) [ ]?
    """,
    re.VERBOSE,
)
POINT_FOR_THOUSANDS = re.compile(r"\d+\.\d{3}")  # 1.000 is a thousand in much of the world
LEADING_ZERO = re.compile(r"0\d")


@dataclass(frozen=True)
class Hyperparameter:
    """Either a number within `limits`, or one of the `options`."""

    name: str
    label: str
    _: KW_ONLY
    default: float | str | None  # in the untuned model, and whenever it is not searched
    suggestion: str  # what to try, as it would be typed
    limits: tuple[float, float] = (0, ALL_VARIABLES)  # it is whole if the lower one is an int
    log: bool = False
    options: Mapping[str, str] = field(default_factory=dict)  # id: label
    classifies: bool | None = None  # if it is for only one kind of target

    def applies_to(self, shape: Shape) -> bool:
        return self.classifies is None or self.classifies == shape.has_classes

    def dimension(self, text: str, shape: Shape) -> Dimension:
        """What the text says to try, or a ValueError that starts with this one's label."""
        try:
            typed = tidy(text)
            if self.options:
                return Categorical(self.name, self.chosen_options(typed))
            return NumberReader(self, variables=shape.columns).dimension(typed)
        except ValueError as error:
            raise ValueError(f"{self.label}: {error}") from None

    def chosen_options(self, typed: str) -> list[str]:
        chosen = {option_id(item) for item in BETWEEN_OPTIONS.split(typed)}
        chosen.discard("")
        unknown = chosen - set(self.options)
        if unknown or not chosen:
            allowed = listing(list(self.options), "or")
            raise ValueError(f"use {allowed}, not {quoted(min(unknown, default=''))}.")
        return [option for option in self.options if option in chosen]


def tidy(text: str) -> str:
    """In lower case, with plain dashes and single spaces, and with no brackets around it."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"that is longer than {LONGEST_TEXT} characters.")
    words = DASH.sub("-", text).lower().split()
    return " ".join(words).strip("[](){} ,;")


def option_id(typed: str) -> str:
    unquoted = typed.strip("'\" ")
    return unquoted.replace(" ", "_").replace("-", "_")


class NumberReader:
    """Reads a range or a list for a numeric hyperparameter, on data with that many variables."""

    def __init__(self, hyperparameter: Hyperparameter, variables: int) -> None:
        self.hyperparameter = hyperparameter
        self.variables = variables
        self.low, self.high = hyperparameter.limits
        if self.high == ALL_VARIABLES:
            self.high = variables
        self.whole = isinstance(self.low, int)

    def dimension(self, typed: str) -> Dimension:
        typed = write_out_counts(typed.removeprefix("from "), self.variables)
        ends = BETWEEN_BOUNDS.split(typed)
        if len(ends) > 1:
            return self.range_between(ends)
        return self.list_of(BETWEEN_NUMBERS.split(typed))

    def range_between(self, ends: list[str]) -> Dimension:
        values = [self.value(end) for end in ends]
        bounds = [value for value in values if value is not None]
        if len(values) != 2 or len(bounds) != 2:
            raise ValueError("give one range of numbers, or a list.")
        low, high = sorted(bounds)
        if low == high:
            return Ordinal(self.hyperparameter.name, [low])
        kind = Integer if self.whole else Real
        return kind(self.hyperparameter.name, low, high, log=self.hyperparameter.log)

    def list_of(self, words: list[str]) -> Ordinal:
        values: set[float | None] = set()
        for word in words:
            values.update(self.values_in(word))
        if len(values) > LONGEST_LIST:
            raise ValueError(f"a list has at most {LONGEST_LIST} values. Try a range.")
        no_limit_last = sorted(values, key=lambda value: math.inf if value is None else value)
        return Ordinal(self.hyperparameter.name, no_limit_last)

    def values_in(self, word: str) -> list[float | None]:
        """A comma with no space after it may part two numbers, or stand inside one."""
        parts = word.split(",")
        if not self.can_read(word):
            return [self.value(part) for part in parts]
        if len(parts) > 1 and all(self.can_stand_alone(part) for part in parts):
            as_list = ", ".join(str(self.value(part)) for part in parts)
            raise ValueError(
                f"{quoted(word)} is ambiguous. Write {self.value(word)}, or {as_list}."
            )
        return [self.value(word)]

    def can_stand_alone(self, part: str) -> bool:
        """Nobody means the 050 of 1,050 as a number of its own."""
        return self.can_read(part) and not LEADING_ZERO.match(part)

    def can_read(self, word: str) -> bool:
        try:
            self.value(word)
        except ValueError:
            return False
        return True

    def value(self, word: str) -> float | None:
        """One number within the limits; or None, where a model may go without a limit."""
        if word in NO_LIMIT_WORDS and self.hyperparameter.default is None:
            return None
        if self.whole and POINT_FOR_THOUSANDS.fullmatch(word):
            raise ValueError(f"{quoted(word)} is ambiguous. Write it without the point.")
        number = read_number(word, decimal_comma=not self.whole, thousands_comma=True)
        if not self.allows(number):
            kind = "a whole number" if self.whole else "a number"
            raise ValueError(
                f"{quoted(word)} is not {kind} from {self.low:,g} to {self.high:,g}. "
                f"Try “{self.hyperparameter.suggestion}”."
            )
        return int(number) if self.whole else number

    def allows(self, number: float) -> bool:
        if self.whole and not number.is_integer():
            return False
        return self.low <= number <= self.high
