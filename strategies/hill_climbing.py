"""Hill climbing, with restarts."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from objectives.space import Array
from strategies.explain.climb import Climb
from strategies.history import History
from strategies.settings import RULER, Number
from strategies.strategy import Proposal, Proposals, Stop, Strategy

START: Number[float | None] = Number(
    "Start", None, 0, 10, 0.1, blank="random", help="Leave it empty to let the seed choose."
)
STEP_SIZE = Number("Step size", 0.2, 0.01, 5, 0.01, help="The distance to each neighbor.")
RESTARTS = Number("Restarts", 0, 0, 20, help="How often to begin again from a random point.")


@dataclass(frozen=True)
class HillClimbing(Strategy):
    """Try the neighbors one step away, and move to the best of them if it improves.

    When no neighbor improves, the climber is on a local optimum, and cannot tell whether there is
    a better one elsewhere. A restart from a random point gives it another chance, not certainty.
    """

    id = "hill-climbing"
    name = "Hill climbing"

    start: float | None = START.field()
    step_size: float = STEP_SIZE.field()
    restarts: int = RESTARTS.field()

    def propose(self, history: History) -> Proposals:
        climb = Climb(history)  # keeps the trail and words the captions
        yield from self.climb_from(self.first_point(history), history, climb)
        for _ in range(self.restarts):
            somewhere_new = next(unit for unit in history.random_units() if not climb.visited(unit))
            yield from self.climb_from(somewhere_new, history, climb)
        return Stop(climb.ending(), climb.trail)

    def climb_from(self, current: Array, history: History, climb: Climb) -> Iterator[Proposal]:
        if not history.tried(current):
            # Evaluate the start: the search loop does it, and puts the result in the history.
            yield Proposal(current, climb.why_start(current), climb.trail)
        climb.start_at(current)

        while True:
            neighbors = list(history.space.neighbors(current, self.step_size / RULER))
            for neighbor in neighbors:
                if not history.tried(neighbor):
                    # Evaluate the neighbor.
                    yield Proposal(neighbor, climb.why_try(neighbor), climb.trail)

            best = min([current, *neighbors], key=history.loss)  # a tie is no improvement
            climb.move_to(best, among=neighbors)
            if best is current:
                return  # a local optimum
            current = best

    def first_point(self, history: History) -> Array:
        if history.chosen_by_user is not None:
            return history.chosen_by_user
        if self.start is None:
            return next(history.random_units())
        on_the_diagonal = np.full((1, len(history.space)), self.start / RULER)
        return history.space.snap(on_the_diagonal).ravel()
