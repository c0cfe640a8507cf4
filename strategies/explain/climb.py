"""A hill climber's trail, and the sentences that explain it. It decides nothing."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from objectives.space import Array
from strategies.history import History
from strategies.strategy import Proposal, Stop


class Trail(NamedTuple):
    """In indices of evaluations."""

    paths: tuple[tuple[int, ...], ...]  # one for each start; the last ends where the climber is
    rejected: frozenset[int]


class Climb:
    """Proposes only points that have not been tried, so nothing is evaluated twice."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.trail = Trail((), frozenset())
        self.seen: set[int] = set()

    def visited(self, unit: Array) -> bool:
        """Whether this climber has been here. Once it has been everywhere, any start will do."""
        known = self.history.tried(unit) and self.history.index(unit) in self.seen
        return known and len(self.seen) < self.history.space.size

    def start_at(self, unit: Array) -> Iterator[Proposal]:
        if not self.history.tried(unit):
            where = self.history.where(unit)
            reason = f"The climber starts at {where}."
            if self.trail.paths:
                reason = f"{self.stuck()} Restart {len(self.trail.paths)} begins at {where}."
            yield Proposal(unit, reason, self.trail)
        index = self.history.index(unit)
        self.seen.add(index)
        self.trail = Trail((*self.trail.paths, (index,)), self.trail.rejected - {index})

    def look_at(self, neighbors: list[Array]) -> Iterator[Proposal]:
        verb = "has moved to" if len(self.trail.paths[-1]) > 1 else "is at"
        for unit in neighbors:
            if not self.history.tried(unit):
                space, here = self.history.space, self.history.units[self.trail.paths[-1][-1]]
                axis = int(abs(unit - here).argmax())
                change = f"{space[axis].name} = {space[axis].show(space[axis].value(unit[axis]))}"
                reason = f"The climber {verb} {self.here()}. It tries the neighbor with {change}."
                yield Proposal(unit, reason, self.trail)

    def choose(self, best: Array, among: list[Array]) -> None:
        *earlier, path = self.trail.paths
        chosen, looked_at = self.history.index(best), set(map(self.history.index, among))
        paths = (*earlier, path if chosen == path[-1] else (*path, chosen))
        self.trail = Trail(paths, (self.trail.rejected | (looked_at - self.seen)) - {chosen})
        self.seen |= looked_at

    def stop(self) -> Stop:
        restarts = " No restarts are left." if len(self.trail.paths) > 1 else ""
        return Stop(self.stuck() + restarts, self.trail)

    def stuck(self) -> str:
        return f"No neighbor improves on {self.here()}."

    def here(self) -> str:
        index = self.trail.paths[-1][-1]
        loss = float(self.history.losses[index])
        value = "failed" if math.isinf(loss) else f"value {self.history.show(loss)}"
        return f"{self.history.where(self.history.units[index])} ({value})"
