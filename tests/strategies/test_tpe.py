"""The tree-structured Parzen estimator."""

import numpy as np

from strategies import TPE, search
from tests.strategies.examples import PEAKS


def test_tpe_calls_the_best_share_good():
    run = search(PEAKS, TPE(gamma=0.25), budget=21)
    assert set(run.evidence[20].good_indices) == set(np.argsort(run.values[:20])[-5:])
