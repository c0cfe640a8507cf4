"""Taking part: from what a user does in the player to the next link."""

import secrets
from dataclasses import replace
from typing import NamedTuple

from tuning_lab.explore import pins
from tuning_lab.explore.film import run_of
from tuning_lab.explore.settings import ExploreSettings
from tuning_lab.links.curve import MYSTERY
from tuning_lab.player.action import Action

LONGEST_UNDO = 200


class Before(NamedTuple):
    """How things stood before a change of the pins."""

    points: pins.Pins
    step: int


class State(NamedTuple):
    settings: ExploreSettings
    step: int | None = None  # None is the film's opening
    undo: tuple[Before, ...] = ()  # without these, Undo goes by the pins alone


def is_choosing(settings: ExploreSettings) -> bool:
    """Whether a click on the chart chooses the next point."""
    if settings.game:
        return settings.hidden or not settings.points
    return settings.choose


def buttons(state: State) -> dict[str, str]:
    """The kinds of action on offer, and their labels."""
    settings = state.settings
    choosing = is_choosing(settings)
    offered = {}
    if choosing and not settings.game:
        offered["keep"] = "Keep these points"
    if (settings.points or state.undo) and (choosing or not settings.game):
        offered["undo"] = "Undo"
    if settings.points and not settings.game:
        offered["clear"] = f"Unpin all {len(settings.points)}"
    if settings.hidden:
        offered["reveal"] = "Reveal"
    elif settings.game:
        offered["again"] = "Play again"
    return offered


def act(state: State, action: Action) -> State:
    """Raises ValueError for a point that cannot be chosen."""
    settings = state.settings
    match action.kind:
        case "choose":
            run = run_of(settings)
            step = len(run) if settings.game else action.step
            return pinned(state, pins.with_choice(run, step, action.text), step)
        case "keep":
            return pinned(state, pins.kept(run_of(settings), action.step), action.step)
        case "clear":
            return pinned(state, (), action.step)._replace(step=action.step)
        case "undo":
            return undone(state)
        case "reveal":
            step_after = None if settings.game else action.step
            return State(replace(settings, hidden=False), step_after, state.undo)
        case "again":
            return with_mystery(settings)
    raise ValueError(f"There is no action “{action.kind}”.")


def pinned(state: State, points: pins.Pins, step: int) -> State:
    undo = (*state.undo, Before(state.settings.points, step))
    return State(replace(state.settings, points=points), len(points), undo[-LONGEST_UNDO:])


def undone(state: State) -> State:
    points = state.settings.points
    if state.undo:
        before = state.undo[-1]
    else:
        before = Before(pins.before_last_choice(points), step=max(len(points) - 1, 0))
    return State(replace(state.settings, points=before.points), before.step, state.undo[:-1])


def afresh(settings: ExploreSettings) -> State:
    return State(replace(settings, points=()))


def with_mystery(settings: ExploreSettings) -> State:
    drawn = secrets.randbelow(int(MYSTERY.high) + 1)
    hidden = replace(settings, function="mystery", mystery=drawn, hidden=True, goal="minimize")
    return afresh(hidden)


def after_switching_the_game(settings: ExploreSettings) -> State:
    """A function that is hidden already is the lecturer's choice, so the game is on that."""
    if settings.game and not settings.hidden:
        return with_mystery(settings)
    return afresh(settings)
