"""Random search."""

from collections import Counter

from scipy import stats

from objectives import Integer, Real
from strategies import RandomSearch, search
from tests.strategies.examples import flat, xs


def test_random_search_is_uniform_in_each_dimensions_own_scale():
    space = [Real("x", 2, 4), Real("rate", 1e-4, 1, log=True)]
    run = search(flat(space), RandomSearch(), budget=200)
    rates = [point["rate"] for point in run.points]
    assert stats.kstest(xs(run), stats.uniform(2, 2).cdf).pvalue > 0.01
    assert stats.kstest(rates, stats.loguniform(1e-4, 1).cdf).pvalue > 0.01


def test_both_ends_of_an_integer_range_are_as_likely_as_the_middle():
    objective = flat([Integer("x", 1, 5), Real("y", 0, 1)])
    draws = Counter()
    for seed in range(10):
        draws.update(xs(search(objective, RandomSearch(), budget=200, seed=seed)))
    assert sorted(draws) == [1, 2, 3, 4, 5]
    assert stats.chisquare(list(draws.values())).pvalue > 0.01
