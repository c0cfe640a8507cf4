"""Nothing is fitted twice, and no shortcut changes a score."""

from unittest.mock import Mock

import joblib
import pytest
from sklearn.base import clone
from sklearn.datasets import load_breast_cancer
from sklearn.ensemble import GradientBoostingRegressor, RandomForestClassifier
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score, cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.tree import DecisionTreeClassifier

from objectives import Categorical, Ordinal
from objectives.learning import CrossValidation, tasks
from objectives.learning.memory import MEMORY
from strategies import GridSearch, HillClimbing, RandomSearch, search
from tests.objectives.learning.examples import CANCER, DEPTH, DIABETES
from tests.objectives.learning.studies import study_of


def test_a_grown_booster_is_the_one_fitted_afresh():
    model = GradientBoostingRegressor(subsample=0.6, random_state=0)
    objective = CrossValidation(model, [Ordinal("n_estimators", [5, 12])], *DIABETES, "r2")
    fresh = cross_validate(model.set_params(n_estimators=12), *DIABETES, cv=objective.splitter)
    assert search(objective, GridSearch()).values[1] == pytest.approx(fresh["test_score"].mean())


def test_no_specification_is_fitted_twice(fits):
    for query, strategy in [
        ("", GridSearch()),
        ("", RandomSearch()),
        ("&metric=auc", HillClimbing()),
    ]:
        study = study_of(f"example=hypergrid&hypergrid.trees=20,+40{query}")
        search(study.objective(), strategy, 24)
    assert len(fits) == len(set(fits)) == 24 * 5
    search(study_of("example=hypergrid&hypergrid.trees=20&split=2").objective(), GridSearch(), 1)
    assert len(fits) == 25 * 5


def test_other_data_or_another_function_is_not_mistaken_for_what_is_remembered():
    X, y = DIABETES

    def value(function, y):
        model = make_pipeline(FunctionTransformer(function), Ridge())
        objective = CrossValidation(model, [Ordinal("ridge__alpha", [1])], X, y, "mse")
        return search(objective, GridSearch()).values[0]

    assert len({value(abs, y), value(abs, y + X[:, 0]), value(lambda X: X**2, y)}) == 3


def test_a_small_forest_does_not_wait_for_a_large_one(fits):
    space = [Ordinal("n_estimators", [2, 4, 2000])]
    objective = CrossValidation(RandomForestClassifier(), space, *CANCER, "auc")
    next(objective.evaluate([{"n_estimators": n} for n in space[0].values]))
    assert {size for _, size, _ in fits} == {2, 4}


def test_joblibs_back_ends_give_the_same_scores():
    def values():
        MEMORY.clear()
        objective = CrossValidation(DecisionTreeClassifier(), DEPTH, *CANCER, "accuracy")
        return search(objective, RandomSearch(), 4).values

    with joblib.parallel_config("loky", n_jobs=2):
        spread = values()
    assert spread == values()


@pytest.mark.parametrize(
    "options", [{}, {"max_features": 3}, {"splitter": "random"}, {"ccp_alpha": 0.01}]
)
def test_a_tree_that_stops_short_of_its_limit_serves_higher_ones_exactly(options):
    X, y = load_breast_cancer(return_X_y=True)
    lists = {"max_depth": [*range(1, 13), None], "max_leaf_nodes": [8, None]}
    tree = DecisionTreeClassifier(random_state=0, **options)
    space = [Categorical(name, values) for name, values in lists.items()]
    objective = CrossValidation(tree, space, X[:, :8], y, "log-loss", folds=2)
    run = search(objective, GridSearch(), 26)
    assert len(run) == 26
    for each in run.evaluations:
        model = clone(tree).set_params(**each.point)
        scores = cross_val_score(model, X[:, :8], y, cv=objective.splits, scoring="neg_log_loss")
        assert each.fold_scores == pytest.approx(-scores, abs=1e-12)


def test_limits_that_a_tree_does_not_reach_cost_no_more_fits(monkeypatch):
    fitted = Mock(wraps=tasks.run_one_fold)
    monkeypatch.setattr(tasks, "run_one_fold", fitted)
    X, y = load_breast_cancer(return_X_y=True)
    space = [Ordinal("max_depth", [30, 40, 50])]
    search(
        CrossValidation(DecisionTreeClassifier(), space, X, y, "accuracy", seed=91), GridSearch()
    )
    assert fitted.call_count == 5
