"""Tune: from the page's settings to a plan of work."""

from dataclasses import replace

from objectives.learning.datasets import DATASETS, Dataset
from objectives.learning.hyperparameters import Hyperparameter
from objectives.learning.metrics import METRICS, metrics_for
from objectives.learning.models import LASSO, MODELS, Model
from objectives.learning.study import Study
from objectives.space import Dimension, Ordinal, Space
from strategies.loop import BUDGET, SEED
from strategies.settings import Choice, Number, Setting, Switch, Text
from tuning_lab.links import common
from tuning_lab.links.links import Links, Values
from tuning_lab.tune.plan import Plan

EXAMPLES = {
    "lasso": "LASSO's alpha",
    "hypergrid": "A forest's hypergrid",
    "boosting": "Gradient boosting",
    "own": "Build your own",
}
PRESETS: dict[str, Values] = {
    "lasso": {"metric": "mse", "strategy": "bayesian", "budget": 15},
    "hypergrid": {"metric": "accuracy", "strategy": "grid", "budget": 12},
    "boosting": {"metric": "rmse", "strategy": "all", "budget": 20},
    "own": {"metric": "accuracy", "strategy": "bayesian", "budget": 20},
}
FIXED = {
    "lasso": (DATASETS["diabetes"], LASSO),
    "hypergrid": (DATASETS["breast-cancer"], MODELS["forest"]),
    "boosting": (DATASETS["diabetes"], MODELS["boosting"]),
}
HYPERGRID = {
    "trees": "500, 1000",
    "features": "√p − 1, √p, √p + 1",
    "depth": "4, 5",
    "criterion": "gini, entropy",
}
SEARCHED_AT_FIRST = {
    "regression": ("l1", "l2"),
    "tree": ("depth", "min_leaf"),
    "forest": ("features", "depth"),
    "boosting": ("learning_rate", "depth"),
    "net": ("learning_rate", "units"),
}
OWN = ("example", "own")
GENERAL: dict[str, Setting] = {
    "example": Choice("Example", "lasso", EXAMPLES),
    "data": Choice("Data set", "breast-cancer", common.names(DATASETS), needs=OWN),
    "model": Choice("Model", "tree", common.names(MODELS), needs=OWN),
    "quick": Switch("Quick: a tenth of the trees", True, needs=("example", "hypergrid")),
    "metric": Choice("Metric", "mse", common.names(METRICS)),
    "strategy": Choice("Strategy", "bayesian", {**common.STRATEGY.options, "all": "All four"}),
    **common.SEARCH,
    "folds": Number("Folds", 5, 2, 20, fold="more"),
    "split": replace(
        SEED, label="Split seed", default=1, fold="more",
        help="It draws the hold-out set and the folds, and seeds the models.",
    ),
}  # fmt: skip
# What to try for each hyperparameter, as typed. One that is left empty is not searched.
RANGES: dict[str, Setting] = {
    **{f"lasso.{h.name}": Text(h.label, h.suggestion) for h in LASSO.hyperparameters},
    **{f"hypergrid.{name}": Text(name, text) for name, text in HYPERGRID.items()},
    **{
        f"boosting.{h.name}": Text(h.label, h.suggestion)
        for h in FIXED["boosting"][1].hyperparameters
    },
    **{
        f"own.{key}.{h.name}": Text(h.label, h.suggestion * (h.name in SEARCHED_AT_FIRST[key]))
        for key, model in MODELS.items()
        for h in model.hyperparameters
    },
}


def subject(values: Values) -> tuple[Dataset, Model]:
    return FIXED.get(values["example"]) or (DATASETS[values["data"]], MODELS[values["model"]])


def ranges(values: Values) -> dict[str, Hyperparameter]:
    """The hyperparameters on offer, by the name of the setting that holds their range."""
    dataset, model = subject(values)
    prefix = f"own.{values['model']}" if values["example"] == "own" else values["example"]
    offered = {f"{prefix}.{h.name}": h for h in model.tunable(dataset.shape)}
    return {name: each for name, each in offered.items() if name in RANGES}


def ids(values: Values) -> tuple[str, ...]:
    return common.FOUR if values["strategy"] == "all" else (values["strategy"],)


def relevant(values: Values) -> dict[str, Setting]:
    searched = {name: RANGES[name] for name in ranges(values)}
    return GENERAL | searched | common.strategy_settings(ids(values))


def implied(given: Values) -> Values:
    """Each example has its own defaults, and each data set its own metrics."""
    values = {name: setting.default for name, setting in GENERAL.items()} | given
    preset = PRESETS[values["example"]]
    preset = preset | {"metric": fitting_metric(values | preset)}
    return {name: given.get(name, value) for name, value in preset.items()}


def fitting_metric(values: Values) -> str:
    offered = metrics_for(subject(values)[0].shape.classes)
    return str(values["metric"] if values["metric"] in offered else offered[0])


LINKS = Links("tune", GENERAL | RANGES | common.strategy_settings(), relevant, implied)


def dimension(values: Values, name: str) -> Dimension:
    found = ranges(values)[name].dimension(values[name], subject(values)[0].shape)
    if values["example"] != "hypergrid":
        return found
    if not isinstance(found, Ordinal):
        raise ValueError(f"{ranges(values)[name].label}: a hypergrid takes a list, such as 4, 5.")
    if found.name == "trees" and values["quick"]:
        return Ordinal("trees", sorted({max(round(trees / 10), 1) for trees in found.values}))
    return found


def whole_grid(values: Values) -> bool:
    return bool(values["example"] == "hypergrid" and values["strategy"] == "grid")


def plan(values: Values) -> Plan:
    """Raises ValueError for a range that cannot be read."""
    dataset, model = subject(values)
    dimensions = [dimension(values, name) for name in ranges(values) if values[name].strip()]
    if not dimensions:
        raise ValueError("Choose at least one hyperparameter to search.")
    space, name = Space(dimensions), model.name
    if values["example"] == "hypergrid":
        name += " hypergrid" + ", quick form" * values["quick"]
        if space.size > BUDGET.high:
            raise ValueError(
                f"These lists make {space.size:,} specifications, and the limit is {BUDGET.high}."
            )
    elif model is MODELS["regression"]:
        name = "Logistic regression" if dataset.shape.classes else "Linear regression"
    return Plan(
        name,
        Study(dataset, model, space, values["metric"], values["folds"], values["split"]),
        tuple(common.strategy_of(values, key) for key in ids(values)),
        int(space.size) if whole_grid(values) else values["budget"],
        values["seed"],
        true_curve=values["example"] == "lasso" and not isinstance(space[0], Ordinal),
    )
