"""You against the strategies: the same hidden function, the same budget."""

from dataclasses import dataclass

from objectives import KnownFunction
from objectives.wording import count
from strategies import History, Proposals, Run, Stop, Strategy, search
from tuning_lab.comparison.one_run import race
from tuning_lab.explore.settings import ExploreSettings
from tuning_lab.links.search import FOUR
from tuning_lab.player.film import Film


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


def scoreboard(function: KnownFunction, yours: Run, settings: ExploreSettings) -> Film:
    rivals = [search(function, settings.strategies[key], len(yours), yours.seed) for key in FOUR]
    return race(function, [yours, *rivals], featured=True)
