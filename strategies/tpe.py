import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from objectives.space import Array
from objectives.wording import count, number
from strategies.history import History
from strategies.models.parzen import Parzen
from strategies.models.warm_up import WARMUP, warm_up
from strategies.settings import Number
from strategies.strategy import Proposal, Proposals, Strategy

GAMMA = Number("γ (share called good)", 0.15, 0.05, 0.5, 0.05, help="The rest are called bad.")
DRAWS = 24


class Densities(NamedTuple):
    good: Parzen
    bad: Parzen
    good_indices: tuple[int, ...]
    candidates: Array

    def ratio(self, units: Array) -> Array:
        return self.good.density(units) / self.bad.density(units)


@dataclass(frozen=True)
class TPE(Strategy):
    """Split the results into good and bad, and go where good points are dense and bad ones rare.

    The tree-structured Parzen estimator is the Bayesian optimization of Optuna and hyperopt. It
    models no values, only two densities: l(x) of the good points and g(x) of the bad. It draws
    candidates from l, and takes the one with the highest ratio l/g.
    """

    id = "tpe"
    name = "TPE"

    gamma: float = GAMMA.field()
    warmup: int = WARMUP.field()

    def propose(self, history: History) -> Proposals:
        yield from warm_up(history, self.warmup)
        while True:
            n, ranked = len(history), history.losses.argsort(kind="stable")
            cut = min(math.ceil(self.gamma * n), np.isfinite(history.losses).sum())
            good = Parzen(history.space, history.units[ranked[:cut]], n)
            bad = Parzen(history.space, history.units[ranked[cut:]], n)
            draws = [u for u in good.sample(DRAWS, history.rng(n)) if not history.tried(u)]
            candidates = np.array(draws or [next(history.untried_random_units())])
            model = Densities(good, bad, tuple(ranked[:cut].tolist()), candidates)
            ratios = model.ratio(candidates)
            best = candidates[ratios.argmax()]
            reason = (
                f"With {cut} good and {n - cut} bad points, {history.where(best)} has the highest "
                f"l/g ({number(ratios.max(), digits=3)}) of {count(len(ratios), 'candidate')}."
            )
            yield Proposal(best, reason, model)
