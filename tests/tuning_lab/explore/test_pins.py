"""Points that the user has pinned."""

from dataclasses import replace

import pytest

from tests.films import settings_of
from tuning_lab.explore import pins
from tuning_lab.explore.film import run_of


def test_choosing_a_point_pins_the_past_and_lets_the_strategy_go_on():
    usual = settings_of("/?when_stuck=continue")
    before = run_of(usual)
    after = run_of(replace(usual, points=pins.with_choice(before, 7, " x = 2,5 ")))
    assert after.points[:8] == [*before.points[:7], {"x": 2.5}] and len(after) == 30
    assert [e.role for e in after.evaluations[4:9]] == ["warm-up", "", "", "yours", ""]
    assert len(after.evidence[7].posterior.gp.X) == 7
    for step, typed, cause in [(30, "1", "spent"), (9, "2.5", "been tried"), (3, "11", "0 to 10")]:
        with pytest.raises(ValueError, match=cause):
            pins.with_choice(after, step, typed)


def test_kept_points_stay_while_kappa_changes():
    kept = pins.kept(run_of(settings_of("/")), 9)
    greedy = run_of(replace(settings_of("/?kappa=0&when_stuck=continue"), points=kept))
    bold = run_of(replace(settings_of("/?kappa=8"), points=kept))
    assert greedy.points[:9] == bold.points[:9]
    assert greedy.points[9] != bold.points[9]
