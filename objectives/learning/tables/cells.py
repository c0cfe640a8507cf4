"""From a file to cells, and from cells to values. The script for a winner carries this code."""

from typing import BinaryIO

import pandas as pd

GAPS = ["", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "\\n", "?", ".", "--", "–", "—"]
GAPS_AMONG_NUMBERS = [*GAPS, "-", "none", "missing", "#div/0!", "#value!", "#num!"]
DECORATION = "[ \u00a0\u202f'’$€£¥%]"


def read_cells(source: str | BinaryIO, encoding: str, separator: str, width: int) -> pd.DataFrame:
    """Every line of the file, as text."""
    cells = pd.read_csv(
        source,
        encoding=encoding,
        sep=separator,
        header=None,
        names=range(width),
        dtype=str,
        na_filter=False,
        skip_blank_lines=False,
        skipinitialspace=True,
    )
    return pd.DataFrame({position: cells[position].str.strip() for position in cells})


def body_of(cells: pd.DataFrame, header: int, end: int) -> pd.DataFrame:
    """The rows under the header, less those that are empty or repeat it."""
    rows = cells.iloc[header + 1 : end]
    is_empty = rows.isin(["", "-"]).all(axis=1)
    is_a_header = (rows == cells.iloc[header]).all(axis=1)
    return rows[~is_empty & ~is_a_header]


def as_text(cells: pd.Series) -> pd.Series:
    is_gap = cells.str.lower().isin(GAPS)
    if not (cells == "+").any():  # beside a plus, a minus is a value
        is_gap |= cells == "-"
    return cells.str.replace("\u00a0", " ").mask(is_gap)


def as_numbers(cells: pd.Series, decimal: str) -> pd.Series:
    thousands = "," if decimal == "." else "."
    written = cells.mask(cells.str.lower().isin(GAPS_AMONG_NUMBERS))
    digits = written.str.replace(DECORATION, "", regex=True).str.replace(thousands, "")
    numbers = digits.str.replace(decimal, ".").str.replace("−", "-").astype(float)
    return numbers.mask(cells.str.endswith("%"), numbers / 100)
