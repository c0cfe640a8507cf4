"""What a worker is given: one model to fit on some folds. scikit-learn does the fitting."""

import warnings
from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

import sklearn
from sklearn.base import BaseEstimator
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import cross_validate

from objectives.learning.chance import global_seed
from objectives.learning.folds import Fold, Table
from objectives.learning.identity import cut_down
from objectives.learning.recording import ALL_METHODS, Recording, offered
from objectives.objective import Outcome

HARMLESS_WARNINGS = (
    "Got `batch_size`",
    "Setting penalty=None",
    "Coordinate descent without L1",
    "Features .* are constant",
)


class Fit(NamedTuple):
    """Of one model on one fold."""

    on_test: Recording
    on_training: Recording | None
    converged: bool


Result = Fit | Outcome  # an outcome says why the fit failed


class Orders(NamedTuple):
    """What all the tasks of one objective have in common."""

    methods: Sequence[str]  # the metric scores the first of these that the model has
    seed: int
    with_training: bool  # whether to record the rows that the model was fitted on too
    config: dict[str, Any]  # scikit-learn's, which a worker does not inherit


class Task(NamedTuple):
    model: BaseEstimator
    sizes: list[int]  # numbers of trees, smallest first; [0] for a model that cannot grow
    fold: Fold
    orders: Orders
    is_remembered: bool  # and so may be scored by any metric


def fit(task: Task) -> list[Result]:
    """One result for each size."""
    try:
        return list(fit_the_largest(task))
    except Exception as error:
        if len(task.sizes) == 1:
            return [Outcome.failed(error)]
    # A model may diverge only as it grows, so each size gets a try of its own.
    return [fit(task._replace(sizes=[trees]))[0] for trees in task.sizes]


def fit_the_largest(task: Task) -> list[Fit]:
    model = task.model
    if task.sizes != [0]:
        model = sklearn.clone(model).set_params(n_estimators=task.sizes[-1])
    recordings: list[list[Recording]] = []  # of the test rows, then of the training rows

    def record(fitted: BaseEstimator, X: Table, y: Table) -> float:
        methods = offered(fitted, task.orders.methods)[:1]
        if task.is_remembered:
            methods = offered(fitted, ALL_METHODS)
        models = [cut_down(fitted, trees) if trees else fitted for trees in task.sizes]
        recordings.append([Recording.of(each, X, y, methods) for each in models])
        return 0  # a score for `cross_validate`, which is not used

    with warnings.catch_warnings(record=True) as caught:
        expect_warnings()
        run_one_fold(model, task, scoring=record)
    converged = pass_on(caught)

    on_training = recordings[1] if task.orders.with_training else [None] * len(task.sizes)
    return [Fit(*pair, converged) for pair in zip(recordings[0], on_training, strict=True)]


def run_one_fold(model: BaseEstimator, task: Task, scoring: object) -> None:
    fold = task.fold
    orders = task.orders
    # A model that may be remembered draws only from its own `random_state`.
    chance = nullcontext() if task.is_remembered else global_seed(orders.seed)
    with sklearn.config_context(**orders.config), chance:
        cross_validate(
            model,
            fold.data.X,
            fold.data.y,
            cv=[(fold.train, fold.test)],
            scoring=scoring,
            return_train_score=orders.with_training,
            error_score="raise",
            n_jobs=1,
        )


def expect_warnings() -> None:
    """A search tries bad settings on purpose."""
    warnings.simplefilter("always", ConvergenceWarning)  # which is noted with the result
    warnings.filterwarnings("ignore", "|".join(HARMLESS_WARNINGS))
    warnings.simplefilter("ignore", RuntimeWarning)  # a fit that diverges then fails anyway


def pass_on(caught: Sequence[warnings.WarningMessage]) -> bool:
    """Show the warnings that are not about convergence. Returns whether the fit converged."""
    others = [each for each in caught if not issubclass(each.category, ConvergenceWarning)]
    for each in others:
        warnings.showwarning(each.message, each.category, each.filename, each.lineno)
    return len(others) == len(caught)
