"""A file's lines, split into cells."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

NUMBER_LIKE = re.compile(r"[-+−$€£]?[.,]?\d[\d.,]*(e[-+]?\d+)?%?", re.IGNORECASE)


class Record(NamedTuple):
    """One line, or several if a quoted cell runs over them."""

    line: int  # where it ends, from 1
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)

    @property
    def has_numbers(self) -> bool:
        return any(NUMBER_LIKE.fullmatch(cell.strip()) for cell in self.cells)

    @property
    def reach(self) -> int:
        """The number of cells up to the last that is filled."""
        reach = len(self.cells)
        while reach > 0 and not self.cells[reach - 1].strip():
            reach -= 1
        return reach


def records(text: str, separator: str, strict: bool = True) -> Iterator[Record]:
    file = io.StringIO(text, newline="")
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=strict)
    last = 0
    try:
        for cells in reader:
            last = reader.line_num
            yield Record(last, cells)
    except csv.Error:
        if strict:
            raise ValueError(
                f'From line {last + 1:,} on, a quotation mark (") is not closed where its cell '
                'ends. Inside a quoted cell, write it twice ("").'
            ) from None
