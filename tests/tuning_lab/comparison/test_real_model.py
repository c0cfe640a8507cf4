"""Compare, on the table of a real model's scores."""

import numpy as np
import pytest

from objectives.tabular.table import BoostingTable, scores_at
from strategies import RandomSearch, search
from tests.films import shown


def test_the_charted_scores_are_the_winners_means_over_the_seeds():
    film = shown("/compare?view=real-model&seeds=10&budget=12&searched=4&among=random")
    table = BoostingTable(4)
    _, folded, held_out = film.frame(12).traces("Random search")[-3:]
    for budget in (1, 5, 12):
        winners = [search(table, RandomSearch(), budget, seed).best.point for seed in range(10)]
        means = np.mean([scores_at(point) for point in winners], axis=0)
        assert [folded["y"][budget - 1], held_out["y"][budget - 1]] == pytest.approx(means)
    seen, unseen = np.array(scores_at({})) - means
    assert f"{seen:.1f} better than untuned" in film.captions[-1]
    assert f"{unseen:.1f} better held out" in film.captions[-1]


def test_it_says_what_the_grid_costs_and_what_tuning_gains():
    note = shown("/compare?view=real-model&seeds=10&budget=2").notes[-1]
    scores = BoostingTable().scores
    assert "7 × 5 × 4 × 4 × 3 × 3 = 5,040 specifications" in note
    assert f"{BoostingTable().local_minima()} local minima" in note
    assert f"{100 - 100 * scores.min() / scores_at({})[0]:.1f}% below" in note


def test_the_strategies_draw_apart_as_hyperparameters_are_added():
    def ranks(searched):
        film = shown(f"/compare?view=real-model&seeds=30&searched={searched}&among=random,bayesian")
        return [rank for rank, _, _ in film.ranking(30).values()]

    assert ranks(1) == ["1 (tie)", "1 (tie)"]
    assert ranks(6) == ["1", "2"]


def test_a_hidden_or_wrong_formula_plays_no_part():
    assert shown("/compare?view=real-model&seeds=10&budget=2&hidden=on&formula=x%2B").last == 2
