"""When two models are the same, and when one can grow into the other."""

from collections.abc import Hashable
from typing import NamedTuple

import joblib
from sklearn import ensemble
from sklearn.base import BaseEstimator

# The first 500 of 1,000 trees are the very model with 500, so these grow rather than start again.
GROWING = (
    ensemble.RandomForestClassifier,
    ensemble.RandomForestRegressor,
    ensemble.GradientBoostingClassifier,
    ensemble.GradientBoostingRegressor,
)


class Lineage(NamedTuple):
    family: Hashable  # what a model has in common with those that it can grow into
    trees: int  # how far it has grown; 0 for a model that cannot grow


def is_estimator(thing: object) -> bool:
    """By scikit-learn's own rule, which asks for a method and not for a base class."""
    return hasattr(thing, "get_params") and not isinstance(thing, type)


def parameters_of(estimator: BaseEstimator) -> dict[str, object]:
    return dict(estimator.get_params(deep=False))


def identity(thing: object) -> Hashable:
    """Equal for models that are specified alike, however each was put together."""
    if is_estimator(thing):
        return typed(thing, identity(parameters_of(thing)))
    if isinstance(thing, dict):
        return frozenset((name, identity(value)) for name, value in thing.items())
    if isinstance(thing, list | tuple):
        return tuple(identity(item) for item in thing)
    if isinstance(thing, Hashable):
        return typed(thing, thing)
    return typed(thing, joblib.hash(thing))


def typed(thing: object, content: Hashable) -> tuple[object, Hashable]:
    """The type counts too: to scikit-learn, 1 (a count) is not 1.0 (a share)."""
    return type(thing), content


def lineage(model: BaseEstimator) -> Lineage:
    if type(model) in GROWING:
        parameters = parameters_of(model)
        trees = parameters.pop("n_estimators")
        stops_early = parameters.get("n_iter_no_change")
        if type(trees) is int and trees > 0 and not stops_early:
            return Lineage(typed(model, identity(parameters)), trees)
    return Lineage(identity(model), trees=0)
