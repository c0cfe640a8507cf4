"""Evaluations that the user has pinned, as they stand in a link: `3.17w,5.2,7.1y`.

A `w` marks a warm-up point and a `y` a point that the user chose.
"""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from objectives.wording import count, number
from strategies import Proposal, Run
from strategies.loop import BUDGET
from strategies.settings import Number, Setting

X = Number("x", 0.0, 0, 10, 0.01)
TAGS = {"w": "warm-up", "y": "yours", "": ""}


class Pin(NamedTuple):
    x: float
    role: str

    def proposal(self) -> Proposal:
        why = "You chose" if self.role == "yours" else "The next point is pinned:"
        reason = f"{why} x = {number(self.x, digits=3)}."
        return Proposal(np.array([self.x / 10]), reason, role=self.role)


@dataclass(frozen=True)
class Pins(Setting):
    def check(self, value: Any) -> Any:
        if len(value) > BUDGET.high:
            raise ValueError(f"At most {BUDGET.high} points can be pinned.")
        return tuple(value)

    def parse(self, text: str) -> Any:
        items = [(t, t[-1] if t[-1] in TAGS else "") for t in re.findall(r"[^,;\s]+", text.lower())]
        return self.check([Pin(X.parse(t.removesuffix(tag)), TAGS[tag]) for t, tag in items])

    def format(self, value: Any) -> str:
        return ",".join(X.format(pin.x) + pin.role[:1] for pin in value)


def kept(run: Run, step: int) -> tuple[Pin, ...]:
    return tuple(Pin(e.point["x"], e.role) for e in run.evaluations[:step])


def with_choice(run: Run, step: int, typed: str) -> tuple[Pin, ...]:
    """The evaluations up to `step`, then the user's own."""
    x, earlier = X.parse(re.sub(r"(?i)^\s*x\s*=", "", typed)), kept(run, step)
    if len(earlier) >= run.budget:
        raise ValueError(
            f"The budget of {count(run.budget, 'evaluation')} is spent. Undo or step back."
        )
    if not run.objective.noise and any(pin.x == x for pin in earlier):
        raise ValueError(f"x = {X.format(x)} has been tried, and would give the same value again.")
    return (*earlier, Pin(x, "yours"))


def before_last_choice(pins: tuple[Pin, ...]) -> tuple[Pin, ...]:
    """Undo, for pins that came in a link: go back to the user's previous point."""
    choices = [i + 1 for i, pin in enumerate(pins[:-1]) if pin.role == "yours"]
    return pins[: max(choices, default=0)]
