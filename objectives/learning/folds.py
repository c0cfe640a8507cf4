"""Splitting the rows into those that a model is fitted on and those that it is tested on."""

from collections import Counter
from numbers import Integral
from typing import Any, NamedTuple

import joblib
import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import BaseCrossValidator, KFold, StratifiedKFold

from objectives.wording import count, quoted

Table = Any  # whatever scikit-learn takes as X: an array, a list of rows, a DataFrame
Column = NDArray[Any]  # of numbers or of labels


class Fold(NamedTuple):
    key: str  # a hash of the data and of the split
    X: Table
    y: Column
    train: NDArray[np.intp]  # row numbers
    test: NDArray[np.intp]


def make_splitter(folds: int, y: Column, *, stratified: bool, seed: int) -> BaseCrossValidator:
    """It shuffles, since data often comes sorted by its target."""
    if not isinstance(folds, int | Integral) or not 2 <= folds <= len(y) // 2:
        raise ValueError(f"Folds must be a whole number from 2 to half the {len(y):,} rows.")
    if not stratified:
        return KFold(folds, shuffle=True, random_state=seed)
    rarest, rows = Counter(y.tolist()).most_common()[-1]
    if rows < folds:
        raise ValueError(
            f"The class {quoted(rarest)} has {count(rows, 'row')}, too few for {folds} folds. "
            "Use fewer folds, or more data."
        )
    return StratifiedKFold(folds, shuffle=True, random_state=seed)


def make_folds(splitter: BaseCrossValidator, X: Table, y: Column) -> list[Fold]:
    data_hash = joblib.hash((X, y))
    folds = []
    for train, test in splitter.split(X, y):
        key = data_hash + joblib.hash(test)
        folds.append(Fold(key, X, y, train, test))
    return folds
