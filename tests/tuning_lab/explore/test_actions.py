"""From what a user does in the player to the next link."""

import pytest

from tests.films import address_of, settings_of, shown
from tuning_lab.explore import actions
from tuning_lab.explore.actions import State, act
from tuning_lab.explore.film import run_of
from tuning_lab.links.links import texts_of, write_link
from tuning_lab.player.action import Action

GAME = "/?game=on&turns=3&hidden=on&function=bowl"


def at(address):
    return State(settings_of(address))


def link(state):
    return texts_of(write_link(state.settings))


def test_a_choice_pins_the_steps_so_far_and_the_next_link_shows_it():
    before = at("/?choose=on")
    after = act(before, Action("choose", step=7, text="2,5"))
    assert after.step == 8
    assert link(after)["points"].endswith(",2.5y")

    address = address_of(after.settings)
    earlier = run_of(before.settings).points[:7]
    assert run_of(settings_of(address)).points[:8] == [*earlier, {"x": 2.5}]
    assert shown(address).captions[7] == "You chose x = 2.5."


def test_a_choice_at_an_earlier_step_replaces_the_later_pins():
    after = act(at("/?choose=on&points=1y,2y,3y"), Action("choose", step=1, text="9"))
    assert link(after)["points"] == "1y,9y"


@pytest.mark.parametrize(
    ("address", "action", "cause"),
    [
        ("/?choose=on", Action("choose", 3, "eleven"), "0 to 10"),
        ("/?choose=on&points=4y", Action("choose", 1, "4"), "been tried"),
        (f"{GAME}&points=1y,2y,3y", Action("choose", 0, "4"), "spent"),
        ("/", Action("dance", 0), "no action “dance”"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(address, action, cause):
    with pytest.raises(ValueError, match=cause):
        act(at(address), action)


def test_keeping_points_leaves_the_run_as_it_was():
    before = at("/?choose=on")
    after = act(before, Action("keep", step=9))
    assert len(after.settings.points) == after.step == 9
    reopened = settings_of(address_of(after.settings))
    assert run_of(reopened).points[:9] == run_of(before.settings).points[:9]


def test_unpinning_stays_at_the_step():
    after = act(at("/?points=1y,2y"), Action("clear", step=6))
    assert "points" not in link(after)
    assert after.step == 6


@pytest.mark.parametrize(
    "action", [Action("choose", 6, "9"), Action("keep", 6), Action("clear", 6)]
)
def test_undo_restores_the_pins_and_the_step(action):
    before = at("/?choose=on&points=1y,2y")
    after = act(before, action)
    assert after.settings != before.settings
    assert act(after, Action("undo", step=20)) == State(before.settings, step=6)


def test_undo_from_a_link_goes_back_to_the_previous_choice():
    after = act(at("/?points=1w,2y,3,4,5y"), Action("undo", step=5))
    assert link(after)["points"] == "1w,2y"


def test_only_the_latest_changes_can_be_undone(monkeypatch):
    monkeypatch.setattr(actions, "LONGEST_UNDO", 2)
    state = at("/?choose=on&strategy=grid")
    for step in (1, 2, 3):
        state = act(state, Action("keep", step))
    assert [before.step for before in state.undo] == [2, 3]


def test_revealing_names_the_function_and_keeps_the_step_the_pins_and_undo():
    chosen = act(at("/?function=forrester&hidden=on&choose=on"), Action("choose", 0, "3"))
    assert "function" not in link(chosen)
    revealed = act(chosen, Action("reveal", step=4))
    assert (link(revealed)["function"], link(revealed)["points"]) == ("forrester", "3y")
    assert (revealed.step, revealed.undo) == (4, chosen.undo)


def test_in_the_game_a_choice_comes_last_whatever_the_step():
    after = act(at(f"{GAME}&points=1y,2y"), Action("choose", step=0, text="7"))
    assert link(after)["points"] == "1y,2y,7y"
    assert after.step == 3


def test_revealing_the_game_opens_the_scoreboard():
    after = act(at(f"{GAME}&points=1y,6.3y,9y"), Action("reveal", step=1))
    assert after.step is None
    assert "best first: You 0;" in shown(address_of(after.settings)).captions[-1]


def test_playing_again_hides_a_newly_drawn_function(monkeypatch):
    monkeypatch.setattr(actions.secrets, "randbelow", lambda count: count - 1)
    after = act(at("/?game=on&function=six-peaks&points=1y"), Action("again", step=1))
    assert after == at("/?game=on&hidden=on&function=mystery&mystery=999999")


def test_the_game_is_on_a_mystery_unless_a_function_is_hidden_already():
    in_view = actions.after_switching_the_game(settings_of("/?game=on&function=bowl&points=1y"))
    assert (in_view.settings.function, in_view.settings.hidden) == ("mystery", True)
    assert in_view.settings.points == ()
    assert actions.after_switching_the_game(settings_of(f"{GAME}&points=1y")) == at(GAME)
    assert actions.after_switching_the_game(settings_of("/?points=1y")) == at("/")


@pytest.mark.parametrize(
    ("address", "choosing", "kinds"),
    [
        ("/", False, []),
        ("/?hidden=on", False, ["reveal"]),
        ("/?choose=on", True, ["keep"]),
        ("/?points=1y", False, ["undo", "clear"]),
        (GAME, True, ["reveal"]),
        (f"{GAME}&points=1y", True, ["undo", "reveal"]),
        ("/?game=on", True, ["again"]),
        ("/?game=on&points=1y", False, ["again"]),
    ],
)
def test_what_is_on_offer(address, choosing, kinds):
    state = at(address)
    assert actions.is_choosing(state.settings) == choosing
    assert list(actions.buttons(state)) == kinds


def test_unpinning_can_be_undone_though_no_pin_is_left():
    after = act(at("/?points=1y"), Action("clear", step=1))
    assert list(actions.buttons(after)) == ["undo"]
