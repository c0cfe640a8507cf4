"""The cross-validation score of a scikit-learn model, as a function of its hyperparameters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from numbers import Integral
from typing import Any

import joblib
import numpy as np
from sklearn.base import clone, is_classifier
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.utils import check_consistent_length, column_or_1d, indexable

from objectives.learning.fitting import Fold, Mapper, Outputs, predictions, with_joblib
from objectives.learning.metrics import METRICS, metrics_for
from objectives.objective import Objective, Outcome
from objectives.space import Dimension, Point, Space
from objectives.wording import count, listing, quoted


class CrossValidation(Objective):
    """The mean score over folds that are shuffled once, and shared by every candidate.

    `estimator` has the space's names as its parameters, or is a function from a point to an
    estimator. `seed` shuffles the folds, and is every `random_state` that was left unset.
    `positive` is the class that sensitivity, precision and F1 are about; by default the greater
    label. `n_jobs` goes to joblib, unless a `mapper` runs the fits instead.
    """

    def __init__(
        self,
        estimator: Any,
        space: Sequence[Dimension],
        X: Any,
        y: Any,
        metric: str,
        folds: int = 5,
        seed: int = 0,
        positive: Any = None,
        n_jobs: int | None = None,
        mapper: Mapper | None = None,
    ) -> None:
        if isinstance(estimator, type):
            raise ValueError(
                f"Pass an estimator such as {estimator.__name__}(), with its brackets."
            )
        self.estimator, self.space, self.seed = estimator, Space(space), seed
        self.mapper = mapper or with_joblib(n_jobs)
        check_consistent_length(X, y)
        (X,), y = deepcopy((indexable(X), column_or_1d(y)))  # a later change must not reach them
        classifies = is_classifier(self.model(self.space.point(np.full(len(self.space), 0.5))))
        labels = np.unique(y).tolist() if classifies else []
        self.positive = labels[-1] if positive is None and len(labels) == 2 else positive
        if positive is not None and positive not in labels:
            raise ValueError(f"The positive class {quoted(positive)} is not among {labels}.")
        self.metric = METRICS[checked_metric(metric, y, len(labels))]
        self.goal, self.options = self.metric.goal, self.metric.options(labels, self.positive)
        check_folds(folds, y, classifies)
        kind = StratifiedKFold if classifies else KFold
        self.splitter = kind(folds, shuffle=True, random_state=seed)
        data = joblib.hash((X, y))
        self.folds = [
            Fold(data + joblib.hash(test), X, y, train, test)
            for train, test in self.splitter.split(X, y)
        ]

    def model(self, point: Point) -> Any:
        """The unfitted estimator that a point specifies."""
        if hasattr(self.estimator, "fit"):
            model = clone(self.estimator).set_params(**clone(point, safe=False))
        else:
            model = self.estimator(dict(point))
        unset = [
            name
            for name, value in model.get_params().items()
            if name.rpartition("__")[2] == "random_state" and value is None
        ]
        return model.set_params(**dict.fromkeys(unset, self.seed))

    def evaluate(self, points: Sequence[Point]) -> Iterator[Outcome]:
        return self.evaluate_on(self.folds, points)

    def evaluate_on(self, folds: Sequence[Fold], points: Sequence[Point]) -> Iterator[Outcome]:
        built = [self.attempt(point) for point in points]
        models = [model for model in built if not isinstance(model, Outcome)]
        outputs = predictions(models, folds, self.mapper)
        for model in built:
            yield model if isinstance(model, Outcome) else self.outcome(folds, next(outputs))
        next(outputs, None)

    def attempt(self, point: Point) -> Any:
        try:
            return self.model(point)
        except Exception as error:
            return Outcome.failed(error)

    def outcome(self, folds: Sequence[Fold], outputs: Sequence[Outputs]) -> Outcome:
        scores = []
        for fold, output in zip(folds, outputs, strict=True):
            if isinstance(output, Outcome):
                return output
            try:
                with np.errstate(all="ignore"):
                    scores.append(self.metric.score(fold.y[fold.test], output, **self.options))
            except ValueError as error:
                return Outcome.failed(error)
        # NumPy's mean, because `sum` rounds otherwise from Python 3.12, which reorders ties.
        with np.errstate(all="ignore"):
            return Outcome.of(float(np.mean(scores)), tuple(scores))


def checked_metric(metric: str, y: Any, classes: int) -> str:
    if classes == 1:
        raise ValueError("The target has only one class, so there is nothing to learn.")
    key = "-".join(str(metric).lower().replace("_", " ").split())
    if key not in metrics_for(classes):
        needs = f"needs {METRICS[key].needs}" if key in METRICS else "is unknown"
        others = listing(metrics_for(classes), "or")
        raise ValueError(f"The metric {quoted(metric)} {needs}. Use {others}.")
    if key == "mape" and (y == 0).any():
        raise ValueError("MAPE divides by the target, which is 0 in some rows. Use RMSE instead.")
    return key


def check_folds(folds: object, y: Any, classifies: bool) -> None:
    if not isinstance(folds, Integral) or not 2 <= int(folds) <= len(y) // 2:
        raise ValueError(f"Folds must be a whole number from 2 to half the {len(y):,} rows.")
    if classifies:
        label, rows = Counter(y.tolist()).most_common()[-1]
        if rows < int(folds):
            raise ValueError(
                f"The class {quoted(label)} has {count(rows, 'row')}, too few for {folds} folds. "
                "Use fewer folds, or more data."
            )
