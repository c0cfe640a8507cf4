"""The runs that a comparison over many seeds needs, in batches that are remembered.

So a comparison that was interrupted goes on where it was, and more seeds reuse the fewer.
"""

from collections.abc import Iterator
from dataclasses import replace
from threading import Condition
from typing import NamedTuple

from cachetools import LRUCache, cached

from objectives import FUNCTIONS, KnownFunction
from strategies import Strategy
from strategies.analysis.trials import Trials, repeat
from tuning_lab.comparison.settings import CompareSettings

MOST_EVALUATIONS = {"many-seeds": 50_000, "every-function": 10_000}  # seeds × budget
SEEDS_IN_A_BATCH = 10
LARGEST_CACHE = 96 * 2**20  # bytes


class Batch(NamedTuple):
    function: KnownFunction
    strategy: Strategy
    budget: int
    seeds: range
    stop_within: float | None


def size_of(trials: Trials) -> int:
    return trials.best.nbytes + trials.regret.nbytes + 4000


@cached(LRUCache(LARGEST_CACHE, size_of), condition=Condition())
def run_batch(batch: Batch) -> Trials:
    return repeat(batch.function, batch.strategy, batch.budget, batch.seeds, batch.stop_within)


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
    """Raises ValueError if they are too much work."""
    if settings.view == "one-run":
        return []
    check_size(settings)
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


def progress(settings: CompareSettings) -> Iterator[float]:
    """Run the batches, and after each yield the share that is done."""
    work = batches(settings)
    for done, batch in enumerate(work, start=1):
        run_batch(batch)
        yield done / len(work)


def trials(settings: CompareSettings) -> list[list[Trials]]:
    """By function, then by strategy."""
    parts: dict[KnownFunction, dict[Strategy, list[Trials]]] = {}
    for batch in batches(settings):
        row = parts.setdefault(batch.function, {})
        row.setdefault(batch.strategy, []).append(run_batch(batch))
    table = []
    for row in parts.values():
        table.append([Trials.joined(cell) for cell in row.values()])
    return table
