"""What a user asks for in the player, beyond stepping."""

from typing import NamedTuple


class Action(NamedTuple):
    kind: str
    step: int  # where the player was
    text: str = ""  # what was typed, or the x that was clicked
