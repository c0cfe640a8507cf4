"""A ranked table, which the player shows above the chart."""

from collections.abc import Sequence
from typing import Literal, TypedDict


class RankedRow(TypedDict):
    cells: Sequence[str]
    mark: Literal["", "winner", "optimum"]


class Ranking(TypedDict):
    header: Sequence[str]
    rows: Sequence[Sequence[RankedRow]]  # for each step, from 0
