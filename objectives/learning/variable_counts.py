"""Counts that are typed in terms of p, the number of variables: `p/3`, `2√p` or `sqrt(p) - 1`."""

import math
import re

from objectives.wording import quoted

IN_TERMS_OF_P = re.compile(
    r"""
    (?: (?P<times> \d*\.?\d+ ) (?P<gap> [ ]?[*×][ ]? | [ ] )? )?   # 2, 2* or 0.5
    (?P<base> √[ ]?p | sqrt[ ]?\(?[ ]?p[ ]?\)? | (?<![a-z])p\b )   # √p, sqrt(p) or p
    (?: [ ]?/[ ]? (?P<over> [1-9]\d? ) )?                          # /3
    (?P<plus> [ ]?[+-][ ]? \d{1,3} )?                              # + 1 or - 1
    (?! \.?\d )                                                    # and not half of a number
    """,
    re.VERBOSE,
)


def write_out_counts(text: str, variables: int) -> str:
    """With 30 variables, `√p to p/2` becomes `5 to 15`. Each count is rounded down."""
    return IN_TERMS_OF_P.sub(lambda match: str(count_of(match, variables)), text)


def count_of(match: re.Match[str], variables: int) -> int:
    if match["gap"] == " ":  # a product, or a list of two?
        raise ValueError(f"{quoted(match[0])} is ambiguous. Put a * or a comma in it.")
    count: float = variables if match["base"] == "p" else math.isqrt(variables)
    if match["times"]:
        count *= float(match["times"])
    if match["over"]:
        count /= int(match["over"])
    if match["plus"]:
        return int(count) + int(match["plus"].replace(" ", ""))
    return int(count)
