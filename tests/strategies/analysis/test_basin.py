"""The starts from which a climber succeeds."""

import numpy as np

from strategies import HillClimbing
from strategies.analysis.basin import successful_starts
from tests.strategies.examples import PEAKS


def test_the_starts_that_succeed_are_those_of_a_plain_climber():
    values = PEAKS.values_at(np.linspace(0, 1, 101)[:, None])

    def top(index):
        nearby = [index, max(index - 1, 0), min(index + 1, 100)]
        best = max(nearby, key=lambda other: values[other])
        return index if best == index else top(best)

    expected = [index / 10 for index in range(101) if top(index) == values.argmax()]
    assert successful_starts(PEAKS, HillClimbing(step_size=0.1), budget=30) == expected
    assert len(expected) == 19
