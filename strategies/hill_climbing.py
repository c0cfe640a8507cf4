from dataclasses import dataclass

import numpy as np

from objectives.space import Array
from strategies.explain.climb import Climb
from strategies.history import History
from strategies.settings import RULER, Number
from strategies.strategy import Proposals, Strategy

START = Number("Start", None, 0, 10, 0.1, "random", help="Leave it empty to let the seed choose.")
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
        climb, current = Climb(history), self.first_point(history)
        for restart in range(self.restarts + 1):
            if restart:
                current = next(u for u in history.random_units() if not climb.visited(u))
            yield from climb.start_at(current)
            while True:
                neighbors = list(history.space.neighbors(current, self.step_size / RULER))
                yield from climb.look_at(neighbors)
                best = min([current, *neighbors], key=history.loss)  # a tie is no improvement
                climb.choose(best, among=neighbors)
                if best is current:
                    break
                current = best
        return climb.stop()

    def first_point(self, history: History) -> Array:
        if history.chosen_by_user is not None:
            return history.chosen_by_user
        if self.start is None:
            return next(history.random_units())
        return np.asarray(
            history.space.snap(np.full((1, len(history.space)), self.start / RULER))[0]
        )
