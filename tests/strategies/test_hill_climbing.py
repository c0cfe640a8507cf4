"""Hill climbing."""

import pytest

from objectives import FUNCTIONS, Integer
from strategies import HillClimbing, search
from tests.strategies.examples import LINE, PEAKS, at, flat, xs


def test_the_climber_gets_stuck_on_a_local_peak():
    run = search(PEAKS, HillClimbing(start=8.4, step_size=0.1))
    assert len(run) == 18
    assert run.best.point == {"x": 6.9}
    assert round(run.best.value, 3) == 0.402

    trail = run.final_evidence
    path = [xs(run)[index] for index in trail.paths[0]]
    assert path == [round(8.4 - steps / 10, 1) for steps in range(16)]
    assert sorted(xs(run)[index] for index in trail.rejected) == [6.8, 8.5]


def test_the_climber_reaches_an_optimum_on_the_edge():
    run = search(FUNCTIONS["edge"], HillClimbing(start=9.33, step_size=0.2))
    assert run.best.point == {"x": 10}


def test_restarts_begin_new_paths():
    run = search(PEAKS, HillClimbing(start=8.4, step_size=0.1, restarts=3), budget=200)
    assert len(run.final_evidence.paths) == 4
    assert len(set(xs(run))) == len(run)


def test_the_climber_goes_on_from_the_users_point():
    run = search(PEAKS, HillClimbing(start=8.4, step_size=0.1), starting_points=at(4.4))
    assert run.best.point == {"x": 4.1}


def test_a_tie_is_no_improvement():
    run = search(flat(LINE), HillClimbing(start=5, step_size=1))
    assert sorted(xs(run)) == [4, 5, 6]
    assert run.final_evidence.paths == ((0,),)


@pytest.mark.parametrize("seed", range(3))
def test_each_restart_begins_somewhere_new(seed):
    run = search(flat([Integer("x", 1, 40)]), HillClimbing(restarts=5), seed=seed)
    starts = [path[0] for path in run.final_evidence.paths]
    assert len(set(starts)) == 6
