"""Ranking strategies by the evaluations that they need, with a test of each difference.

A run that has not found the optimum needs more than any run that has. Only that order is used, so
nothing has to be assumed about how many more.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from objectives.space import Array
from strategies.analysis.shares import Share
from strategies.analysis.trials import Trials

SIGNIFICANCE = 0.05  # for an interval, and for the tests of all the pairs together


class Needed(NamedTuple):
    """The median number of evaluations, and its 95% interval. Infinite is more than were made."""

    median: float
    low: float
    high: float


class Standing(NamedTuple):
    position: int  # of the strategy, among those that were given
    rank: int | None  # equal if the test cannot tell them apart; None if no run found the optimum
    needed: Needed
    found: Share
    is_beaten: bool  # whether the test puts it behind the leaders


def rankings(trials: Sequence[Trials], good_enough: float) -> list[list[Standing]]:
    """After each evaluation from the first on, all the strategies, best first."""
    samples = [sample_of(each, good_enough) for each in trials]
    medians = [medians_of(sample) for sample in samples]
    shares = [each.shares(good_enough) for each in trials]
    defeats = count_defeats(samples)

    tables = []
    for step in range(trials[0].budget):
        finders = [position for position, found in enumerate(shares) if found[step].value > 0]
        fewest = min(defeats[finders, step], default=0)
        table = []
        for position in range(len(trials)):
            own = defeats[position, step]
            ahead = int((defeats[finders, step] < own).sum())
            standing = Standing(
                position,
                rank=ahead + 1 if position in finders else None,
                needed=medians[position][step],
                found=shares[position][step],
                is_beaten=bool(own > fewest),
            )
            table.append(standing)
        tables.append(sorted(table, key=order))
    return tables


def order(standing: Standing) -> tuple[float, float, float]:
    rank = math.inf if standing.rank is None else standing.rank
    return rank, standing.needed.median, -standing.found.value


def sample_of(trials: Trials, good_enough: float) -> Array:
    """What the runs needed, with a row for each step. Copies of one run are only one result."""
    needed = trials.needed(good_enough).T
    return needed[:, :1] if trials.ignores_the_seed else needed


def medians_of(sample: Array) -> list[Needed]:
    """The median and the ends of its interval are each the k-th lowest of a row."""
    from scipy import stats  # loaded on first use: the opening page does without it

    runs = sample.shape[1]
    ordered = np.sort(sample, axis=1)
    middle = (runs - 1) // 2
    if runs == 1:
        return [Needed(only, only, only) for only in ordered[:, 0].tolist()]
    # How many of the runs lie below the true median is binomial, as heads are among tosses.
    outside = int(stats.binom.ppf(SIGNIFICANCE / 2, runs, 0.5)) - 1
    if outside < 0:  # too few runs to say anything
        return [Needed(median, 1, math.inf) for median in ordered[:, middle].tolist()]
    return [Needed(*row) for row in ordered[:, [middle, outside, -1 - outside]].tolist()]


def count_defeats(samples: Sequence[Array]) -> Array:
    """For each strategy and each step, how many of the others clearly need fewer evaluations."""
    pairs = list(combinations(range(len(samples)), 2))
    defeats = np.zeros((len(samples), len(samples[0])))
    for one, other in pairs:
        lead, p_value = difference(samples[one], samples[other])
        is_clear = p_value < SIGNIFICANCE / len(pairs)  # Bonferroni's correction
        defeats[other] += is_clear & (lead > 0)
        defeats[one] += is_clear & (lead < 0)
    return defeats


def difference(one: Array, other: Array) -> tuple[Array, Array]:
    """For each row: a number that is positive if `one` tends to be lower, and a p-value."""
    from scipy import stats

    if one.shape[1] > 1 and other.shape[1] > 1:
        test = stats.mannwhitneyu(one, other, axis=1, method="asymptotic")
        no_lead = one.shape[1] * other.shape[1] / 2
        return no_lead - test.statistic, np.asarray(test.pvalue)

    lower = (one < other).sum(axis=1)
    higher = (one > other).sum(axis=1)
    if one.shape == other.shape:  # neither involves chance, so any difference is certain
        return lower - higher, np.zeros(len(one))
    # The sign test: does one strategy beat the other's fixed number more often than not?
    p_value = 2 * stats.binom.cdf(np.minimum(lower, higher), lower + higher, 0.5)
    return lower - higher, np.asarray(p_value)
