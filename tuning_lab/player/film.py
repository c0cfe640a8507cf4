"""A film is everything that the player shows: one Plotly figure, some of whose values vary.

A value can vary by step, by theme or by the size of the screen. Python works out every variant;
the player only picks among them (browser/film.js). browser/types/film.d.ts declares the encoding.
"""

import base64
import csv
import io
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Spec = dict[str, Any]  # a Plotly trace or layout
LAST = -1
NOTHING = [None]  # Plotly hides a trace with no points for good, so an empty one has a gap instead
FORMULA_SIGNS = ("=", "+", "-", "@")

# Single precision has about 7 digits, and a narrower range than double precision.
SMALLEST_SINGLE = 1e-20
LARGEST_SINGLE = 1e30
LARGEST_SIZE_TO_SPREAD = 1000


@dataclass(eq=False)
class Track:
    """A value that varies."""

    by: Literal["step", "theme", "size"]
    values: Sequence[Any]
    counts: Sequence[int] | None = None


def by_step(values: Sequence[Any]) -> Track:
    return Track("step", values)


def growing(values: Sequence[Any], counts: Sequence[int]) -> Track:
    """At step k, the first `counts[k]` of the values."""
    return Track("step", values, list(counts))


def by_theme(light: Any, dark: Any) -> Track:
    return Track("theme", (light, dark))


def by_size(phone: Any, laptop: Any, large: Any = None) -> Track:
    if large is None:
        large = laptop
    return Track("size", (phone, laptop, large))


class Figure(NamedTuple):
    data: list[Spec]
    layout: Spec
    phone_height: int = 460


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Any]]  # exact values, for the CSV
    shown: Sequence[Sequence[str]]  # the same, rounded for reading
    steps: Sequence[int]  # the step at which each row appears

    def csv(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text)
        for row in [self.header, *self.rows]:
            writer.writerow([csv_cell(value) for value in row])
        return text.getvalue()


def csv_cell(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_SIGNS):
        return f"'{value}"  # or a spreadsheet would run it
    if isinstance(value, float) and math.isnan(value):
        return ""
    return value


@dataclass(frozen=True)
class Film:
    title: str
    figure: Figure
    captions: Sequence[str]  # one for each step, from 0
    table: Table
    opening: int = LAST
    notes: Sequence[str] = field(default_factory=list)  # a line of figures under each caption

    def encode(self) -> str:
        """As JSON. Each track is written once, and the figure refers to it by its number."""
        tracks = tracks_in(self.figure)
        film = {
            "title": self.title,
            "figure": {
                "data": self.figure.data,
                "layout": self.figure.layout,
                "phone_height": self.figure.phone_height,
            },
            "captions": self.captions,
            "table": {
                "title": self.table.title,
                "header": self.table.header,
                "csv": self.table.csv(),
                "rows": self.table.shown,
                "steps": self.table.steps,
            },
            "opening": self.opening,
            "notes": self.notes,
            "tracks": [
                {"by": track.by, "values": track.values, "counts": track.counts} for track in tracks
            ],
        }
        convert = partial(to_json, tracks=tracks)
        return json.dumps(film, default=convert, allow_nan=False, separators=(",", ":"))


def tracks_in(figure: Figure) -> list[Track]:
    """Each once, in the order in which they first appear."""
    tracks: list[Track] = []

    def visit(part: object) -> None:
        if isinstance(part, dict):
            for item in part.values():
                visit(item)
        elif isinstance(part, (list, tuple)):
            for item in part:
                visit(item)
        elif isinstance(part, Track) and part not in tracks:
            tracks.append(part)

    visit(figure.data)
    visit(figure.layout)
    return tracks


def to_json(value: Track | NDArray[Any] | np.generic, tracks: list[Track]) -> object:
    """What to write for a value that JSON has no form for."""
    if isinstance(value, Track):
        return {"track": tracks.index(value)}
    if isinstance(value, np.ndarray):
        return packed(value)
    return value.item()


def packed(array: NDArray[Any]) -> Spec:
    """An array in base64, which is shorter than its digits and quicker to read."""
    kind = number_kind(array)
    little_endian = array.astype(f"<{kind}")
    return {
        "packed": kind,
        "data": base64.b64encode(little_endian.tobytes()).decode(),
        "columns": array.shape[1] if array.ndim == 2 else 0,
    }


def number_kind(array: NDArray[Any]) -> Literal["u1", "f4", "f8"]:
    """Bytes stay bytes. The rest are in single precision, unless that would blur a curve."""
    if array.dtype == np.uint8:
        return "u1"
    # Unlike nanmin and nanmax, these give no warning when every value is NaN.
    low = np.fmin.reduce(array, axis=None)
    high = np.fmax.reduce(array, axis=None)
    size = max(abs(low), abs(high))
    keeps_its_shape = size < LARGEST_SIZE_TO_SPREAD * (high - low)
    if keeps_its_shape and SMALLEST_SINGLE < size < LARGEST_SINGLE:
        return "f4"
    return "f8"
