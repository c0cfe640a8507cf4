"""Reading a CSV or TSV file as people really save it, or saying why that cannot be done."""

import io
import unicodedata
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd
from bs4 import UnicodeDammit

from objectives.learning.tables.cells import as_numbers, as_text, body_of, read_cells
from objectives.learning.tables.columns import MOST_CATEGORIES, Column, column_of
from objectives.learning.tables.layout import Layout, find_layout
from objectives.learning.tables.numerals import (
    ANY_NUMBER,
    DECIMAL_MARKS,
    Numerals,
    files_mark,
    mark_of,
    numerals_of,
)
from objectives.wording import quoted

MOST_MEGABYTES = 50
ENCODINGS = ("utf-8", "windows-1252")  # unless a byte order mark names another


@dataclass(frozen=True, eq=False)
class Reading:
    table: pd.DataFrame
    columns: Sequence[Column]
    encoding: str
    layout: Layout
    remarks: Sequence[str]  # on what may not be as its author meant


def read_table(path: str | PathLike[str], decimal: str | None = None) -> pd.DataFrame:
    """The table in a CSV or TSV file. Numbers are floats, and a gap is NaN.

    `decimal` is "." or ",". It is needed only if nothing in the file says what 1,234 means.
    """
    file = Path(path)
    try:
        check_size(file.stat().st_size)
        reading = read_bytes(file.read_bytes(), decimal)
    except OSError as error:
        raise ValueError(f"{quoted(file.name)} cannot be opened: {error.strerror}.") from None
    except ValueError as error:
        raise type(error)(f"{quoted(file.name)} cannot be read. {error}") from None
    for remark in reading.remarks:
        warnings.warn(remark, stacklevel=2)
    return reading.table


def check_size(size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise ValueError(f"It has {size / 2**20:,.1f} MB, and the limit is {MOST_MEGABYTES}.")


def read_bytes(data: bytes, decimal: str | None = None) -> Reading:
    """Raises ValueError, with a cause that can follow the file's name."""
    check_size(len(data))
    if decimal not in (None, *DECIMAL_MARKS):
        raise ValueError('The decimal mark is "." or ",".')
    decoded = UnicodeDammit(data, user_encodings=ENCODINGS)
    text = decoded.unicode_markup or ""
    if "\0" in text:
        raise ValueError("It is no text file. In a spreadsheet, choose Save As, and then CSV.")
    if not text.strip():
        raise ValueError("It is empty.")

    encoding = str(decoded.original_encoding)
    layout = find_layout(text)
    cells = read_cells(io.BytesIO(data), encoding, layout.separator, layout.width)
    if len(cells) != len(layout.lines):
        raise ValueError("Its quotation marks leave it unclear where some of its rows end.")
    names = names_of(list(cells.iloc[layout.header, : layout.columns]))
    body = body_of(cells, layout.header, layout.end)
    return with_types(body, names, encoding, layout, decimal)


def names_of(header: Sequence[str]) -> list[str]:
    """Each column gets a name of its own."""
    names: list[str] = []
    for position, written in enumerate(header, start=1):
        name = " ".join(written.split()) or f"column {position}"
        while name in names:
            name += f" (column {position})"
        names.append(name)
    return names


def with_types(
    body: pd.DataFrame, names: Sequence[str], encoding: str, layout: Layout, decimal: str | None
) -> Reading:
    numerals = [numerals_of(body[position]) for position in range(len(names))]
    check_header(names, numerals, body, layout)
    usual = decimal or files_mark(numerals)

    values = {}
    columns = []
    remarks = []
    for position, (name, found) in enumerate(zip(names, numerals, strict=True)):
        cells = body[position]
        mark = mark_of(found, cells, usual, layout) if found.marks else None
        values[name] = as_text(cells) if mark is None else as_numbers(cells, mark)
        stray = ""
        if found.strays:
            stray = f"{quoted(cells[found.strays[0]])} in line {layout.lines[found.strays[0]]:,}"
            remarks.append(f"The column {quoted(name)} is read as text, because of {stray}.")
        if mark is None:
            remarks += about_spellings(name, values[name])
        columns.append(column_of(name, position, values[name], mark, stray))
    table = pd.DataFrame(values).reset_index(drop=True)
    return Reading(table, columns, encoding, layout._replace(lines=[]), remarks)


def about_spellings(name: str, values: pd.Series) -> list[str]:
    """“Male” and “male” are probably one value, but “Aa” and “AA” may be two. So it only asks."""
    different = values.dropna().unique()
    if len(different) > MOST_CATEGORIES:
        return []
    seen: dict[str, str] = {}
    for value in different:
        twin = seen.setdefault(unicodedata.normalize("NFKC", value).casefold().rstrip("."), value)
        if twin != value:
            both = f"{quoted(twin)} and {quoted(value)}"
            return [f"In the column {quoted(name)}, {both} are read as two different values."]
    return []


def check_header(
    names: Sequence[str], numerals: Sequence[Numerals], body: pd.DataFrame, layout: Layout
) -> None:
    """A file with no header would lose a row, and one with two would lose its numbers."""
    if body.empty:
        raise ValueError("It has a header, but no rows under it.")
    line = layout.lines[layout.header]
    first = body.index[0]
    only_the_first_is_text = any(list(each.strays) == [first] for each in numerals)
    if only_the_first_is_text and not body.loc[first].str.fullmatch(ANY_NUMBER).any():
        raise ValueError(
            f"Lines {line:,} and {layout.lines[first]:,} both look like headers. Keep only one."
        )
    over_numbers = [name for name, each in zip(names, numerals, strict=True) if each.marks]
    if are_values(over_numbers):
        raise ValueError(f"Line {line:,} has numbers, not names. Begin the table with a header.")


def are_values(names: Sequence[str]) -> bool:
    """Whether they are all numbers. Years, or 0, 1, 2 and so on, are names all the same."""
    written = pd.Series([name.partition(" (column ")[0] for name in names], dtype=str)
    if not numerals_of(written).marks:
        return False
    if len(names) < 2 or not written.str.fullmatch("[0-9]+").all():
        return True
    return not (written.astype(float).diff().dropna() == 1).all()
