"""The models on offer."""

import numpy as np
import pytest
from sklearn.linear_model import Lasso
from sklearn.model_selection import cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from objectives.learning import CrossValidation
from objectives.learning.datasets import DATASETS
from objectives.learning.identity import identity
from objectives.learning.models import MODELS
from strategies import BayesianOptimization, GridSearch, search
from tests.objectives.learning.examples import ALPHA, DIABETES
from tests.objectives.learning.studies import study_of


def scores_at(objective, alphas):
    points = [{"alpha": alpha} for alpha in alphas]
    return [outcome.value for outcome in objective.evaluate(points)]


def test_lasso_has_a_real_dip():
    model = make_pipeline(
        StandardScaler(),
        PolynomialFeatures(interaction_only=True, include_bias=False),
        StandardScaler(),
        Lasso(max_iter=10_000),
    )
    whole = CrossValidation(study_of("").build, ALPHA, *DIABETES, "mse")
    values = scores_at(whole, alphas=[0.01, 2.5, 100])
    assert values == pytest.approx([3300, 2960, 5900], rel=0.01)
    theirs = cross_validate(
        model.set_params(lasso__alpha=2.5),
        *DIABETES,
        cv=whole.splitter,
        scoring="neg_mean_squared_error",
    )
    assert values[1] == pytest.approx(-theirs["test_score"].mean(), rel=1e-6)


def test_bayesian_optimization_finds_lassos_best_alpha_in_15_evaluations():
    objective = study_of("").objective()
    best = min(scores_at(objective, alphas=np.geomspace(0.3, 10, 60)))
    assert best <= min(search(objective, GridSearch(), 21).values)
    runs = [search(objective, BayesianOptimization(), 15, seed) for seed in range(10)]
    assert sum(run.best.value <= 1.001 * best for run in runs) >= 9


@pytest.mark.parametrize("data", ["diabetes", "wine"])
@pytest.mark.parametrize("key", MODELS)
def test_every_hyperparameter_changes_its_model(key, data):
    study = study_of(f"example=own&model={key}&data={data}&folds=2")
    objective = study.objective()
    shape = DATASETS[data].shape
    for each in MODELS[key].tunable(shape):
        dimension = each.dimension(each.suggestion, shape)
        small = {"trees": 20, "units": 4}
        ends = [small | {each.name: dimension.value(unit)} for unit in (0, 1)]
        first, last = (identity(study.build(point)) for point in ends)
        assert first != last
        assert [outcome.failure for outcome in objective.evaluate(ends)] == ["", ""]
