"""Data sets that ship with scikit-learn. Nothing is downloaded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sklearn import datasets
from sklearn.utils import Bunch


class Shape(NamedTuple):
    rows: int
    columns: int
    classes: int  # 0 for regression

    @property
    def has_classes(self) -> bool:
        return self.classes > 0


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    target: str  # what is predicted, in words
    loader: Callable[..., Bunch]
    options: Mapping[str, object] = field(default_factory=dict)  # for the loader
    positive: int | None = None  # of two classes, the one that a test looks for

    @cached_property
    def data(self) -> Bunch:
        return self.loader(**self.options)

    @property
    def shape(self) -> Shape:
        rows, columns = self.data.data.shape
        class_names = self.data.get("target_names", ())
        return Shape(rows, columns, classes=len(class_names))

    def describe(self) -> str:
        size = f"{self.shape.rows:,} rows, {self.shape.columns} variables"
        task = f"predict {self.target}"
        if self.positive is not None:
            task += f" (positive: {self.data.target_names[self.positive]})"
        return f"{self.name}: {size}; {task}."


DATASETS = {
    # Unscaled, because scaling belongs inside each fold.
    "diabetes": Dataset(
        "Diabetes", "progression", datasets.load_diabetes, options={"scaled": False}
    ),
    "breast-cancer": Dataset(
        "Breast cancer", "a tumor's type", datasets.load_breast_cancer, positive=0
    ),
    "wine": Dataset("Wine", "which of 3 cultivars", datasets.load_wine),
    "iris": Dataset("Iris", "which of 3 species", datasets.load_iris),
    "digits": Dataset("Digits", "which of 10 digits", datasets.load_digits),
}
