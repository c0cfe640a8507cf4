"""Numbers and lists as they should read in a caption."""

import math
from collections.abc import Sequence


def number(value: float, spread: float = 0.0, digits: int = 0) -> str:
    """Round for reading, keeping enough digits to resolve a hundredth of `spread`."""
    if not math.isfinite(value):
        return "undefined"
    size = abs(value)
    if size == 0:
        return "0"
    digits = digits or (3 if size < 1 else 4)
    magnitude = math.floor(math.log10(size))
    if 0 < spread < math.inf:
        digits = min(max(digits, magnitude - math.floor(math.log10(spread)) + 3), 15)
    if -5 < magnitude < 12:
        text = f"{value:,.{max(digits - 1 - magnitude, 0)}f}"
        text = text.rstrip("0").rstrip(".") if "." in text else text
    else:
        text = f"{value:.{digits}g}"
    return text.replace("-", "−")


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}" + ("" if amount == 1 else "s")


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def quoted(text: object, limit: int = 40) -> str:
    """What somebody typed, cut short enough to stand in a message."""
    typed = "".join(c if c.isprintable() else "�" for c in str(text)[: limit + 1])
    return f"“{typed[:limit]}…”" if len(typed) > limit else f"“{typed}”"
