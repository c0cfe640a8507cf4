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
from objectives.learning.identity import SINGLE_TREES, cut_down, resized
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


class Fitted(NamedTuple):
    model: BaseEstimator
    fits: list[Fit]


Result = Fit | Outcome  # an outcome says why the fit failed


class Orders(NamedTuple):
    """What all the tasks of one objective have in common."""

    methods: Sequence[str]  # the metric scores the first of these that the model has
    seed: int
    with_training: bool  # whether to record the rows that the model was fitted on too
    config: dict[str, Any]  # scikit-learn's, which a worker does not inherit


class Task(NamedTuple):
    model: BaseEstimator
    sizes: list[int]  # smallest first, as a Lineage counts them; [0] for a model that cannot grow
    fold: Fold
    orders: Orders
    is_remembered: bool  # and so may be scored by any metric


def fit(task: Task) -> list[Result]:
    """One result for each size."""
    try:
        return list(fit_every_size(task))
    except Exception as error:
        if len(task.sizes) == 1:
            return [Outcome.failed(error)]
    # A model may diverge only as it grows, so each size gets a try of its own.
    return [fit(task._replace(sizes=[size]))[0] for size in task.sizes]


def fit_every_size(task: Task) -> list[Fit]:
    if task.sizes == [0]:
        return fit_once(task.model, task).fits
    if type(task.model) in SINGLE_TREES:
        return fit_until_fully_grown(task)
    largest = resized(task.model, task.sizes[-1])
    return fit_once(largest, task, cuts=task.sizes).fits


def fit_until_fully_grown(task: Task) -> list[Fit]:
    fits: list[Fit] = []
    for limit in task.sizes:
        tree = fit_once(resized(task.model, limit), task)
        fits += tree.fits
        if tree.model.get_depth() < limit:
            break
    higher_limits = len(task.sizes) - len(fits)
    return fits + [fits[-1]] * higher_limits


def fit_once(model: BaseEstimator, task: Task, cuts: Sequence[int] = ()) -> Fitted:
    """With `cuts`, there is a fit for each of those numbers of trees."""
    fitted_models = []
    recordings: list[list[Recording]] = []  # of the test rows, then of the training rows

    def record(fitted: BaseEstimator, X: Table, y: Table) -> float:
        methods = offered(fitted, task.orders.methods)[:1]
        if task.is_remembered:
            methods = offered(fitted, ALL_METHODS)
        fitted_models.append(fitted)
        models = [cut_down(fitted, trees) for trees in cuts] if cuts else [fitted]
        recordings.append([Recording.of(each, X, y, methods) for each in models])
        return 0  # a score for `cross_validate`, which is not used

    with warnings.catch_warnings(record=True) as caught:
        expect_warnings()
        run_one_fold(model, task, scoring=record)
    converged = pass_on(caught)

    on_training = recordings[1] if task.orders.with_training else [None] * len(recordings[0])
    fits = [Fit(*pair, converged) for pair in zip(recordings[0], on_training, strict=True)]
    return Fitted(fitted_models[0], fits)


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
