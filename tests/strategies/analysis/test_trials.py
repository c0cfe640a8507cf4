"""One strategy over many seeds."""

import numpy as np
import pytest

from objectives import from_formula
from strategies import GridSearch, RandomSearch, search
from strategies.analysis.trials import Trials, repeat
from tests.strategies.examples import BOWL, xs


@pytest.mark.parametrize(("goal", "best_x"), [("minimize", 0), ("maximize", 10)])
def test_a_run_has_found_the_optimum_once_it_is_within_the_tolerance(goal, best_x):
    line = from_formula("3x + 7", goal)
    found = repeat(line, RandomSearch(), budget=8, seeds=range(10)).found(tolerance=0.1)
    for seed in range(10):
        distances = np.abs(np.array(xs(search(line, RandomSearch(), 8, seed))) - best_x)
        assert found[seed].tolist() == (np.minimum.accumulate(distances) <= 1).tolist()


@pytest.mark.parametrize("noise", [0, 1])
def test_ending_runs_early_changes_no_share(noise):
    function = BOWL.with_noise(noise)
    whole = repeat(function, RandomSearch(), budget=20, seeds=range(20))
    early = repeat(function, RandomSearch(), budget=20, seeds=range(20), stop_within=0.05)
    assert early.shares(0.05) == whole.shares(0.05)


def test_it_takes_two_equal_runs_to_show_that_the_seed_plays_no_part():
    assert repeat(BOWL, GridSearch(), budget=5, seeds=[0, 1]).ignores_the_seed
    assert not repeat(BOWL, GridSearch(), budget=5, seeds=[0]).ignores_the_seed
    assert not repeat(BOWL, RandomSearch(), budget=5, seeds=[0, 1]).ignores_the_seed


def test_trials_in_parts_equal_trials_in_one_piece():
    whole = repeat(BOWL, RandomSearch(), budget=5, seeds=[0, 1, 2])
    parts = [repeat(BOWL, RandomSearch(), budget=5, seeds=seeds) for seeds in ([0], [1, 2])]
    joined = Trials.joined(parts)
    np.testing.assert_array_equal(joined.best, whole.best)
    np.testing.assert_array_equal(joined.regret, whole.regret)
    assert joined.variants == whole.variants
