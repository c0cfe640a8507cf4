"""The table of gradient boosting's scores."""

import csv
from itertools import product

import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_score, train_test_split

from objectives.tabular.build import rows_for
from objectives.tabular.levels import FILE, HYPERPARAMETERS
from objectives.tabular.table import BoostingTable, scores_at
from strategies import GridSearch, RandomSearch, search


def best_point(table):
    indices = np.unravel_index(table.scores.argmin(), table.scores.shape)
    pairs = zip(HYPERPARAMETERS, indices, strict=False)
    return {each.name: each.values[index] for each, index in pairs}


TABLE = BoostingTable()
X, Y = load_diabetes(return_X_y=True, scaled=False)
SAMPLE = [{}, best_point(TABLE), *search(TABLE, RandomSearch(), budget=8).points]


def parameters_of(point):
    return {each.parameter: point[each.name] for each in HYPERPARAMETERS if each.name in point}


@pytest.mark.parametrize("point", SAMPLE)
def test_a_cell_is_what_scikit_learn_gives(point):
    X_train, X_test, y_train, y_test = train_test_split(X, Y, test_size=0.2, random_state=0)
    model = GradientBoostingRegressor(random_state=0, **parameters_of(point))
    folds = KFold(5, shuffle=True, random_state=0)
    scoring = "neg_root_mean_squared_error"
    folded = -cross_val_score(model, X_train, y_train, cv=folds, scoring=scoring).mean()
    held_out = root_mean_squared_error(y_test, model.fit(X_train, y_train).predict(X_test))
    assert scores_at(point) == pytest.approx([folded, held_out], rel=1e-6)


def test_the_script_makes_the_files_rows():
    family = parameters_of(best_point(TABLE))
    del family["n_estimators"]
    for *specification, folded, held_out in rows_for(family, X, Y):
        point = dict(zip(TABLE.space.names, specification, strict=True))
        assert scores_at(point) == pytest.approx([folded, held_out], rel=1e-6)


def test_the_file_has_every_specification_in_order():
    _, *rows = csv.reader(FILE.read_text("utf-8").splitlines())
    expected = product(*[each.values for each in HYPERPARAMETERS])
    assert [tuple(map(float, row[:6])) for row in rows] == list(expected)


@pytest.mark.parametrize("searched", range(1, 7))
def test_local_minima_are_where_no_neighbor_is_better(searched):
    table = BoostingTable(searched)
    scores = table.scores
    minima = set()  # equal neighbors are one and the same model, so they have one score
    for cell in np.ndindex(scores.shape):
        lines = [scores[(*cell[:axis], slice(None), *cell[axis + 1 :])] for axis in range(searched)]
        nearby = [line[max(at - 1, 0) : at + 2].min() for line, at in zip(lines, cell, strict=True)]
        if scores[cell] == min(nearby):
            minima.add(scores[cell])
    assert table.local_minima() == len(minima)
    assert search(table, GridSearch(), 1, starting_points=[best_point(table)]).values == [
        min(minima)
    ]


def test_a_coarse_grid_is_not_made_of_extremes():
    points = search(TABLE, GridSearch(), budget=64).points
    assert {point["learning rate"] for point in points} == {0.02, 0.5}
    assert {point["trees"] for point in points} == {25, 100}
