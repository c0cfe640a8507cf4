"""The search loop: the budget, the noise and the user's own points."""

from dataclasses import dataclass, field

import numpy as np
import pytest
from scipy import stats

from strategies import GridSearch, History, Proposal, Strategy, search
from tests.strategies.examples import BOWL, at, xs


@dataclass(frozen=True)
class Watcher(Strategy):
    """Walks along the line, and keeps the history that it was given."""

    histories: list[History] = field(default_factory=list)

    def propose(self, history):
        self.histories.append(history)
        while True:
            yield Proposal(np.array([len(history) / 200]), "Onward.")


def errors_of(run):
    return [evaluation.value - evaluation.true_value for evaluation in run.evaluations]


def test_a_strategy_sees_the_noisy_values_and_not_the_true_ones():
    watcher = Watcher()
    run = search(BOWL.with_noise(1), watcher, budget=10)
    assert watcher.histories[0].losses.tolist() == run.values


def test_noise_is_normal_and_the_same_for_every_strategy():
    noisy = BOWL.with_noise(0.3)
    errors = errors_of(search(noisy, GridSearch(), budget=200))
    assert stats.kstest(errors, stats.norm(0, 0.3).cdf).pvalue > 0.001
    assert errors_of(search(noisy, Watcher(), budget=200)) == pytest.approx(errors)


def test_the_noise_shares_no_random_numbers_with_a_strategy():
    watcher = Watcher()
    first_error = errors_of(search(BOWL.with_noise(1), watcher, budget=200))[0]
    history = watcher.histories[0]
    for stream in range(201):
        assert history.rng(stream).standard_normal() != pytest.approx(first_error)


def test_starting_points_may_fill_the_budget_but_not_exceed_it():
    run = search(BOWL, Watcher(), budget=2, starting_points=at(1, 2))
    assert xs(run) == [1, 2]
    assert [evaluation.role for evaluation in run.evaluations] == ["yours", "yours"]
    assert "budget of 2" in run.ending
    with pytest.raises(ValueError, match="exceed"):
        search(BOWL, Watcher(), budget=2, starting_points=at(1, 2, 3))
