"""A setting is declared once. Its check, its widget and its place in a link follow from that."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from numbers import Real
from typing import Any

from objectives.wording import listing, quoted

# Positions and distances are set on a ruler from 0 to 10 laid along each dimension. For the
# functions on [0, 10] that is simply x; anywhere else, 1 is a tenth of the range.
RULER = 10


@dataclass(frozen=True)
class Setting(ABC):
    label: str
    default: Any
    _: KW_ONLY
    help: str = ""
    fold: str = ""  # the folded section that its widget is in; empty to keep it in view
    needs: tuple[Any, ...] = ()  # another setting's name, then the values with which this applies

    @abstractmethod
    def check(self, value: Any) -> Any:
        """The value in its plain form, or a ValueError that says what is allowed."""

    def parse(self, text: str) -> Any:
        return self.check(text.strip())

    def format(self, value: Any) -> str:
        return str(value)

    def field(self) -> Any:
        """Declare this setting as a field of a strategy."""
        return field(default=self.default, metadata={"setting": self})

    def applies(self, values: Mapping[str, Any]) -> bool:
        return not self.needs or values[self.needs[0]] in self.needs[1:]


@dataclass(frozen=True)
class Number(Setting):
    """Whole if its step is an int. Optional if its default is None."""

    low: float
    high: float
    step: float = 1
    blank: str = ""  # what leaving it empty means

    def check(self, value: Any) -> Any:
        if value is None and self.default is None:
            return None
        whole = isinstance(self.step, int)
        numeric = isinstance(value, Real) and not isinstance(value, bool)
        if not (numeric and self.low <= value <= self.high) or (whole and value % 1):
            raise ValueError(
                f"{self.label} must be a {'whole ' * whole}number from {self.low:,} to "
                f"{self.high:,}, not {quoted(value)}."
            )
        return int(value) if whole else float(value)

    def parse(self, text: str) -> Any:
        typed = text.strip().replace("−", "-")
        if self.high < 1000:  # so a comma cannot be a thousands separator
            typed = typed.replace(",", ".")
        elif re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+", typed):
            typed = typed.replace(",", "")
        try:
            return self.check(float(typed) if typed else None)
        except ValueError:
            return self.check(text)  # refuses, quoting the text as it was typed

    def format(self, value: Any) -> str:
        return "" if value is None else repr(value).removesuffix(".0")


@dataclass(frozen=True)
class Choice(Setting):
    options: Mapping[str, str]  # stable id: label

    def check(self, value: Any) -> Any:
        if not isinstance(value, str) or value not in self.options:
            allowed = listing(list(self.options), "or")
            raise ValueError(f"{self.label} must be {allowed}, not {quoted(value)}.")
        return value

    def parse(self, text: str) -> Any:
        return self.check(re.sub(r"[\s_]+", "-", text.strip().lower()))


@dataclass(frozen=True)
class Switch(Setting):
    def check(self, value: Any) -> Any:
        if not isinstance(value, bool):
            raise ValueError(f"{self.label} must be on or off, not {quoted(value)}.")
        return value

    def parse(self, text: str) -> Any:
        words = dict.fromkeys(("on", "true", "yes", "1"), True)
        words |= dict.fromkeys(("off", "false", "no", "0"), False)
        return self.check(words.get(text.strip().lower(), text))

    def format(self, value: Any) -> str:
        return "on" if value else "off"


@dataclass(frozen=True)
class Text(Setting):
    """Text that is read later, so that a mistake in it can stay in its box."""

    def check(self, value: Any) -> Any:
        if len(value) > 5000:
            raise ValueError(f"{self.label} is too long: {len(value):,} characters.")
        return value
