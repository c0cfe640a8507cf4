"""The models on offer: their hyperparameters, how each is built, and roughly what a fit costs.

All preprocessing is in the pipeline, so that it is fitted inside each fold. Defaults are
scikit-learn's. Costs are seconds on one core of a plain laptop, good to a factor of about three.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn import ensemble, linear_model, neural_network, tree
from sklearn.compose import TransformedTargetRegressor
from sklearn.feature_selection import SelectKBest, f_classif, f_regression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, PolynomialFeatures, StandardScaler

from objectives.learning.datasets import Shape
from objectives.learning.hyperparameters import Hyperparameter as H
from objectives.space import Point


@dataclass(frozen=True, eq=False)
class Model:
    name: str
    hyperparameters: Sequence[H]
    build: Callable[[Point, Shape], Any]
    seconds: Callable[[Point, Shape], float]

    def tunable(self, shape: Shape) -> list[H]:
        return [h for h in self.hyperparameters if h.classifies in (None, bool(shape.classes))]

    def completed(self, point: Point, shape: Shape) -> Point:
        return {h.name: h.default for h in self.tunable(shape)} | point


def pairwise() -> list[Any]:
    pairs = PolynomialFeatures(interaction_only=True, include_bias=False)
    return [pairs, StandardScaler()]


def lasso(p: Point, shape: Shape) -> Any:
    fit = linear_model.Lasso(p["alpha"], precompute=True, max_iter=10_000)
    return make_pipeline(StandardScaler(), *pairwise(), fit)


def regression(p: Point, shape: Shape) -> Any:
    steps = []
    if transform := {"log": np.log1p, "root": np.sqrt, "square": np.square}.get(p["transform"]):
        steps.append(FunctionTransformer(transform))
    steps.append(StandardScaler())
    if p["variables"]:
        steps.append(SelectKBest(f_classif if shape.classes else f_regression, k=p["variables"]))
    steps += pairwise() if p["interactions"] == "yes" else []
    strength = p["l1"] + p["l2"]
    l1_ratio = p["l1"] / strength if strength else 0.0
    if shape.classes:
        solver = "saga" if l1_ratio else "lbfgs"
        fit = linear_model.LogisticRegression(l1_ratio=l1_ratio, solver=solver, max_iter=300)
        if hasattr(fit, "alpha"):  # from scikit-learn 1.10, which needs Python 3.12
            fit.set_params(alpha=strength)
        else:
            fit.set_params(C=1 / strength if strength else np.inf)
    elif strength:
        fit = linear_model.ElasticNet(strength, l1_ratio=l1_ratio, precompute=True, max_iter=10_000)
    else:
        fit = linear_model.LinearRegression()
    return make_pipeline(*steps, fit)


def regression_seconds(p: Point, shape: Shape) -> float:
    columns = p["variables"] or shape.columns
    columns *= (columns + 1) / 2 if p["interactions"] == "yes" else 1
    pace = 2.5e-6 * outputs(shape) if shape.classes and p["l1"] else 1e-7
    return float(0.008 + pace * shape.rows * columns)


def outputs(shape: Shape) -> int:
    return shape.classes if shape.classes > 2 else 1


def criterion(p: Point) -> str:
    return str(p.get("criterion") or p["error"])


def decision_tree(p: Point, shape: Shape) -> Any:
    kind = tree.DecisionTreeClassifier if shape.classes else tree.DecisionTreeRegressor
    return kind(criterion=criterion(p), max_depth=p["depth"], min_samples_leaf=p["min_leaf"])


def tree_seconds(p: Point, shape: Shape, columns: float) -> float:
    depth = min(p["depth"] or 8, 8, math.log2(p.get("leaves") or 256) + 1)
    share, pace = p.get("sample") or p.get("subsample") or 1, 4e-8
    pace *= 4 if p.get("error") == "absolute_error" else 1
    return float(pace * shape.rows * share * columns * depth)


def forest(p: Point, shape: Shape) -> Any:
    kind = ensemble.RandomForestClassifier if shape.classes else ensemble.RandomForestRegressor
    model = kind(p["trees"], criterion=criterion(p), max_depth=p["depth"], max_samples=p["sample"])
    return model.set_params(max_features=p["features"]) if p["features"] else model


def forest_seconds(p: Point, shape: Shape) -> float:
    columns = p["features"] or (shape.columns**0.5 if shape.classes else shape.columns)
    return float(p["trees"] * (0.0008 + tree_seconds(p, shape, columns)))


def boosting(p: Point, shape: Shape) -> Any:
    kinds = ensemble.GradientBoostingRegressor, ensemble.GradientBoostingClassifier
    return kinds[bool(shape.classes)](
        n_estimators=p["trees"], learning_rate=p["learning_rate"], subsample=p["subsample"],
        max_leaf_nodes=p["leaves"], max_depth=p["depth"], min_samples_leaf=p["min_leaf"],
    )  # fmt: skip


def boosting_seconds(p: Point, shape: Shape) -> float:
    return float(p["trees"] * outputs(shape) * (0.0004 + tree_seconds(p, shape, shape.columns)))


def neural_net(p: Point, shape: Shape) -> Any:
    net = (neural_network.MLPClassifier if shape.classes else neural_network.MLPRegressor)(
        hidden_layer_sizes=(p["units"],) * p["layers"], activation=p["activation"],
        learning_rate_init=p["learning_rate"], batch_size=p["batch"] or "auto",
    )  # fmt: skip
    if not shape.classes:  # a net learns a target in the hundreds far too slowly
        net = TransformedTargetRegressor(net, transformer=StandardScaler())
    return make_pipeline(StandardScaler(), net)


def net_seconds(p: Point, shape: Shape) -> float:
    weights = p["units"] * (shape.columns + p["units"] * (p["layers"] - 1))
    batch = min(p["batch"] or 200, shape.rows)
    update = 1.2e-4 * (p["layers"] + 1) + weights * (1e-8 + 3e-10 * batch)
    return float(120 * shape.rows / batch * update)


def named(*options: str) -> dict[str, str]:
    return {option: option.replace("_", " ").capitalize() for option in options}


CRITERIA = (
    H("criterion", "Split criterion", "gini", "gini, entropy", classifies=True,
      options={"gini": "Gini", "entropy": "Entropy (information gain)"}),
    H("error", "Split criterion", "squared_error", "squared_error, poisson", classifies=False,
      options=named("squared_error", "absolute_error", "poisson")),
)  # fmt: skip
DEPTH = H("depth", "Depth", None, "1 to 12", (1, 50))
TREES = H("trees", "Trees", 100, "20 to 200", (1, 5000), log=True)
MIN_LEAF = H("min_leaf", "Smallest leaf", 1, "1 to 50", (1, 500), log=True)
STRENGTH = (0.0, 1e4)

LASSO = Model(
    "LASSO with pairwise interactions",
    [H("alpha", "Alpha", 1.0, "0.01 to 100", (1e-4, 1e4), log=True)],
    lasso,
    lambda p, shape: 0.008,
)
MODELS = {
    "regression": Model(
        "Regression",
        [
            H("l1", "L1 strength", 0.0, "0.001 to 10", STRENGTH, log=True),
            H("l2", "L2 strength", 0.0, "0.001 to 10", STRENGTH, log=True),
            H("variables", "Included variables", None, "1 to p", (1, 0)),
            H("interactions", "Interactions", "no", "no, yes", options=named("no", "yes")),
            H("transform", "Transformed variables", "none", "none, log, root, square",
              options=named("none", "log", "root", "square")),
        ],
        regression,
        regression_seconds,
    ),
    "tree": Model(
        "Decision tree",
        [DEPTH, *CRITERIA, MIN_LEAF],
        decision_tree,
        lambda p, shape: 0.003 + tree_seconds(p, shape, shape.columns),
    ),
    "forest": Model(
        "Random forest",
        [
            H("features", "Features per split", None, "1 to p", (1, 0)), DEPTH, *CRITERIA,
            H("sample", "Bootstrap sample size", None, "0.2 to 1", (0.05, 1)),
            TREES,  # last, so that a grid tries the sizes of one forest together
        ],
        forest,
        forest_seconds,
    ),
    "boosting": Model(
        "Gradient boosting",
        [
            TREES,
            H("learning_rate", "Learning rate", 0.1, "0.01 to 0.5", (1e-5, 10), log=True),
            H("subsample", "Subsample", 1.0, "0.3 to 1", (0.05, 1)),
            H("leaves", "Leaves", None, "2 to 32", (2, 1000), log=True),
            H("depth", "Depth", 3, "1 to 6", DEPTH.limits),
            MIN_LEAF,
        ],
        boosting,
        boosting_seconds,
    ),
    "net": Model(
        "Neural net",
        [
            H("learning_rate", "Learning rate", 0.001, "0.0001 to 0.1", (1e-6, 1e3), log=True),
            H("layers", "Hidden layers", 1, "1 to 3", (1, 6)),
            H("units", "Units in each layer", 100, "4 to 64", (1, 512), log=True),
            H("activation", "Activation", "relu", "relu, tanh, logistic",
              options={"relu": "ReLU", "tanh": "tanh", "logistic": "Logistic"}),
            H("batch", "Batch size", None, "32 to 100", (1, 2000), log=True),
        ],
        neural_net,
        net_seconds,
    ),
}  # fmt: skip
