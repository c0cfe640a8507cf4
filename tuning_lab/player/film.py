"""A film is everything that the player shows: one Plotly figure, some of whose values vary.

A value can vary by step, by theme or by the size of the screen. Python works out every variant;
the player only picks among them (assets/player/film.js).
"""

import base64
import csv
import io
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

Spec = dict[str, Any]  # a Plotly trace or layout
LAST = -1
NOTHING = [None]  # Plotly hides a trace with no points for good, so an empty one has a gap instead


@dataclass(eq=False)
class Track:
    by: str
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
    return Track("size", (phone, laptop, laptop if large is None else large))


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
        def cell(value: Any) -> Any:
            if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
                return f"'{value}"  # or a spreadsheet would run it
            return "" if isinstance(value, float) and math.isnan(value) else value

        text = io.StringIO()
        csv.writer(text).writerows(map(cell, row) for row in [self.header, *self.rows])
        return text.getvalue()


@dataclass(frozen=True)
class Film:
    title: str
    figure: Figure
    captions: Sequence[str]  # one for each step, from 0
    table: Table
    opening: int = LAST
    notes: Sequence[str] = field(default_factory=list)  # a line of figures under each caption

    def encode(self) -> str:
        tracks: dict[Track, int] = {}

        def plain(value: Any) -> Any:
            if isinstance(value, Track):
                return {"track": tracks.setdefault(value, len(tracks))}
            return packed(value) if isinstance(value, np.ndarray) else value.item()

        def dump(value: Any) -> str:
            return json.dumps(value, default=plain, allow_nan=False, separators=(",", ":"))

        table = {"title": self.table.title, "header": self.table.header, "csv": self.table.csv()}
        body = dump(
            {
                **vars(self),
                "figure": self.figure._asdict(),
                "table": {**table, "rows": self.table.shown, "steps": self.table.steps},
            }
        )
        return f'{body[:-1]},"tracks":{dump([vars(track) for track in tracks])}}}'


def packed(array: np.ndarray[Any, Any]) -> Spec:
    """Base64. Single precision, unless that would blur a curve with a large offset or size."""
    kind = "u1"
    if array.dtype != np.uint8:
        low, high = np.fmin.reduce(array, None), np.fmax.reduce(array, None)
        size = max(abs(low), abs(high))
        kind = "f4" if 1e-20 < size < min(1e30, 1000 * (high - low)) else "f8"
    data = base64.b64encode(array.astype(f"<{kind}").tobytes()).decode()
    return {"packed": kind, "data": data, "columns": array.shape[1] if array.ndim == 2 else 0}
