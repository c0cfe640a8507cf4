"""Cross-validated models, against scikit-learn's own tools."""

import subprocess
import sys

import joblib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.datasets import load_breast_cancer, load_diabetes
from sklearn.ensemble import GradientBoostingRegressor, RandomForestClassifier
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV, KFold, StratifiedKFold, cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, PolynomialFeatures, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from objectives import Categorical, Integer, Ordinal, Real
from objectives.learning import METRICS, CrossValidation, fitting
from objectives.learning.datasets import DATASETS, Shape
from objectives.learning.models import MODELS
from objectives.learning.script import script
from strategies import BayesianOptimization, GridSearch, HillClimbing, RandomSearch, search
from tests.films import values_of
from tuning_lab.tune import settings as tune

DIABETES = load_diabetes(return_X_y=True, scaled=False)
CANCER = load_breast_cancer(return_X_y=True)
ALPHA = [Real("alpha", 0.01, 100, log=True)]
DEPTH = [Integer("max_depth", 1, 6)]
# Malignant, the positive class, has the label 0.
SCORERS = {
    "rmse": "neg_root_mean_squared_error", "mse": "neg_mean_squared_error", "r2": "r2",
    "mape": "neg_mean_absolute_percentage_error", "accuracy": "accuracy", "auc": "roc_auc",
    "log-loss": "neg_log_loss", "kappa": metrics.make_scorer(metrics.cohen_kappa_score),
    "sensitivity": lambda m, X, y: np.mean(m.predict(X[y == 0]) == 0),
    "specificity": lambda m, X, y: np.mean(m.predict(X[y == 1]) == 1),
    "precision": lambda m, X, y: np.mean(y[m.predict(X) == 0] == 0),
    "f1": lambda m, X, y: metrics.f1_score(y == 0, m.predict(X) == 0),
}  # fmt: skip


def study_of(query):
    return tune.plan(values_of(tune, query)).study


@pytest.fixture
def fits(monkeypatch):
    """Every fit that is really made, from an empty memory."""
    made, fit = [], fitting.fit
    fitting.MEMORY.clear()

    def counted(model, sizes, fold):
        made.extend((fitting.family(model)[0], size, fold.key) for size in sizes)
        return fit(model, sizes, fold)

    monkeypatch.setattr(fitting, "fit", counted)
    return made


@pytest.mark.parametrize("metric", METRICS)
def test_scores_equal_cross_validates_in_their_natural_sign(metric):
    numeric = METRICS[metric].fits(0)
    study = study_of(
        f"example=own&data={'diabetes' if numeric else 'breast-cancer'}&metric={metric}"
    )
    objective, point = study.objective(), {"depth": 3, "min_leaf": 7}
    _, X, y, train, _ = study.hold_out()
    folds = (KFold if numeric else StratifiedKFold)(5, shuffle=True, random_state=1)
    model, scorer = objective.model(point), SCORERS[metric]
    expected = cross_validate(model, X[train], y[train], cv=folds, scoring=scorer)["test_score"]
    negated = str(scorer).startswith("neg_")
    (outcome,) = objective.evaluate([point])
    assert objective.goal == ("minimize" if negated else "maximize")
    assert outcome.fold_scores == pytest.approx(-expected if negated else expected, rel=1e-12)
    assert outcome.value == pytest.approx(np.mean(outcome.fold_scores))


@pytest.mark.parametrize("metric", ["accuracy", "log-loss"])
def test_the_hypergrids_ranking_equals_grid_search_cvs(metric):
    study = study_of(f"example=hypergrid&hypergrid.trees=50,+100&metric={metric}")
    run, (_, X, y, train, _) = search(study.objective(), GridSearch(), 24), study.hold_out()
    names = ("max_features", "max_depth", "criterion", "n_estimators")
    grid = dict(zip(names, ([4, 5, 6], [4, 5], ["gini", "entropy"], [5, 10]), strict=True))
    folds = StratifiedKFold(5, shuffle=True, random_state=1)
    theirs = GridSearchCV(
        RandomForestClassifier(random_state=1), grid, scoring=SCORERS[metric], cv=folds
    )
    results = theirs.fit(X[train], y[train]).cv_results_
    order = [results["params"].index(dict(zip(names, p.values(), strict=True))) for p in run.points]
    assert len(set(order)) == 24
    assert run.values == pytest.approx(np.abs(results["mean_test_score"][order]), rel=1e-12)
    losses = run.objective.sign * np.array(run.values)
    assert [1 + (losses < loss).sum() for loss in losses] == list(results["rank_test_score"][order])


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


def test_changing_the_data_afterward_changes_nothing():
    X, y = (each.copy() for each in DIABETES)
    objective = CrossValidation(Ridge(), ALPHA, X, y, "r2", folds=np.int64(3))
    X[:] = 0
    assert search(objective, RandomSearch(), 1, seed=99).values[0] > 0.4


def test_a_small_forest_does_not_wait_for_a_large_one(fits):
    space = [Ordinal("n_estimators", [2, 4, 2000])]
    objective = CrossValidation(RandomForestClassifier(), space, *CANCER, "auc")
    next(objective.evaluate([{"n_estimators": n} for n in space[0].values]))
    assert {size for _, size, _ in fits} == {2, 4}


@pytest.mark.parametrize(("model", "space"), [(Ridge, ALPHA), (Ridge(), ALPHA[0]), (SVC(), ALPHA)])
def test_a_slip_in_the_call_gets_a_message(model, space):
    with pytest.raises(ValueError, match="brackets|list of dimensions|Invalid parameter 'alpha'"):
        CrossValidation(model, space, *DIABETES, "r2")


def test_lasso_has_a_real_dip():
    model = make_pipeline(
        StandardScaler(), PolynomialFeatures(interaction_only=True, include_bias=False),
        StandardScaler(), Lasso(max_iter=10_000),
    )  # fmt: skip
    whole = CrossValidation(study_of("").build, ALPHA, *DIABETES, "mse")
    values = [o.value for o in whole.evaluate([{"alpha": a} for a in (0.01, 2.5, 100)])]
    assert values == pytest.approx([3300, 2960, 5900], rel=0.01)
    theirs = cross_validate(
        model.set_params(lasso__alpha=2.5), *DIABETES, cv=whole.splitter, scoring=SCORERS["mse"]
    )
    assert values[1] == pytest.approx(-theirs["test_score"].mean(), rel=1e-6)


def test_bayesian_optimization_finds_lassos_best_alpha_in_15_evaluations():
    objective = study_of("").objective()
    best = min(
        o.value for o in objective.evaluate([{"alpha": a} for a in np.geomspace(0.3, 10, 60)])
    )
    assert best <= min(search(objective, GridSearch(), 21).values)
    runs = [search(objective, BayesianOptimization(), 15, seed) for seed in range(10)]
    assert sum(run.best.value <= 1.001 * best for run in runs) >= 9


@pytest.mark.parametrize(
    "query",
    ["", "example=hypergrid&metric=specificity", "example=boosting&metric=r2",
     "example=own&data=diabetes&model=forest&own.forest.features=1&own.forest.trees=9",
     "example=own&model=regression&metric=auc&own.regression.transform=log&own.regression.variables=5"
     "&own.regression.interactions=yes", "example=own&model=net&data=diabetes&split=7&folds=3",
     "example=own&model=regression&data=iris&metric=log-loss&own.regression.l1=0&own.regression.l2=0"],
)  # fmt: skip
def test_the_script_prints_the_same_scores(query, tmp_path):
    study = study_of(query)
    objective = study.objective()
    point = search(objective, RandomSearch(), 2).best.point
    (tmp_path / "winner.py").write_text(script(study, point), "utf-8")
    printed = subprocess.check_output([sys.executable, "winner.py"], cwd=tmp_path, text=True)
    (ours,) = study.assess(objective, [point])
    scores = [float(line.split(":")[1]) for line in printed.splitlines()]
    assert scores == pytest.approx([ours.cross_validated.value, ours.held_out.value], rel=1e-6)


@pytest.mark.parametrize("data", ["diabetes", "wine"])
@pytest.mark.parametrize("key", MODELS)
def test_every_hyperparameter_changes_its_model(key, data):
    study, shape = study_of(f"example=own&model={key}&data={data}&folds=2"), DATASETS[data].shape
    for each in MODELS[key].tunable(shape):
        dimension = each.dimension(each.suggestion, shape)
        small = {"trees": 20, "units": 4}
        ends = [small | {each.name: dimension.value(unit)} for unit in (0, 1)]
        first, last = (fitting.identity(study.build(point)) for point in ends)
        assert first != last
        assert [o.failure for o in study.objective().evaluate(ends)] == ["", ""]


def test_the_search_never_sees_the_hold_out_set():
    study = study_of("")
    _, X, _, _, test = study.hold_out()
    seen = {row.tobytes() for fold in study.objective().folds for row in fold.X}
    assert len(test) == 89 and not seen & {row.tobytes() for row in X[test]}


def test_a_failed_fit_is_marked_and_the_search_goes_on():
    space = [Ordinal("max_depth", [-1, 2])]
    run = search(CrossValidation(DecisionTreeClassifier(), space, *CANCER, "f1"), GridSearch())
    assert "max_depth" in run.evaluations[0].failure and run.best.point == {"max_depth": 2}


def test_joblibs_back_ends_give_the_same_scores():
    def values():
        fitting.MEMORY.clear()
        objective = CrossValidation(DecisionTreeClassifier(), DEPTH, *CANCER, "accuracy")
        return search(objective, RandomSearch(), 4).values

    with joblib.parallel_config("loky", n_jobs=2):
        spread = values()
    assert spread == values()


def test_labels_may_be_words_and_data_may_be_lists():
    X, y = CANCER
    words = np.array(["malignant", "benign"])[y].tolist()
    space = [Categorical("kernel", ["rbf", "poly"])]
    worded = CrossValidation(SVC(), space, X.tolist(), words, "Sensitivity", positive="malignant")
    coded = CrossValidation(SVC(), space, X, y, "sensitivity", positive=0)
    assert search(worded, GridSearch()).values == pytest.approx(
        search(coded, GridSearch()).values, abs=0.02
    )


def test_the_same_seed_gives_the_same_folds_and_models():
    def values(seed):
        fitting.MEMORY.clear()
        objective = CrossValidation(RandomForestClassifier(3), DEPTH, *CANCER, "auc", seed=seed)
        return search(objective, GridSearch(), 2).values

    assert values(4) == values(4) != values(5)


def test_a_class_with_fewer_rows_than_folds_is_named():
    y = ["cat"] * 20 + ["okapi"] * 3
    with pytest.raises(ValueError, match="“okapi” has 3 rows, too few for 5 folds"):
        CrossValidation(DecisionTreeClassifier(), DEPTH, np.ones((23, 1)), y, "accuracy")


def test_data_sorted_by_its_target_is_shuffled_once_for_all(fits):
    X, y = (each[DIABETES[1].argsort()] for each in DIABETES)
    run = search(CrossValidation(Ridge(), ALPHA, X, y, "r2"), RandomSearch(), 4)
    assert min(run.values) > 0.4 and len({split for *_, split in fits}) == 5


@pytest.mark.parametrize(
    ("model", "y", "metric", "cause"),
    [(Ridge(), np.arange(442), "mape", "is 0 in some rows. Use RMSE"),
     (Ridge(), np.arange(442), "accuracy", "needs classes. Use rmse"),
     (LogisticRegression(), np.arange(442) % 3, "f1", "needs two classes"),
     (LogisticRegression(), np.zeros(442), "accuracy", "only one class"),
     (Ridge(), np.arange(442), "fit", "unknown"), (Ridge(), np.arange(5), "mse", "inconsistent")],
)  # fmt: skip
def test_a_metric_that_does_not_fit_is_refused(model, y, metric, cause):
    with pytest.raises(ValueError, match=cause):
        CrossValidation(model, [Real("tol", 0.1, 1)], DIABETES[0], y, metric)


def test_scaling_and_selecting_are_fitted_inside_each_fold():
    """Selected on all rows, 10 of 2,000 columns of noise would seem to predict a coin."""
    rng = np.random.default_rng(0)
    study = study_of("example=own&model=regression")
    space = [Ordinal("variables", [10])]
    objective = CrossValidation(study.build, space, rng.random((80, 2000)), [0, 1] * 40, "accuracy")
    assert search(objective, GridSearch()).values[0] < 0.65
    assert DATASETS["diabetes"].data.data[:, 0].max() == 79  # ages, unscaled


SHAPE = Shape(100, 30, 2)
FOREST = {each.name: each for each in MODELS["forest"].hyperparameters}


@pytest.mark.parametrize(
    ("name", "texts", "expected"),
    [
        (
            "trees",
            ["500, 1000", "500 or 1,000", "500,1000", "[1000, 500]", " 500; 1e3,", "500 1000"],
            Ordinal("trees", [500, 1000]),
        ),
        ("trees", ["1,000"], Ordinal("trees", [1000])),
        ("trees", ["50,100,200"], Ordinal("trees", [50, 100, 200])),
        (
            "depth",
            ["2 to 8", "2-8", "2 – 8", "2..8", "8 TO 2", "from 2 to 8"],
            Integer("depth", 2, 8),
        ),
        ("depth", ["None, 3"], Ordinal("depth", [3, None])),
        (
            "features",
            ["√p − 1, √p, √p + 1", "sqrt(p)-1,sqrt(p),sqrt(p)+1"],
            Ordinal("features", [4, 5, 6]),
        ),
        ("features", ["2√p, p/2", "2*sqrt(p) or 0.5p", "p/3, 15"], Ordinal("features", [10, 15])),
        ("features", ["1 to p", "1-p"], Integer("features", 1, 30)),
        ("sample", ["0,2 to 1", "2e-1-1", ".2:1.0"], Real("sample", 0.2, 1)),
        (
            "criterion",
            ["Entropy, 'gini'", "gini or entropy"],
            Categorical("criterion", ["gini", "entropy"]),
        ),
    ],
)
def test_ranges_as_people_type_them(name, texts, expected):
    assert [FOREST[name].dimension(text, SHAPE) for text in texts] == [expected] * len(texts)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("trees", "1,500", "ambiguous"),
        ("trees", "1.000, 2.000", "ambiguous"),
        ("trees", "1,100, 200", "ambiguous"),
        ("features", "2 sqrt(p)", "ambiguous"),
        ("trees", "9999", "from 1 to 5,000"),
        ("depth", "2.5", "whole"),
        ("features", "31", "from 1 to 30"),
        ("depth", "1 to 2 to 3", "one range"),
        ("depth", "-1", "−?1"),
        ("criterion", "gain", "gini or entropy"),
        ("depth", "1," * 200, "200 characters"),
    ],
)
def test_a_range_that_cannot_be_read_names_the_cause(name, text, cause):
    with pytest.raises(ValueError, match=f"{FOREST[name].label}: .*{cause}"):
        FOREST[name].dimension(text, SHAPE)


@given(st.sampled_from(list(FOREST)), st.text("0123456789,.;- topne√+", max_size=12) | st.text())
def test_any_range_is_read_or_refused(name, text):
    try:
        assert FOREST[name].dimension(text, SHAPE).size >= 1
    except ValueError as error:
        assert str(error).startswith(FOREST[name].label)
