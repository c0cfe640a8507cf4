"""The runs that a comparison over many seeds needs, in batches that are remembered.

So a comparison that was interrupted goes on where it was, and more seeds reuse the fewer.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import starmap
from typing import Any, NamedTuple

from objectives import FUNCTIONS, KnownFunction
from strategies import Strategy
from strategies.analysis.trials import Trials, repeat
from tuning_lab.comparison.settings import CompareSettings
from tuning_lab.work.memo import Memo

MOST_EVALUATIONS = {"many-seeds": 50_000, "every-function": 10_000}  # seeds × budget
SEEDS_IN_A_BATCH = 10

TrialsTable = list[list[Trials]]  # by function, then by strategy
Mapper = Callable[[Callable[..., Trials], Iterable[tuple[Any, ...]]], Iterator[Trials]]


class Batch(NamedTuple):
    """The arguments of `repeat`."""

    function: KnownFunction
    strategy: Strategy
    budget: int
    seeds: range
    stop_within: float | None


def size_of(trials: Trials) -> int:
    return trials.best.nbytes + trials.regret.nbytes + 4000


REMEMBERED = Memo(megabytes=96, size_of=size_of)


def functions(settings: CompareSettings) -> list[KnownFunction]:
    chosen = settings.curve()
    if settings.view != "every-function":
        return [chosen]
    rows = [
        replace(settings, function=key, goal=function.goal).curve()
        for key, function in FUNCTIONS.items()
    ]
    if settings.function not in FUNCTIONS and chosen.optimum is not None:
        rows.append(chosen)
    return rows


def batches(settings: CompareSettings) -> list[Batch]:
    # The table of every function shows only whether a run found the optimum, so it may end there.
    stop_within = settings.tolerance_share if settings.view == "every-function" else None
    rows = functions(settings)
    found = []
    for first in range(0, settings.seeds, SEEDS_IN_A_BATCH):
        seeds = range(first, min(first + SEEDS_IN_A_BATCH, settings.seeds))
        for function in rows:
            for strategy in settings.contenders:
                found.append(Batch(function, strategy, settings.budget, seeds, stop_within))
    return found


def check_size(settings: CompareSettings) -> None:
    evaluations = settings.seeds * settings.budget
    most = MOST_EVALUATIONS[settings.view]
    if evaluations > most:
        raise ValueError(
            f"Seeds × budget is {evaluations:,}, and the limit is {most:,}. "
            f"With this budget, use at most {most // settings.budget:,} seeds."
        )


def trials(
    settings: CompareSettings,
    mapper: Mapper = starmap,
    report: Callable[[float], None] = lambda share: None,
) -> TrialsTable:
    """`mapper` runs the batches, anywhere it likes. `report` is told the share that is done."""
    work = batches(settings)
    results = run_batches(work, mapper, report)
    parts: dict[KnownFunction, dict[Strategy, list[Trials]]] = {}
    for batch in work:
        row = parts.setdefault(batch.function, {})
        row.setdefault(batch.strategy, []).append(results[batch])
    table = []
    for row in parts.values():
        table.append([Trials.joined(cell) for cell in row.values()])
    return table


def run_batches(
    work: list[Batch], mapper: Mapper, report: Callable[[float], None]
) -> dict[Batch, Trials]:
    results: dict[Batch, Trials] = {}
    asked = deque[Batch]()

    def missing() -> Iterator[Batch]:
        """Looked up as late as can be, since another comparison may run the same batch first."""
        for batch in work:
            known = REMEMBERED.get(batch)
            if known is None:
                asked.append(batch)
                yield batch
            else:
                results[batch] = known

    for result in mapper(repeat, missing()):
        batch = asked.popleft()
        results[batch] = result
        REMEMBERED.put(batch, result)
        report(len(results) / len(work))
    return results
