from dataclasses import dataclass
from itertools import islice

from objectives.wording import count
from strategies.history import History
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
        yield [
            Proposal(unit, f"The next random draw is {history.where(unit)}. Results play no part.")
            for unit in draws
        ]
        return Stop(f"The budget of {count(history.budget, 'evaluation')} is spent.")
