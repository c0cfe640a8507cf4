"""What a link to Compare holds."""

from dataclasses import dataclass, replace

from strategies import Strategy
from strategies.settings import Choice, Number, Switch
from tuning_lab.explore.settings import ExploreSettings
from tuning_lab.links.curve import CURVE_NAMES, CurveSettings
from tuning_lab.links.search import FOUR, strategy_table

OVER_SEEDS = ("view", "many-seeds", "every-function")
VIEW = Choice(
    "Compare on",
    default="one-run",
    options={"one-run": "One run", "many-seeds": "Many seeds", "every-function": "Every function"},
)
SEEDS = Number("Seeds", 100, 10, 1000, 10, needs=OVER_SEEDS, help="Runs of each strategy.")
TOLERANCE = Number(
    "Tolerance (% of the range)",
    default=1.0,
    low=0.01,
    high=10,
    step=0.01,
    needs=OVER_SEEDS,
    fold="more",
    help="How close to the optimum's value a run must come to have found it.",
)
WITH_TPE = Switch("Include TPE", False, fold="more")


@dataclass(frozen=True)
class CompareSettings(CurveSettings):
    path = "compare"

    view: str = VIEW.field()
    seeds: int = SEEDS.field()
    tolerance: float = TOLERANCE.field()
    with_tpe: bool = WITH_TPE.field()

    @property
    def ids(self) -> list[str]:
        return [*FOUR, "tpe"] if self.with_tpe else list(FOUR)

    @property
    def contenders(self) -> list[Strategy]:
        return [self.strategies[key] for key in self.ids]

    @property
    def tolerance_share(self) -> float:
        return self.tolerance / 100

    def written(self) -> list[str]:
        own = ["view", "seeds", "tolerance", "with_tpe"]
        return [*own, *CURVE_NAMES, "budget", "seed", *strategy_table(self.ids)]

    def one_run(self, strategy: str, seed: int) -> ExploreSettings:
        """The settings that show one of the comparison's runs in Explore."""
        return replace(ExploreSettings.of(self.values()), strategy=strategy, seed=seed)
