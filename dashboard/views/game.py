"""You against the strategies: the same hidden function, the same budget."""

from dataclasses import dataclass

from dashboard.film import Film
from dashboard.links import Values
from dashboard.views import common
from dashboard.views.race import race
from objectives import KnownFunction
from objectives.wording import count
from strategies import History, Proposals, Run, Stop, Strategy, search


@dataclass(frozen=True)
class ByHand(Strategy):
    """You choose every point. Once you reveal the function, each strategy gets as many."""

    name = "You"

    def propose(self, history: History) -> Proposals:
        yield []
        if history.remaining:
            left = count(history.remaining, "evaluation")
            return Stop(f"Your turn: click the chart or type x. You have {left} left.")
        return Stop("Your budget is spent. Reveal the function to see how you did.")


def scoreboard(function: KnownFunction, yours: Run, values: Values) -> Film:
    rivals = [common.strategy_of(values, key) for key in common.FOUR]
    runs = [yours, *(search(function, rival, len(yours), yours.seed) for rival in rivals)]
    return race(function, runs, featured=True)
