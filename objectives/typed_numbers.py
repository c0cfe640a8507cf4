"""Numbers as people type them: `1,000`, `0,5`, `−3` or `1e-4`."""

import math
import re

GROUPED_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")


def read_number(text: str, *, decimal_comma: bool, thousands_comma: bool) -> float:
    """The number, or NaN if the text is none. Where a comma could be either, it parts thousands."""
    typed = text.strip().replace("−", "-")
    if thousands_comma and GROUPED_IN_THOUSANDS.fullmatch(typed):
        typed = typed.replace(",", "")
    elif decimal_comma:
        typed = typed.replace(",", ".")
    try:
        return float(typed)
    except ValueError:
        return math.nan
