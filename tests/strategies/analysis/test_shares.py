"""Shares of runs."""

import pytest
from scipy import stats

from strategies.analysis.shares import Share, leaders, wilson


@pytest.mark.parametrize("hits", range(8))
def test_a_share_has_scipys_wilson_interval(hits):
    interval = stats.binomtest(hits, 7).proportion_ci(method="wilson")
    assert wilson(hits, 7) == pytest.approx((hits / 7, interval.low, interval.high))


def test_every_interval_that_overlaps_the_highest_is_in_the_lead():
    shares = {
        "apart": Share(0.5, low=0.4, high=0.69),
        "highest": Share(0.8, low=0.7, high=0.9),
        "overlapping": Share(0.6, low=0.5, high=0.71),
    }
    assert leaders(shares) == ["highest", "overlapping"]
