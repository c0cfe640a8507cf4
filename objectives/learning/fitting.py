"""Fitting models on folds, and never twice where two fits are certain to be the same."""

import math
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import joblib
from sklearn.base import BaseEstimator

from objectives.learning.folds import Fold
from objectives.learning.identity import Lineage, lineage
from objectives.learning.memory import FitKey, Memory
from objectives.learning.tasks import Orders, Result, Task, fit

# Calls a function with each tuple of arguments, anywhere it likes, and yields the results in order.
Mapper = Callable[[Callable[..., Any], Iterable[tuple[Any, ...]]], Iterator[Any]]
# Only sizes within this factor share a task, or the results would all come last.
TIER_FACTOR = 3


def fits_of(
    models: Sequence[BaseEstimator],
    folds: Sequence[Fold],
    orders: Orders,
    mapper: Mapper,
    memory: Memory,
) -> Iterator[list[Result]]:
    """For each model in turn, its results on every fold. Later ones are worked on ahead."""
    lineages = [lineage(model) for model in models]
    keys_by_model = [[key_of(each, fold, orders) for fold in folds] for each in lineages]
    # A copy, because the memory may forget a fit before its model's turn comes.
    known = memory.recall(key for keys in keys_by_model for key in keys)

    planned = plan_tasks(models, lineages, folds, orders, known)
    finished = carry_out(planned, mapper, memory)
    for keys in keys_by_model:
        while not all(key in known for key in keys):
            known.update(next(finished))
        yield [known[key] for key in keys]
    next(finished, None)  # lets the mapper see that it is done


def key_of(model: Lineage, fold: Fold, orders: Orders) -> FitKey:
    # Only a fit that may be remembered needs a hash of its data.
    fold_key = fold.key if model.is_certain else id(fold)
    return FitKey(model.family, model.size, fold_key, orders.with_training)


def plan_tasks(
    models: Sequence[BaseEstimator],
    lineages: Sequence[Lineage],
    folds: Sequence[Fold],
    orders: Orders,
    known: Container[FitKey],
) -> dict[FitKey, Task]:
    """The tasks for every fit not yet known, in the order in which they are needed.

    Each is under the key of its fits, with its tier in place of their sizes.
    """
    smallest = smallest_sizes(lineages)
    tasks: dict[FitKey, Task] = {}
    for model, kind in zip(models, lineages, strict=True):
        tier = size_tier(kind.size, smallest[kind.family])
        for fold in folds:
            key = key_of(kind, fold, orders)
            if key in known:
                continue
            new_task = Task(model, [], fold, orders, is_remembered=kind.is_certain)
            task = tasks.setdefault(key._replace(size=tier), new_task)
            task.sizes[:] = sorted({*task.sizes, kind.size})
    return tasks


def smallest_sizes(lineages: Sequence[Lineage]) -> dict[Hashable, int]:
    smallest: dict[Hashable, int] = {}
    for family, size, _ in lineages:
        smallest[family] = min(size, smallest.get(family, size))
    return smallest


def size_tier(size: int, smallest: int) -> int:
    if size == 0:
        return 0
    return int(math.log(size / smallest, TIER_FACTOR))


def carry_out(
    tasks: dict[FitKey, Task], mapper: Mapper, memory: Memory
) -> Iterator[dict[FitKey, Result]]:
    """The fits that each task has made, as it finishes."""
    answers = mapper(fit, [(task,) for task in tasks.values()])
    for (key, task), results in zip(tasks.items(), answers, strict=True):
        keys = [key._replace(size=size) for size in task.sizes]
        made = dict(zip(keys, results, strict=True))
        if task.is_remembered:
            memory.remember(made)
        yield made


def with_joblib(n_jobs: int | None) -> Mapper:
    return partial(map_with_joblib, n_jobs)  # unlike a local function, this can be pickled


def map_with_joblib(
    n_jobs: int | None, function: Callable[..., Any], tasks: Iterable[tuple[Any, ...]]
) -> Iterator[Any]:
    parallel = joblib.Parallel(n_jobs, return_as="generator")
    yield from parallel(joblib.delayed(function)(*task) for task in tasks)
