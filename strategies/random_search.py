"""Random search."""

from dataclasses import dataclass
from itertools import islice

from strategies.history import History
from strategies.loop import budget_spent
from strategies.strategy import Proposal, Proposals, Stop, Strategy


@dataclass(frozen=True)
class RandomSearch(Strategy):
    """Draw each point at random, uniformly in each dimension's own scale.

    Like a grid, it ignores the results. Unlike a grid, it tries a new value of every dimension
    each time. If a share p of the space is good, n draws hit it with probability 1 − (1 − p)ⁿ.
    """

    id = "random"
    name = "Random search"

    def propose(self, history: History) -> Proposals:
        draws = islice(history.untried_random_units(), history.remaining)

        plan = []
        for unit in draws:
            reason = f"The next random draw is {history.where(unit)}. It does not use the results."
            plan.append(Proposal(unit, reason))
        yield plan  # the search loop evaluates them all
        return Stop(budget_spent(history.budget))
