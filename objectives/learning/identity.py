"""When two models are certain to be the same, and when one is the beginning of another.

Equal settings do not prove equal models: a function may read a global, and a class may be defined
again. So only the kinds of model that the app itself uses are recognized, and only with plain
values as their settings. Any other model is fitted afresh every time.
"""

from collections.abc import Hashable
from copy import copy
from typing import NamedTuple

import joblib
import numpy as np
import sklearn
from sklearn import ensemble, linear_model, neural_network, preprocessing, tree
from sklearn.base import BaseEstimator
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.feature_selection import SelectKBest, f_classif, f_regression
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline

# The first 500 of 1,000 trees are the very model with 500, so one fit serves both.
GROWING = (
    ensemble.RandomForestClassifier,
    ensemble.RandomForestRegressor,
    ensemble.GradientBoostingClassifier,
    ensemble.GradientBoostingRegressor,
)
# A tree that stops short of its depth limit is the very tree that any higher limit gives.
SINGLE_TREES = (tree.DecisionTreeClassifier, tree.DecisionTreeRegressor)
KNOWN_KINDS = (
    *GROWING,
    *SINGLE_TREES,
    linear_model.ElasticNet,
    linear_model.Lasso,
    linear_model.LinearRegression,
    linear_model.LogisticRegression,
    neural_network.MLPClassifier,
    neural_network.MLPRegressor,
    preprocessing.FunctionTransformer,
    preprocessing.OneHotEncoder,
    preprocessing.OrdinalEncoder,
    preprocessing.PolynomialFeatures,
    preprocessing.StandardScaler,
    ColumnTransformer,
    Pipeline,
    SelectKBest,
    SimpleImputer,
    TransformedTargetRegressor,
)
KNOWN_FUNCTIONS = (f_classif, f_regression, np.log1p, np.sqrt, np.square, np.float64)
PLAIN_TYPES = (bool, int, float, str, type(None))


class Lineage(NamedTuple):
    family: Hashable  # what a model has in common with those that differ only in their size
    size: int  # its number of trees, or a single tree's depth limit; 0 if it cannot grow
    is_certain: bool  # whether equal lineages mean equal fits


def lineage(model: BaseEstimator) -> Lineage:
    if not is_known(model):
        return Lineage(family=object(), size=0, is_certain=False)  # which equals no other
    if not can_grow(model):
        return Lineage(fingerprint(model), size=0, is_certain=True)
    size = getattr(model, size_parameter(model))
    return Lineage(fingerprint(resized(model, 1)), size, is_certain=True)


def is_known(thing: object) -> bool:
    if type(thing) in KNOWN_KINDS and isinstance(thing, BaseEstimator):
        return all(is_known(value) for value in parameters_of(thing).values())
    if isinstance(thing, list | tuple):
        return all(is_known(item) for item in thing)
    return type(thing) in PLAIN_TYPES or any(thing is known for known in KNOWN_FUNCTIONS)


def can_grow(model: BaseEstimator) -> bool:
    if type(model) not in (*GROWING, *SINGLE_TREES):
        return False
    parameters = parameters_of(model)
    size = parameters[size_parameter(model)]
    stops_early = parameters.get("n_iter_no_change") is not None
    hides_its_depth = type(model) in SINGLE_TREES and parameters["ccp_alpha"] != 0  # by pruning
    return type(size) is int and size > 0 and not stops_early and not hides_its_depth


def size_parameter(model: BaseEstimator) -> str:
    return "max_depth" if type(model) in SINGLE_TREES else "n_estimators"


def resized(model: BaseEstimator, size: int) -> BaseEstimator:
    other = copy(model)
    setattr(other, size_parameter(model), size)
    return other


def fingerprint(model: BaseEstimator) -> str:
    """Of the whole object, since `set_output` changes a model but none of its parameters."""
    digest: str = joblib.hash((model, sklearn.get_config()))
    return digest


def cut_down(fitted: BaseEstimator, trees: int) -> BaseEstimator:
    """The model that the first few trees of a fitted one make."""
    smaller = resized(fitted, trees)
    smaller.estimators_ = fitted.estimators_[:trees]
    return smaller


def is_estimator(thing: object) -> bool:
    """By scikit-learn's own rule, which asks for a method and not for a base class."""
    return hasattr(thing, "get_params") and not isinstance(thing, type)


def parameters_of(estimator: BaseEstimator) -> dict[str, object]:
    return dict(estimator.get_params(deep=False))
