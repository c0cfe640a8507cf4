"""Shares of runs."""

import pytest
from scipy import stats

from strategies.analysis.shares import wilson


@pytest.mark.parametrize("hits", range(8))
def test_a_share_has_scipys_wilson_interval(hits):
    interval = stats.binomtest(hits, 7).proportion_ci(method="wilson")
    assert wilson(hits, 7) == pytest.approx((hits / 7, interval.low, interval.high))
