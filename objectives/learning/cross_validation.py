"""The cross-validation score of a scikit-learn model, as a function of its hyperparameters."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, clone, is_classifier
from sklearn.utils import check_consistent_length, column_or_1d, indexable

from objectives.learning.fitting import Mapper, predictions, with_joblib
from objectives.learning.folds import Column, Fold, Table, make_folds, make_splitter
from objectives.learning.metrics import Label, choose_metric
from objectives.learning.tasks import Outputs
from objectives.objective import Objective, Outcome
from objectives.space import Dimension, Point, Space
from objectives.wording import quoted


class CrossValidation(Objective):
    """The mean score over folds that are shuffled once, and shared by every candidate.

    `estimator` has the space's names as its parameters, or is a function from a point to an
    estimator. `seed` shuffles the folds, and is every `random_state` that was left unset.
    `positive` is the class that sensitivity, precision and F1 are about; by default the greater
    label. `n_jobs` goes to joblib, unless a `mapper` runs the fits instead.
    """

    def __init__(
        self,
        estimator: BaseEstimator | Callable[[Point], BaseEstimator],
        space: Sequence[Dimension],
        X: Table,
        y: ArrayLike,
        metric: str,
        folds: int = 5,
        seed: int = 0,
        positive: Label | None = None,
        n_jobs: int | None = None,
        mapper: Mapper | None = None,
    ) -> None:
        if isinstance(estimator, type):
            raise ValueError(
                f"Pass an estimator such as {estimator.__name__}(), with its brackets."
            )
        self.estimator = estimator
        self.space = Space(space)
        self.seed = seed
        self.mapper = with_joblib(n_jobs) if mapper is None else mapper

        X, target = private_copy(X, y)
        classifies = self.classifies()
        labels = np.unique(target).tolist() if classifies else []
        self.positive = positive_class(positive, labels)

        self.metric = choose_metric(metric, target, classes=len(labels))
        self.goal = self.metric.goal
        self.options = self.metric.options(labels, self.positive)

        self.splitter = make_splitter(folds, target, stratified=classifies, seed=seed)
        self.folds = make_folds(self.splitter, X, target)

    def classifies(self) -> bool:
        middle = self.space.point(np.full(len(self.space), 0.5))
        return bool(is_classifier(self.model(middle)))

    def model(self, point: Point) -> BaseEstimator:
        """The unfitted estimator that a point specifies."""
        # scikit-learn asks an estimator for its methods, and not for a base class.
        if hasattr(self.estimator, "fit"):
            parameters = clone(point, safe=False)  # a value may be an estimator too
            model = clone(self.estimator).set_params(**parameters)
        else:
            model = self.estimator(dict(point))
        return seeded(model, self.seed)

    def evaluate(self, points: Sequence[Point]) -> Iterator[Outcome]:
        return self.evaluate_on(self.folds, points)

    def evaluate_on(self, folds: Sequence[Fold], points: Sequence[Point]) -> Iterator[Outcome]:
        attempts = [self.model_or_failure(point) for point in points]
        models = [attempt for attempt in attempts if not isinstance(attempt, Outcome)]
        outputs = predictions(models, folds, self.mapper)
        for attempt in attempts:
            if isinstance(attempt, Outcome):
                yield attempt
            else:
                yield self.mean_score(folds, next(outputs))
        next(outputs, None)  # lets the mapper see that it is done

    def model_or_failure(self, point: Point) -> BaseEstimator | Outcome:
        try:
            return self.model(point)
        except Exception as error:
            return Outcome.failed(error)

    def mean_score(self, folds: Sequence[Fold], outputs: Sequence[Outputs]) -> Outcome:
        """If any fold has failed, so has the evaluation."""
        scores = []
        with np.errstate(all="ignore"):
            for fold, output in zip(folds, outputs, strict=True):
                if isinstance(output, Outcome):
                    return output
                try:
                    scores.append(self.metric.score(fold.y[fold.test], output, **self.options))
                except ValueError as error:
                    return Outcome.failed(error)
            # NumPy's mean, because `sum` rounds otherwise from Python 3.12, which reorders ties.
            mean = float(np.mean(scores))
        return Outcome.of(mean, fold_scores=tuple(scores))


def private_copy(X: Table, y: ArrayLike) -> tuple[Table, Column]:
    """The data in a form that can be split, and that a caller's later changes cannot reach."""
    check_consistent_length(X, y)
    (table,) = indexable(X)
    target = column_or_1d(y)
    return deepcopy(table), deepcopy(target)


def positive_class(chosen: Label | None, labels: Sequence[Label]) -> Label | None:
    if chosen is None:
        return labels[-1] if len(labels) == 2 else None
    if chosen not in labels:
        raise ValueError(f"The positive class {quoted(chosen)} is not among {labels}.")
    return chosen


def seeded(model: BaseEstimator, seed: int) -> BaseEstimator:
    """Fill in every `random_state` that is unset, including those of a pipeline's steps."""
    seeds = {}
    for path, value in model.get_params().items():
        name = path.split("__")[-1]
        if name == "random_state" and value is None:
            seeds[path] = seed
    return model.set_params(**seeds)
