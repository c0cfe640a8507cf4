"""Fitting models on folds, never twice.

What is remembered is a model's predictions for a fold, not its score, so any metric can use them.
"""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import joblib
from cachetools import LRUCache
from sklearn.base import BaseEstimator

from objectives.learning.folds import Fold
from objectives.learning.identity import Lineage, lineage
from objectives.learning.tasks import FitKey, Outputs, Task, fit, plan_tasks
from objectives.objective import Outcome

# Calls a function with each tuple of arguments, anywhere it likes, and yields the results in order.
Mapper = Callable[[Callable[..., Any], Iterable[tuple[Any, ...]]], Iterator[Any]]

MEMORY_BYTES = 256 * 2**20
ENTRY_BYTES = 4000  # roughly, for a key and the objects around the arrays


def size_in_bytes(outputs: Outputs) -> int:
    if isinstance(outputs, Outcome):
        return ENTRY_BYTES
    return ENTRY_BYTES + sum(getattr(array, "nbytes", 0) for array in outputs.values())


MEMORY: LRUCache[FitKey, Outputs] = LRUCache(MEMORY_BYTES, getsizeof=size_in_bytes)
MEMORY_LOCK = threading.Lock()


def predictions(
    models: Sequence[BaseEstimator], folds: Sequence[Fold], mapper: Mapper
) -> Iterator[list[Outputs]]:
    """For each model in turn, its outputs on every fold. Later ones are worked on ahead."""
    lineages = [lineage(model) for model in models]
    keys_by_model = [fit_keys(each, folds) for each in lineages]
    # A copy, because the memory may forget a fit before its model's turn comes.
    known: dict[FitKey, Outputs] = {}
    for keys in keys_by_model:
        known.update(recall(keys))

    finished = carry_out(plan_tasks(models, lineages, folds, known), mapper)
    for keys in keys_by_model:
        while not all(key in known for key in keys):
            known.update(next(finished))
        yield [known[key] for key in keys]
    next(finished, None)  # lets the mapper see that it is done


def fit_keys(model: Lineage, folds: Sequence[Fold]) -> list[FitKey]:
    return [FitKey(model.family, model.trees, fold.key) for fold in folds]


def carry_out(tasks: Sequence[Task], mapper: Mapper) -> Iterator[dict[FitKey, Outputs]]:
    """The fits that each task has made, as it finishes."""
    results = mapper(fit, [(task.model, task.sizes, task.fold) for task in tasks])
    for task, outputs in zip(tasks, results, strict=True):
        fits = dict(zip(task.fit_keys(), outputs, strict=True))
        remember(fits)
        yield fits


def recall(keys: Iterable[FitKey]) -> dict[FitKey, Outputs]:
    with MEMORY_LOCK:
        return {key: MEMORY[key] for key in keys if key in MEMORY}


def remember(fits: Mapping[FitKey, Outputs]) -> None:
    with MEMORY_LOCK:
        for key, outputs in fits.items():
            if size_in_bytes(outputs) <= MEMORY.maxsize:
                MEMORY[key] = outputs


def with_joblib(n_jobs: int | None) -> Mapper:
    def mapper(function: Callable[..., Any], tasks: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
        parallel = joblib.Parallel(n_jobs, return_as="generator")
        yield from parallel(joblib.delayed(function)(*task) for task in tasks)

    return mapper
