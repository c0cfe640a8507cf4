"""What a strategy's choice rested on. Charts draw it as given, and never work it out again."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from objectives.read_only import make_read_only
from objectives.space import Array
from strategies.models.parzen import Parzen
from strategies.models.posterior import Posterior


class Trail(NamedTuple):
    """Of hill climbing, in indices of evaluations."""

    paths: tuple[tuple[int, ...], ...]  # one for each start; the last ends where the climber is
    rejected: frozenset[int]


@dataclass(frozen=True)
class Pick:
    """Of Bayesian optimization: the posterior, each candidate's score, and the one picked."""

    posterior: Posterior
    acquisition: str  # "lcb", "ei" or "pi"
    kappa: float
    scores: Array  # lower is better; infinite for a candidate that is avoided
    index: int
    # "converged" once no candidate promises a gain; "looking further" if κ was then raised.
    state: Literal["searching", "converged", "looking further"] = "searching"

    def __post_init__(self) -> None:
        make_read_only(self.scores)

    @property
    def unit(self) -> Array:
        return self.posterior.candidates[self.index, :]

    @property
    def mean(self) -> float:
        return float(self.posterior.mean[self.index])

    @property
    def sigma(self) -> float:
        return float(self.posterior.sigma[self.index])

    def label(self, sign: int) -> str:
        """When maximizing f, the LCB of −f is drawn upside down: as the UCB of f."""
        if self.acquisition == "lcb" and sign < 0:
            return "UCB"
        return self.acquisition.upper()

    def as_read(self, scores: Array, sign: int) -> Array:
        """Scores as people read them: a bound in the objective's own sign, EI and PI from 0 up."""
        if self.acquisition == "lcb":
            return sign * scores
        return np.maximum(-scores, 0)


@dataclass(frozen=True)
class Densities:
    """Of TPE."""

    good: Parzen
    bad: Parzen
    good_indices: tuple[int, ...]
    candidates: Array

    def __post_init__(self) -> None:
        make_read_only(self.candidates)

    def ratio(self, units: Array) -> Array:
        return self.good.density(units) / self.bad.density(units)


Evidence = Trail | Pick | Densities | None
