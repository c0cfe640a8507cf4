"""What passes between a page and its player, besides the film."""

from typing import NamedTuple


class Action(NamedTuple):
    """What a user asks for in the player, beyond stepping."""

    kind: str
    step: int  # where the player was
    text: str = ""  # what was typed, or the x that was clicked


class Button(NamedTuple):
    """One that does not apply is disabled rather than removed, or the others would move."""

    kind: str  # of the action
    label: str
    enabled: bool = True
