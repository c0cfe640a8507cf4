"""A hyperparameter, and the reading of what to try for it: `0.01 to 100`, or `500, 1,000`."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from objectives.learning.datasets import Shape
from objectives.space import Categorical, Dimension, Integer, Ordinal, Real
from objectives.wording import listing, quoted

LONGEST_LIST = 20
VARIABLES = re.compile(
    r"(?:(?P<times>\d*\.?\d+)(?P<gap> ?[*×] ?| )?)?(?P<of>√ ?p|sqrt ?\(? ?p ?\)?|(?<![a-z])p\b)"
    r"(?: ?/ ?(?P<over>[1-9]\d?))?(?P<plus> ?[+-] ?\d{1,3})?(?!\.?\d)"
)
RANGE = re.compile(r" ?(?:\bto\b|\.{2,3}|…|:|(?<![e,;])(?<![,;] )(?<!^)-) ?")
SEPARATOR = re.compile(r"(?:,? (?:or|and) |[,;] | ?; ?| ,| )+")


@dataclass(frozen=True)
class Hyperparameter:
    name: str
    label: str
    default: Any  # in the untuned model, and whenever it is not searched
    suggestion: str
    # A number: whole if these are ints. An upper limit of 0 stands for the number of variables.
    limits: tuple[float, float] = (0, 0)
    log: bool = False
    options: Mapping[str, str] = field(default_factory=dict)  # or one of these; id: label
    classifies: bool | None = None  # if it is for only one kind of target

    def dimension(self, text: str, shape: Shape) -> Dimension:
        try:
            if len(text) > 200:
                raise ValueError("that is longer than 200 characters.")
            typed = " ".join(re.sub("[−–—]", "-", text).lower().split()).strip("[](){} ,;")
            if self.options:
                return Categorical(self.name, self.chosen(typed))
            return self.numbers(typed, shape.columns)
        except ValueError as error:
            raise ValueError(f"{self.label}: {error}") from None

    def chosen(self, typed: str) -> list[str]:
        items = {re.sub("[ -]", "_", item.strip("'\" ")) for item in re.split(",|;| or ", typed)}
        if unknown := sorted(items - {*self.options, ""}) or not items - {""} and [""]:
            raise ValueError(f"use {listing(list(self.options), 'or')}, not {quoted(unknown[0])}.")
        return [option for option in self.options if option in items]

    def numbers(self, typed: str, columns: int) -> Dimension:
        def in_variables(match: re.Match[str]) -> str:
            if match["gap"] == " ":
                raise ValueError(f"{quoted(match[0])} is ambiguous. Put a * or a comma in it.")
            base = columns if match["of"] == "p" else math.isqrt(columns)
            scaled = base * float(match["times"] or 1) / int(match["over"] or 1)
            return str(int(scaled) + int((match["plus"] or "0").replace(" ", "")))

        low, high = self.limits[0], self.limits[1] or columns
        typed = VARIABLES.sub(in_variables, typed.removeprefix("from "))
        if len(ends := RANGE.split(typed)) > 1:
            bounds = [self.number(end, low, high) for end in ends]
            if len(bounds) > 2 or None in bounds:
                raise ValueError("give one range of numbers, or a list.")
            kind = Integer if isinstance(low, int) else Real
            first, last = sorted(bounds)
            if first == last:
                return Ordinal(self.name, [first])
            return kind(self.name, first, last, self.log)
        values = {v for word in SEPARATOR.split(typed) for v in self.readings(word, low, high)}
        if len(values) > LONGEST_LIST:
            raise ValueError(f"a list has at most {LONGEST_LIST} values. Try a range.")
        return Ordinal(self.name, sorted(values, key=lambda v: math.inf if v is None else v))

    def readings(self, word: str, low: float, high: float) -> list[Any]:
        """A comma with no space after it may part two numbers, or stand inside one."""
        parts = word.split(",")
        try:
            one = self.number(word, low, high)
        except ValueError:
            return [self.number(part, low, high) for part in parts]
        try:
            several = [self.number(part, low, high) for part in parts]
        except ValueError:
            return [one]
        if len(parts) > 1 and not any(re.match(r"0\d", part) for part in parts):
            raise ValueError(
                f"{quoted(word)} is ambiguous. Write {one}, or {', '.join(map(str, several))}."
            )
        return [one]

    def number(self, word: str, low: float, high: float) -> Any:
        if word in ("none", "unlimited") and self.default is None:
            return None
        whole = isinstance(low, int)
        if whole and re.fullmatch(r"\d+\.\d{3}", word):
            raise ValueError(f"{quoted(word)} is ambiguous. Write it without the point.")
        grouped = re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", word)
        try:
            value = float(word.replace(",", "" if grouped else "," if whole else "."))
        except ValueError:
            value = math.nan
        if not low <= value <= high or (whole and value % 1):
            kind = f"a {'whole ' * whole}number from {low:,g} to {high:,g}"
            raise ValueError(f"{quoted(word)} is not {kind}. Try “{self.suggestion}”.")
        return int(value) if whole else value
