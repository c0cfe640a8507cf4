"""Fitting models on folds, never twice.

What is remembered is a model's predictions for a fold, not its score, so any metric can use them.
"""

import math
import threading
import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import joblib
from cachetools import LRUCache
from sklearn import ensemble
from sklearn.base import clone
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import _safe_indexing as take

from objectives.objective import Outcome

Outputs = dict[str, Any] | Outcome  # by method, what a model says of a fold; or why it failed
Mapper = Callable[[Callable[..., Any], Iterable[tuple[Any, ...]]], Iterator[Any]]
RESPONSES = ("predict", "predict_proba", "decision_function")
HARMLESS = "Got `batch_size`|Setting penalty=None|Coordinate descent without L1"
# The first 500 of 1,000 trees are the very model with 500, so these grow rather than start again.
GROWING = (
    ensemble.RandomForestClassifier, ensemble.RandomForestRegressor,
    ensemble.GradientBoostingClassifier, ensemble.GradientBoostingRegressor,
)  # fmt: skip


def size_of(outputs: Outputs) -> int:
    arrays = outputs.values() if isinstance(outputs, dict) else ()
    return 4000 + sum(getattr(array, "nbytes", 0) for array in arrays)


MEMORY: LRUCache[Hashable, Outputs] = LRUCache(256 * 2**20, size_of)
LOCK = threading.Lock()


class Fold(NamedTuple):
    key: str  # a hash of the data and of the split
    X: Any
    y: Any
    train: Any
    test: Any


def with_joblib(n_jobs: int | None) -> Mapper:
    def mapper(function: Callable[..., Any], tasks: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
        parallel = joblib.Parallel(n_jobs, return_as="generator")
        yield from parallel(joblib.delayed(function)(*task) for task in tasks)

    return mapper


def identity(thing: Any) -> Any:
    """Equal for models that are specified alike, however each was put together."""
    if hasattr(thing, "get_params") and not isinstance(thing, type):
        return type(thing), identity(thing.get_params(deep=False))
    if isinstance(thing, dict):
        return frozenset((name, identity(value)) for name, value in thing.items())
    if isinstance(thing, list | tuple):
        return tuple(map(identity, thing))
    return type(thing), thing if isinstance(thing, Hashable) else joblib.hash(thing)


def family(model: Any) -> tuple[Any, int]:
    """What a model has in common with those that it can grow into, and how far it has grown."""
    if type(model) in GROWING and not getattr(model, "n_iter_no_change", None):
        others = model.get_params(deep=False)
        if type(trees := others.pop("n_estimators")) is int and trees > 0:
            return (type(model), identity(others)), trees
    return identity(model), 0


def fit(model: Any, sizes: Sequence[int], fold: Fold) -> list[Outputs]:
    """One task for a worker: a model's outputs at each of its sizes, smallest first."""
    model, results = clone(model), list[Outputs]()
    X, y, unseen = take(fold.X, fold.train), fold.y[fold.train], take(fold.X, fold.test)
    for trees in sizes:
        try:
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                warnings.filterwarnings("ignore", HARMLESS)
                warnings.simplefilter("ignore", RuntimeWarning)  # a diverging fit fails below
                if trees:
                    model.set_params(n_estimators=trees, warm_start=bool(results))
                model.fit(X, y)
                results.append(
                    {m: getattr(model, m)(unseen) for m in RESPONSES if hasattr(model, m)}
                )
        except Exception as error:
            results.append(Outcome.failed(error))
    return results


def predictions(
    models: Sequence[Any], folds: Sequence[Fold], mapper: Mapper
) -> Iterator[list[Outputs]]:
    """For each model in turn, its outputs on every fold. Later ones are worked on ahead."""
    keys = [[(*family(model), fold.key) for fold in folds] for model in models]
    with LOCK:
        known = {key: MEMORY[key] for row in keys for key in row if key in MEMORY}
    tasks: dict[tuple[Hashable, str, int], tuple[Any, list[int], Fold]] = {}
    smallest: dict[Hashable, int] = {}
    for kin, trees, _ in (row[0] for row in keys):
        smallest[kin] = min(trees, smallest.get(kin, trees))
    for model, row in zip(models, keys, strict=True):
        for (kin, trees, split), fold in zip(row, folds, strict=True):
            if (kin, trees, split) not in known:
                # Only sizes within a factor of 3 share a task, or results would all come last.
                tier = int(math.log(trees / smallest[kin], 3)) if trees else 0
                sizes = tasks.setdefault((kin, split, tier), (model, [], fold))[1]
                sizes[:] = sorted({*sizes, trees})

    def finished() -> Iterator[None]:
        results = mapper(fit, tasks.values())
        for ((kin, split, _), (_, sizes, _)), outputs in zip(tasks.items(), results, strict=True):
            for trees, each in zip(sizes, outputs, strict=True):
                known[kin, trees, split] = each
                with LOCK:
                    if size_of(each) <= MEMORY.maxsize:
                        MEMORY[kin, trees, split] = each
            yield

    work = finished()
    for row in keys:
        while not all(key in known for key in row):
            next(work)
        yield [known[key] for key in row]
    next(work, None)  # lets the mapper see that it is done
