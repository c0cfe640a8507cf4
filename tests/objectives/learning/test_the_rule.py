"""For any estimator, each fold's score is `cross_val_score`'s, whatever ran earlier."""

import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import sklearn
from scipy import sparse
from sklearn import (
    calibration,
    compose,
    decomposition,
    discriminant_analysis,
    dummy,
    ensemble,
    feature_selection,
    linear_model,
    model_selection,
    multiclass,
    naive_bayes,
    neighbors,
    svm,
    tree,
)
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, StandardScaler

from objectives import Categorical, Ordinal
from objectives.learning import CrossValidation
from strategies import BayesianOptimization, GridSearch, search
from tests.objectives.learning.examples import ALPHA, CANCER, DEPTH, DIABETES
from tests.serving import ROOT

X, Y = (each[::3] for each in CANCER)
SCALED = StandardScaler().fit_transform(X)
FRAME = pd.DataFrame(X[:, :4], columns=list("abcd"), index=range(1000, 1000 + len(X)))
WORDS = np.array(["malignant", "benign"])[Y]
ONE_POINT = [Ordinal("only", [0])]
THEIR_NAMES = {
    "auc": "roc_auc",
    "accuracy": "accuracy",
    "log-loss": "neg_log_loss",
    "r2": "r2",
    "rmse": "neg_root_mean_squared_error",
}
STRENGTH = [1]


class Threshold(ClassifierMixin, BaseEstimator):
    """A student's own, whose method for probabilities is unfinished."""

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        self.cut_ = X[:, 0].mean()
        return self

    def predict(self, X):
        return (X[:, 0] < self.cut_).astype(int)

    def predict_proba(self, X):
        raise NotImplementedError


def powered(X):
    return X ** STRENGTH[0]


def by_name():
    """It works only if the scaler hands on a DataFrame."""
    chosen = compose.ColumnTransformer([("two", StandardScaler(), ["a", "b"])])
    return make_pipeline(StandardScaler(), chosen, LogisticRegression())


def scores(estimator, X, y, metric, **options):
    """Ours, and scikit-learn's."""
    objective = CrossValidation(lambda point: estimator, ONE_POINT, X, y, metric, **options)
    (outcome,) = objective.evaluate([{"only": 0}])
    assert outcome.failure == ""
    model = objective.model({"only": 0})
    theirs = cross_val_score(model, X, y, cv=objective.splits, scoring=THEIR_NAMES[metric])
    return list(outcome.fold_scores), list(-objective.sign * theirs)


CLASSIFIERS = [
    make_pipeline(StandardScaler(copy=False), LogisticRegression()),
    make_pipeline(MinMaxScaler(copy=False), decomposition.PCA(3, copy=False), svm.SVC()),
    make_pipeline(feature_selection.SelectKBest(k=3), naive_bayes.GaussianNB()),
    neighbors.KNeighborsClassifier(),
    discriminant_analysis.LinearDiscriminantAnalysis(),
    dummy.DummyClassifier(strategy="stratified"),
    linear_model.RidgeClassifier(),
    linear_model.SGDClassifier(loss="log_loss"),
    tree.ExtraTreeClassifier(),
    ensemble.RandomForestClassifier(4, max_samples=0.5, class_weight="balanced"),
    ensemble.GradientBoostingClassifier(n_estimators=4, subsample=0.5),
    ensemble.GradientBoostingClassifier(n_estimators=6, n_iter_no_change=1),
    ensemble.HistGradientBoostingClassifier(max_iter=3),
    ensemble.AdaBoostClassifier(n_estimators=3),
    ensemble.VotingClassifier([("a", naive_bayes.GaussianNB())], voting="soft"),
    ensemble.StackingClassifier([("a", naive_bayes.GaussianNB())], cv=2),
    calibration.CalibratedClassifierCV(linear_model.RidgeClassifier(), cv=2),
    multiclass.OneVsRestClassifier(naive_bayes.GaussianNB()),
    model_selection.GridSearchCV(tree.DecisionTreeClassifier(), {"max_depth": [1, 2]}, cv=2),
]


@pytest.mark.parametrize("estimator", CLASSIFIERS, ids=lambda each: type(each).__name__)
def test_a_classifier_is_scored_as_scikit_learn_scores_it(estimator):
    metrics = ["accuracy", "auc"]
    if hasattr(estimator, "predict_proba"):
        metrics.append("log-loss")
    for metric in metrics:
        ours, theirs = scores(estimator, X, WORDS, metric, folds=2)
        assert ours == theirs


@pytest.mark.parametrize(
    ("estimator", "X", "y", "metric"),
    [
        (Threshold(), X, Y, "accuracy"),
        (svm.SVC(kernel="precomputed"), SCALED @ SCALED.T, Y, "auc"),
        (LogisticRegression(), sparse.coo_matrix(SCALED), Y == 1, "auc"),
        (LogisticRegression(), SCALED, np.arange(len(Y)) % 3, "log-loss"),
        (by_name().set_output(transform="pandas"), FRAME, pd.Series(Y, FRAME.index), "auc"),
        (make_pipeline(CountVectorizer(), LogisticRegression()), list(WORDS), list(Y), "log-loss"),
        (Ridge(copy_X=False), X[:, 1:], X[:, 0], "rmse"),
        (compose.TransformedTargetRegressor(func=np.log, inverse_func=np.exp), X, X[:, 0], "r2"),
        (ensemble.RandomForestRegressor(3), X[:, 1:], X[:, 0], "r2"),
        (
            ensemble.HistGradientBoostingRegressor(max_iter=3),
            np.where(SCALED > 1, np.nan, X),
            Y,
            "r2",
        ),
    ],
)
def test_so_is_any_kind_of_data(estimator, X, y, metric):
    ours, theirs = scores(estimator, X, y, metric, folds=3)
    assert ours == theirs


def test_a_changed_global_changes_the_score_even_of_the_same_objective(monkeypatch):
    model = make_pipeline(FunctionTransformer(powered), Ridge())
    objective = CrossValidation(model, [Ordinal("ridge__alpha", [1])], *DIABETES, "r2")
    before = search(objective, GridSearch()).values
    monkeypatch.setattr(sys.modules[__name__], "STRENGTH", [2])
    expected = cross_val_score(model, *DIABETES, cv=objective.splits).mean()
    assert before != search(objective, GridSearch()).values == [expected]


def test_a_repaired_pipeline_is_not_mistaken_for_the_broken_one_or_the_other_way_round():
    model = by_name()
    objective = CrossValidation(
        model, [Ordinal("logisticregression__tol", [1e-4])], FRAME, Y, "auc"
    )
    for output, works in (("default", False), ("pandas", True), ("default", False)):
        model.set_output(transform=output)
        (outcome,) = objective.evaluate([{"logisticregression__tol": 1e-4}])
        assert (outcome.failure == "") == works


def test_scikit_learns_configuration_reaches_the_workers():
    with sklearn.config_context(transform_output="pandas"):
        ours, theirs = scores(by_name(), FRAME, Y, "auc", n_jobs=2, seed=77)
    assert ours == theirs


def test_chance_without_a_parameter_is_the_same_in_another_process():
    program = """
import numpy as np
from sklearn.datasets import load_iris
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import KFold, ShuffleSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from objectives import Ordinal
from objectives.learning import CrossValidation

jitter = FunctionTransformer(lambda X: X + np.random.normal(size=X.shape))
model = make_pipeline(jitter, RidgeCV(cv=KFold(2, shuffle=True)))
space = [Ordinal("ridgecv__fit_intercept", [True])]
objective = CrossValidation(model, space, *load_iris(return_X_y=True), "r2", folds=ShuffleSplit(2))
(outcome,) = objective.evaluate([{}])
"""
    here = {}
    before = np.random.get_state()[1].copy()
    exec(program, here)  # noqa: S102
    there = subprocess.check_output(
        [sys.executable, "-c", f"{program}print(outcome.value)"], cwd=ROOT
    )
    assert float(there) == here["outcome"].value
    assert (np.random.get_state()[1] == before).all()


@pytest.mark.parametrize(
    ("folds", "groups"),
    [
        (model_selection.GroupKFold(3), np.arange(len(Y)) // 10),
        (model_selection.TimeSeriesSplit(3, max_train_size=40), None),
        (model_selection.TimeSeriesSplit(3), None),  # the same test rows, after other training rows
        ([(range(100), range(100, 150)), (np.arange(len(Y)) > 50, [1, 40, 45, 46, 47])], None),
    ],
)
def test_folds_may_be_a_splitter_or_a_list(folds, groups):
    model = tree.DecisionTreeClassifier(random_state=0)
    objective = CrossValidation(model, DEPTH, X, Y, "accuracy", folds=folds, groups=groups)
    (outcome,) = objective.evaluate([{"max_depth": None}])
    assert list(outcome.fold_scores) == list(cross_val_score(model, X, Y, cv=folds, groups=groups))


@pytest.mark.parametrize(("model", "metric"), [(svm.SVC(), "auc"), (Ridge(), "r2")])
def test_a_number_of_folds_keeps_each_group_on_one_side(model, metric):
    groups = np.arange(len(Y)) // 10
    objective = CrossValidation(lambda point: model, ONE_POINT, X, Y, metric, groups=groups)
    assert len(objective.splits) == 5
    assert not any(set(groups[train]) & set(groups[test]) for train, test in objective.splits)


class Unmarked(BaseEstimator):
    def fit(self, X, y):
        return self


class Bare:
    def fit(self, X, y):
        return self


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"y": [None, *WORDS[1:]]}, "label or value is missing in 1 row, first in row 0"),
        ({"y": [*WORDS[1:], float("nan")]}, "missing in 1 row"),
        ({"y": pd.Series([pd.NA, *Y[1:]], dtype="Int64")}, "missing in 1 row"),
        ({"y": np.array([1, *WORDS[1:]], dtype=object)}, "mixes words and numbers"),
        ({"y": np.column_stack([Y, Y])}, "must be one column"),
        ({"y": X[:, 0]}, "SVC predicts classes, and the target is a measurement"),
        ({"estimator": lambda point: Unmarked()}, "does not recognize Unmarked as a classifier"),
        ({"estimator": lambda point: Bare()}, "Bare is no scikit-learn estimator"),
        ({"estimator": lambda point: Ridge(), "y": WORDS}, "Ridge predicts numbers"),
        ({"folds": model_selection.GroupKFold()}, "'groups' parameter should not be None"),
        ({"folds": []}, "no folds"),
        ({"folds": [([0, 1], [9999])]}, "Fold 1 must be a pair"),
        ({"folds": "5"}, "Folds must be"),
        ({"seed": None}, "seed must be"),
    ],
)
def test_what_cannot_be_done_is_refused_at_once_and_by_name(changes, cause):
    given = {"estimator": lambda point: svm.SVC(), "X": X, "y": Y, "metric": "auc"} | changes
    with pytest.raises(ValueError, match=cause):
        CrossValidation(space=ONE_POINT, **given)


def test_when_every_evaluation_fails_the_ending_and_a_warning_give_the_first_cause():
    objective = CrossValidation(svm.SVC(), [Ordinal("C", [-1, -2])], X, Y, "auc")
    with pytest.warns(UserWarning, match="Every evaluation failed.*'C' parameter.*Got -1"):
        run = search(objective, GridSearch())
    assert run.best is None
    assert run.evaluations[0].failure.rstrip(".") in run.ending


def test_one_and_one_point_zero_are_two_settings():
    space = [Categorical("max_features", [1, 1.0, "sqrt"])]
    objective = CrossValidation(ensemble.RandomForestClassifier(3), space, X, Y, "auc")
    run = search(objective, BayesianOptimization(), budget=6)
    assert sorted(repr(point["max_features"]) for point in run.points) == ["'sqrt'", "1", "1.0"]
    assert len(set(run.values)) == 3


def test_a_fit_that_did_not_converge_is_marked():
    objective = CrossValidation(
        LogisticRegression(), [Ordinal("max_iter", [1, 500])], SCALED, Y, "auc"
    )
    assert [each.converged for each in search(objective, GridSearch()).evaluations] == [False, True]


def test_a_run_can_be_pickled_and_its_objective_still_works():
    run = search(CrossValidation(Ridge(), ALPHA, *DIABETES, "r2"), BayesianOptimization(), 7)
    again = pickle.loads(pickle.dumps(run))
    assert (again.points, again.values, again.ending) == (run.points, run.values, run.ending)
    assert search(again.objective, again.strategy, 7).values == run.values
