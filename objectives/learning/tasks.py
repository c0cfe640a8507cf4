"""What a worker is given: one model to fit on one fold, at one or more sizes."""

import math
import warnings
from collections.abc import Container, Hashable, Sequence
from typing import NamedTuple

from sklearn.base import BaseEstimator, clone
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import _safe_indexing as take_rows

from objectives.learning.folds import Column, Fold, Table
from objectives.learning.identity import Lineage
from objectives.objective import Outcome

Responses = dict[str, Column]  # what a fitted model says of a fold's test rows, by method
Outputs = Responses | Outcome  # or else why the fit failed

RESPONSE_METHODS = ("predict", "predict_proba", "decision_function")
HARMLESS_WARNINGS = "Got `batch_size`|Setting penalty=None|Coordinate descent without L1"
# Only sizes within this factor share a task, or the results would all come last.
TIER_FACTOR = 3


class FitKey(NamedTuple):
    """Fits with the same key have the same outputs."""

    family: Hashable
    trees: int
    fold: str


class Task(NamedTuple):
    model: BaseEstimator
    family: Hashable
    sizes: list[int]  # numbers of trees, smallest first; [0] for a model that cannot grow
    fold: Fold

    def fit_keys(self) -> list[FitKey]:
        return [FitKey(self.family, trees, self.fold.key) for trees in self.sizes]


def plan_tasks(
    models: Sequence[BaseEstimator],
    lineages: Sequence[Lineage],
    folds: Sequence[Fold],
    known: Container[FitKey],
) -> list[Task]:
    """The tasks that make every fit not yet known, in the order in which they are needed."""
    smallest = smallest_sizes(lineages)
    tasks: dict[tuple[Hashable, int, str], Task] = {}
    for model, (family, trees) in zip(models, lineages, strict=True):
        tier = size_tier(trees, smallest[family])
        for fold in folds:
            if FitKey(family, trees, fold.key) in known:
                continue
            task = tasks.setdefault((family, tier, fold.key), Task(model, family, [], fold))
            if trees not in task.sizes:
                task.sizes.append(trees)
                task.sizes.sort()
    return list(tasks.values())


def smallest_sizes(lineages: Sequence[Lineage]) -> dict[Hashable, int]:
    smallest: dict[Hashable, int] = {}
    for family, trees in lineages:
        if family not in smallest or trees < smallest[family]:
            smallest[family] = trees
    return smallest


def size_tier(trees: int, smallest: int) -> int:
    if trees == 0:
        return 0
    return int(math.log(trees / smallest, TIER_FACTOR))


def fit(model: BaseEstimator, sizes: Sequence[int], fold: Fold) -> list[Outputs]:
    """Carry out a task: the model's outputs at each of its sizes."""
    model = clone(model)
    X_train = take_rows(fold.X, fold.train)
    y_train = fold.y[fold.train]
    X_test = take_rows(fold.X, fold.test)
    results: list[Outputs] = []
    for trees in sizes:
        try:
            with warnings.catch_warnings():
                ignore_expected_warnings()
                if trees > 0:
                    model.set_params(n_estimators=trees, warm_start=len(results) > 0)
                model.fit(X_train, y_train)
                results.append(responses(model, X_test))
        except Exception as error:
            results.append(Outcome.failed(error))
    return results


def ignore_expected_warnings() -> None:
    """A search tries bad settings on purpose, and their scores say enough about them."""
    warnings.simplefilter("ignore", ConvergenceWarning)
    warnings.filterwarnings("ignore", HARMLESS_WARNINGS)
    warnings.simplefilter("ignore", RuntimeWarning)  # a fit that diverges then fails anyway


def responses(model: BaseEstimator, X: Table) -> Responses:
    # Which methods a scikit-learn model has depends on its settings, not only on its class.
    offered = [method for method in RESPONSE_METHODS if hasattr(model, method)]
    return {method: getattr(model, method)(X) for method in offered}
