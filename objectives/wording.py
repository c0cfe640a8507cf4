"""Numbers and lists as they should read in a caption."""

import math
from collections.abc import Sequence

MOST_DIGITS = 15  # that a float can be trusted to hold
SPREAD_DIGITS = 3  # the third digit of a spread is about a hundredth of it
PLAIN_MAGNITUDES = range(-4, 12)  # the powers of ten that are written without an exponent
SMALLEST_PLAIN = 10.0**PLAIN_MAGNITUDES.start
LARGEST_ORDINARY_SPREAD = 1e6  # a larger one says nothing about which values are small
NEGLIGIBLE = 1e-3  # as a share of the spread
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, spread: float = 0.0, digits: int | None = None) -> str:
    """Round for reading, keeping enough digits to resolve a hundredth of `spread`."""
    if not math.isfinite(value):
        return "undefined"
    size = abs(value)
    if size == 0 or is_negligible(size, spread):
        return "0"
    if not digits:
        digits = 3 if size < 1 else 4
    magnitude = math.floor(math.log10(size))
    if 0 < spread < math.inf:
        spread_magnitude = math.floor(math.log10(spread))
        needed = magnitude - spread_magnitude + SPREAD_DIGITS
        digits = min(max(digits, needed), MOST_DIGITS)

    decimals = digits - 1 - magnitude
    if magnitude not in PLAIN_MAGNITUDES:
        text = with_power_of_ten(value, digits)
    elif decimals > 0:
        text = f"{value:,.{decimals}f}".rstrip("0").rstrip(".")
    else:
        text = f"{value:,.0f}"
    return text.replace("-", "−")


def is_negligible(size: float, spread: float) -> bool:
    """Too small to write without an exponent, and lost beside an ordinary spread."""
    is_ordinary = SMALLEST_PLAIN <= spread <= LARGEST_ORDINARY_SPREAD
    return is_ordinary and size < SMALLEST_PLAIN and size < NEGLIGIBLE * spread


def with_power_of_ten(value: float, digits: int) -> str:
    """`9.64 × 10⁻⁵`."""
    factor, exponent = f"{value:.{digits - 1}e}".split("e")
    factor = factor.rstrip("0").rstrip(".")
    return f"{factor} × {power_of_ten(int(exponent))}"


def power_of_ten(exponent: int) -> str:
    return "10" + str(exponent).translate(RAISED)


def count(amount: int, noun: str) -> str:
    """`1 row`, or `1,200 rows`."""
    ending = "" if amount == 1 else "s"
    return f"{amount:,} {noun}{ending}"


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    """`a`, or `a and b`, or `a, b and c`."""
    *others, last = items
    if not others:
        return last
    return f"{', '.join(others)} {conjunction} {last}"


def quoted(text: object, limit: int = 40) -> str:
    """What somebody typed, cut short enough to stand in a message."""
    typed = str(text)
    shown = "".join(character if character.isprintable() else "�" for character in typed[:limit])
    if len(typed) > limit:
        shown += "…"
    return f"“{shown}”"
