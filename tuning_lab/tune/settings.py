"""What a link to Tune holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from objectives.learning.datasets import DATASETS, Dataset
from objectives.learning.hyperparameters import Hyperparameter
from objectives.learning.metrics import METRICS, metrics_for
from objectives.learning.models import MODELS, Model
from strategies.loop import SEED
from strategies.settings import Choice, Number, Switch
from strategies.strategy import ALL
from tuning_lab.links.record import SettingsTable, Values
from tuning_lab.links.search import FOUR, STRATEGY, SearchSettings, names, strategy_table
from tuning_lab.tune.examples import EXAMPLES, PRESETS, RANGES, SUBJECTS, Preset

EXAMPLE = Choice("Example", "lasso", EXAMPLES)
DATA = Choice("Data set", "breast-cancer", names(DATASETS), needs=("example", "own"))
MODEL = Choice("Model", "tree", names(MODELS), needs=("example", "own"))
QUICK = Switch("Quick: a tenth of the trees", True, needs=("example", "hypergrid"))
METRIC = Choice("Metric", "mse", names(METRICS))
STRATEGY_OR_ALL = replace(STRATEGY, options={**STRATEGY.options, ALL: "All four"})
FOLDS = Number("Folds", 5, 2, 20, fold="more")
SPLIT = replace(
    SEED,
    label="Split seed",
    default=1,
    help="It draws the hold-out set and the folds, and seeds the models.",
)


def typed_ranges(given: Values) -> dict[str, str]:
    return {name: given.get(name, setting.default) for name, setting in RANGES.items()}


@dataclass(frozen=True)
class TuneSettings(SearchSettings):
    path = "tune"

    example: str = EXAMPLE.field()
    data: str = DATA.field()
    model: str = MODEL.field()
    quick: bool = QUICK.field()
    metric: str = METRIC.field()
    strategy: str = STRATEGY_OR_ALL.field()
    folds: int = FOLDS.field()
    split: int = SPLIT.field()
    ranges: Mapping[str, str] = field(default_factory=lambda: typed_ranges({}))

    @classmethod
    def table(cls) -> SettingsTable:
        return {**super().table(), **RANGES}

    @classmethod
    def of(cls, given: Values) -> Self:
        return replace(super().of(given), ranges=typed_ranges(given))

    @classmethod
    def implied(cls, given: Values) -> Values:
        """Each example has its own defaults, and each data set its own metrics."""
        settings = cls.of(given)
        usual = settings.with_preset(PRESETS[settings.example]).with_fitting_metric()
        return {**usual.preset._asdict(), **given}

    def values(self) -> dict[str, Any]:
        return {**super().values(), **self.ranges}

    def written(self) -> list[str]:
        subject = ["example", "data", "model", "quick", "metric"]
        search = ["strategy", "budget", "seed", "folds", "split"]
        return [*subject, *search, *self.hyperparameters(), *strategy_table(self.ids)]

    @property
    def ids(self) -> tuple[str, ...]:
        return FOUR if self.strategy == ALL else (self.strategy,)

    @property
    def subject(self) -> tuple[Dataset, Model]:
        if self.example == "own":
            return DATASETS[self.data], MODELS[self.model]
        return SUBJECTS[self.example]

    @property
    def dataset(self) -> Dataset:
        dataset, _ = self.subject
        return dataset

    @property
    def metrics(self) -> list[str]:
        """Those that suit the data set."""
        return metrics_for(self.dataset.shape.classes)

    @property
    def whole_grid(self) -> bool:
        """A hypergrid is searched to its end, whatever the budget."""
        return self.example == "hypergrid" and self.strategy == "grid"

    @property
    def preset(self) -> Preset:
        return Preset(self.metric, self.strategy, self.budget)

    def with_preset(self, preset: Preset) -> Self:
        return replace(self, metric=preset.metric, strategy=preset.strategy, budget=preset.budget)

    def with_fitting_metric(self) -> Self:
        if self.metric in self.metrics:
            return self
        return replace(self, metric=self.metrics[0])

    def with_range(self, name: str, text: str) -> Self:
        return replace(self, ranges={**self.ranges, name: text})

    def hyperparameters(self) -> dict[str, Hyperparameter]:
        """Those on offer, by the name of the setting that holds their range."""
        dataset, model = self.subject
        prefix = f"own.{self.model}" if self.example == "own" else self.example
        tunable = {f"{prefix}.{each.name}": each for each in model.tunable(dataset.shape)}
        return {name: each for name, each in tunable.items() if name in RANGES}
