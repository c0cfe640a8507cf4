"""Tuning real models, against scikit-learn's own searches on the same cores and folds."""

import joblib
import numpy as np
from sklearn.datasets import load_breast_cancer, load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GridSearchCV, RandomizedSearchCV
from sklearn.tree import DecisionTreeClassifier

from benchmarks.measure import Row, timed
from objectives import Ordinal
from objectives.learning import CrossValidation
from objectives.learning.memory import MEMORY
from strategies import GridSearch, RandomSearch, search

HYPERGRID = {
    "max_features": [4, 5, 6],
    "max_depth": [4, 5],
    "criterion": ["gini", "entropy"],
    "n_estimators": [50, 100],
}
TREES = {"max_depth": [3, 5, 8, 12, 20], "min_samples_leaf": [1, 2, 4, 8, 16, 32]}


def exercise(model, lists, X, y):
    """Seconds for the grid, random search over it, and the grid by another metric: ours, theirs."""
    space = [Ordinal(name, values) for name, values in lists.items()]
    MEMORY.clear()

    def objective(metric):
        return CrossValidation(model, space, X, y, metric)

    shared = {"cv": objective("accuracy").splitter, "refit": False}
    rounds = [
        (
            lambda: search(objective("accuracy"), GridSearch(), 200),
            lambda: GridSearchCV(model, lists, **shared).fit(X, y),
        ),
        (
            lambda: search(objective("accuracy"), RandomSearch(), 12),
            lambda: RandomizedSearchCV(model, lists, n_iter=12, random_state=0, **shared).fit(X, y),
        ),
        (
            lambda: search(objective("log-loss"), GridSearch(), 200),
            lambda: GridSearchCV(model, lists, scoring="neg_log_loss", **shared).fit(X, y),
        ),
    ]
    return np.array([[timed(each) for each in pair] for pair in rounds])


def models():
    cancer = load_breast_cancer(return_X_y=True)
    digits = load_digits(return_X_y=True)
    forest = RandomForestClassifier(random_state=0)
    tree = DecisionTreeClassifier(random_state=0)
    with joblib.parallel_config(n_jobs=-1):
        exercise(forest, {"n_estimators": [1, 2, 3, 4], "max_depth": [1, 2, 3]}, *cancer)  # warm up
        times = exercise(forest, HYPERGRID, *cancer)
        yield Row("A first hypergrid (quick form); GridSearchCV", *times[0], "s", 1)
        yield Row("The class exercise; scikit-learn's searches", *times.sum(axis=0), "s", 0.5)
        times = np.median([exercise(tree, TREES, *digits) for _ in range(5)], axis=0)
        yield Row("A first grid of decision trees on digits; GridSearchCV", *times[0], "s", 1)
