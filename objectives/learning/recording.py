"""What a fitted model said of some rows, kept so that any metric can score it later."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
from sklearn.base import BaseEstimator, is_classifier
from sklearn.utils import Tags
from sklearn.utils.metaestimators import available_if

from objectives.learning.folds import Column, Table

ALL_METHODS = ("predict", "predict_proba", "decision_function")


class Recording(BaseEstimator):  # type: ignore[misc]
    """It answers as the model did, so scikit-learn's own scorers take it for the model."""

    def __init__(self, answers: dict[str, Column], truth: Table, classes: Column | None) -> None:
        self.answers = answers  # by method
        self.truth = truth
        self.classes = classes

    @classmethod
    def of(cls, model: BaseEstimator, X: Table, y: Table, methods: Sequence[str]) -> "Recording":
        # Each method gets its own copy of the rows, since a model may write into them.
        answers = {method: getattr(model, method)(deepcopy(X)) for method in methods}
        return cls(answers, truth=y, classes=model.classes_ if is_classifier(model) else None)

    @property
    def size(self) -> int:
        """In bytes."""
        return sum(np.asarray(each).nbytes for each in [self.truth, *self.answers.values()])

    @property
    def classes_(self) -> Column | None:
        return self.classes

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.estimator_type = "regressor" if self.classes is None else "classifier"
        return tags

    @available_if(lambda self: "predict" in self.answers)  # type: ignore[untyped-decorator]
    def predict(self, X: None) -> Column:
        return self.answers["predict"]

    @available_if(lambda self: "predict_proba" in self.answers)  # type: ignore[untyped-decorator]
    def predict_proba(self, X: None) -> Column:
        return self.answers["predict_proba"]

    @available_if(lambda self: "decision_function" in self.answers)  # type: ignore[untyped-decorator]
    def decision_function(self, X: None) -> Column:
        return self.answers["decision_function"]


def offered(model: BaseEstimator, methods: Sequence[str]) -> list[str]:
    """Which methods a scikit-learn model has depends on its settings, not only on its class."""
    return [method for method in methods if hasattr(model, method)]
