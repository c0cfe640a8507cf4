"""Where the table lies in a file: its separator, its header and its end."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from objectives.wording import count, quoted

MOST_ROWS = 200_000
MOST_COLUMNS = 500
SEPARATORS = ("\t", ";", ",", "|")  # on a tie the comma loses, since it may be a decimal one
SAMPLE = 200  # records from which the separator and the header are judged
MOST_OTHER_LINES = 2 * MOST_ROWS  # empty ones, and notes
SUMMARY = re.compile(r"(grand )?(total|sum|mean|average)s?:?", re.IGNORECASE)


class Record(NamedTuple):
    """One line, or several if a quoted cell runs over them."""

    line: int  # where it ends, from 1
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def reach(self) -> int:
        """The number of cells up to the last that is filled."""
        reach = len(self.cells)
        while reach > 0 and not self.cells[reach - 1].strip():
            reach -= 1
        return reach


class Layout(NamedTuple):
    separator: str
    width: int  # the most cells in any record
    columns: int
    header: int  # its place among the records, from 0
    end: int  # the place after the last row
    lines: list[int]  # of each record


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


def find_layout(text: str) -> Layout:
    """Raises ValueError, naming the cause."""
    start = text[: SAMPLE * MOST_COLUMNS * 20]
    samples = {each: sample_of(start, each) for each in SEPARATORS}
    separator = max(SEPARATORS, key=lambda each: usual_width(samples[each])[1])
    width, _ = usual_width(samples[separator])
    if width < 2:
        raise ValueError("It has no two columns that a comma, a semicolon or a tab parts.")
    header = find_header(samples[separator], width)
    return measure(text, separator, header)


def sample_of(start: str, separator: str) -> list[Record]:
    filled = (record for record in records(start, separator, strict=False) if record.reach)
    return list(islice(filled, SAMPLE))


def usual_width(sample: list[Record]) -> tuple[int, int]:
    """The commonest number of cells, and how many records have it. The later wins a tie."""
    widths = Counter(len(record.cells) for record in reversed(sample) if record.filled > 1)
    return widths.most_common(1)[0] if widths else (1, 0)


def find_header(sample: list[Record], width: int) -> Record:
    """The first record that is about as full as the fullest. A title or a note is not."""
    fullest = max(record.filled for record in sample if len(record.cells) == width)
    least = max(fullest // 2 + 1, 2)
    if fullest <= 4:  # then only the column of row names may go without a name
        least = max(fullest - 1, 2)
    for record, following in zip(sample, [*sample[1:], sample[-1]], strict=True):
        lacks_a_name = record.reach < following.reach and following.filled == fullest
        is_a_note = lacks_a_name and record.filled <= 2
        if record.filled >= least and not is_a_note:
            return record
    return sample[0]


def measure(text: str, separator: str, header: Record) -> Layout:
    """Go through the whole file, and check that every row has the header's columns."""
    columns = header.reach
    if columns > MOST_COLUMNS:
        raise ValueError(f"It has {columns:,} columns, and the limit is {MOST_COLUMNS}.")
    lines = []
    width = 0
    rows = 0
    last = header
    note = None
    for record in records(text, separator):
        lines.append(record.line)
        width = max(width, len(record.cells))
        check_size(rows, len(lines), width)
        if record.line <= header.line or record.reach == 0:
            continue
        if record.reach == 1 and (len(record.cells) < columns or is_prose(record.cells[0])):
            note = note or record  # it is a footnote, unless a row follows it
            continue
        check_row(note if note and len(note.cells) < columns else record, header)
        note = None
        last = record
        rows += 1

    check_size(rows, len(lines), width)
    if rows == 0:
        raise ValueError("It has a header, but no rows under it.")
    if SUMMARY.fullmatch(last.cells[0].strip()):
        raise ValueError(f"Line {last.line:,} looks like a total, not like a row. Delete it.")
    end = lines.index(last.line) + 1
    return Layout(separator, width, columns, lines.index(header.line), end, lines)


def is_prose(cell: str) -> bool:
    return " " in cell.strip()


def check_size(rows: int, lines: int, width: int) -> None:
    if rows > MOST_ROWS or lines > MOST_ROWS + MOST_OTHER_LINES:
        raise ValueError(f"It has over {MOST_ROWS:,} rows, which is the limit.")
    if width > MOST_COLUMNS + 1:  # a line may end in a separator
        raise ValueError(f"A line has {width:,} cells, and the limit is {MOST_COLUMNS} columns.")


def check_row(record: Record, header: Record) -> None:
    if record.reach > header.reach or len(record.cells) < header.reach:
        cells = count(max(record.reach, min(len(record.cells), header.reach)), "cell")
        raise ValueError(
            f"Line {record.line:,} has {cells}, and the header in line {header.line:,} names "
            f"{header.reach}. It begins with {quoted(record.cells[0])}. Every column needs a name, "
            "and a cell with a separator in it needs quotation marks."
        )
