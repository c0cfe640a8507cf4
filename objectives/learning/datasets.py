"""Data sets that ship with scikit-learn. Nothing is downloaded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from sklearn import datasets


class Shape(NamedTuple):
    rows: int
    columns: int
    classes: int  # 0 for regression


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    target: str
    loader: Callable[..., Any]
    options: Mapping[str, Any] = field(default_factory=dict)
    positive: int | None = None  # of two classes, the one that a test looks for

    @cached_property
    def data(self) -> Any:
        return self.loader(**self.options)

    @property
    def shape(self) -> Shape:
        rows, columns = self.data.data.shape
        return Shape(rows, columns, len(self.data.get("target_names", ())))

    def describe(self) -> str:
        text = f"{self.name}: {self.shape.rows:,} rows, {self.shape.columns} variables"
        positive = "" if self.positive is None else self.data.target_names[self.positive]
        return f"{text}; predict {self.target}" + f" (positive: {positive})" * bool(positive) + "."


DATASETS = {
    # Unscaled, because scaling belongs inside each fold.
    "diabetes": Dataset("Diabetes", "progression", datasets.load_diabetes, {"scaled": False}),
    "breast-cancer": Dataset(
        "Breast cancer", "a tumor's type", datasets.load_breast_cancer, positive=0
    ),
    "wine": Dataset("Wine", "which of 3 cultivars", datasets.load_wine),
    "iris": Dataset("Iris", "which of 3 species", datasets.load_iris),
    "digits": Dataset("Digits", "which of 10 digits", datasets.load_digits),
}
