"""Ranking strategies by the evaluations that they need."""

import math

import numpy as np
import pytest
from scipy import stats

from strategies import RandomSearch
from strategies.analysis.ranking import rankings
from strategies.analysis.trials import Row, Trials
from tests.strategies.examples import BOWL

BUDGET = 20
NEVER = BUDGET + 1


def needing(evaluations, by_chance=True):
    """Runs whose loss drops from 1 to 0 at the given evaluations."""
    rows = []
    for seed, needed in enumerate(evaluations):
        best = np.where(np.arange(1, BUDGET + 1) >= needed, 0.0, 1.0)
        rows.append(Row(best, best, best, BUDGET, variant=seed if by_chance else 0))
    return Trials.of(BOWL, RandomSearch(), rows)


def fixed(needed):
    return needing([needed] * 30, by_chance=False)


def ranks(*trials, step=BUDGET):
    table = rankings(trials, good_enough=0)[step - 1]
    return [standing.rank for standing in sorted(table, key=lambda each: each.position)]


@pytest.mark.parametrize("runs", [6, 10, 17, 100])
def test_the_median_has_scipys_interval(runs):
    sample = np.random.default_rng(runs).integers(1, NEVER, runs)
    (standing,) = rankings([needing(sample)], good_enough=0)[-1]
    assert standing.needed.median == np.quantile(sample, 0.5, method="inverted_cdf")
    assert standing.needed[1:] == tuple(stats.quantile_test(sample).confidence_interval())


def test_a_few_runs_give_no_interval_and_unlucky_ones_no_median():
    (few,) = rankings([needing([3, 4, 5])], good_enough=0)[-1]
    assert few.needed == (4, 1, math.inf)
    (unlucky,) = rankings([needing([3] * 4 + [NEVER] * 6)], good_enough=0)[-1]
    assert unlucky.needed == (math.inf, 3, math.inf)


@pytest.mark.parametrize("seed", range(20))
def test_a_difference_is_called_when_the_rank_test_finds_one(seed):
    rng = np.random.default_rng(seed)
    one = rng.geometric(0.2, 30)
    other = rng.geometric(0.12, 30)
    for step in (8, BUDGET):
        known = [np.minimum(sample, step + 1) for sample in (one, other)]
        expected = [1, 1]
        if stats.mannwhitneyu(*known).pvalue < 0.05:
            expected = [1, 2] if known[0].mean() < known[1].mean() else [2, 1]
        assert ranks(needing(one), needing(other), step=step) == expected


@pytest.mark.parametrize("quicker", range(16, 24))
def test_against_a_fixed_number_it_is_the_sign_test(quicker):
    by_chance = needing([4] * quicker + [9] * (30 - quicker))
    is_clear = stats.binomtest(quicker, 30).pvalue < 0.05
    assert ranks(by_chance, fixed(6)) == ([1, 2] if is_clear else [1, 1])


def test_equal_strategies_are_seldom_told_apart_however_many_there_are():
    rng = np.random.default_rng(0)
    races = [[needing(rng.geometric(0.15, 30)) for _ in range(5)] for _ in range(60)]
    assert np.mean([ranks(*race) != [1] * 5 for race in races]) <= 0.1


def test_without_chance_any_difference_counts():
    assert ranks(fixed(6), fixed(5), fixed(6)) == [2, 1, 2]
    assert ranks(fixed(5), fixed(5), fixed(6)) == [1, 1, 3]


def test_strategies_that_never_find_it_have_no_rank():
    assert ranks(fixed(NEVER), needing([NEVER] * 30)) == [None, None]
    assert ranks(fixed(NEVER), needing([3] + [NEVER] * 29)) == [None, 1]
