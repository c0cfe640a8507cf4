"""The work that Tune's settings ask for, and what it will cost."""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np

from objectives import Ordinal
from objectives.learning.study import Study
from objectives.space import Array
from strategies import BayesianOptimization, GridSearch, Strategy
from strategies.grid import largest_grid
from tuning_lab.narration.notes import MOST_DIMENSIONS
from tuning_lab.tune.settings import TuneSettings
from tuning_lab.tune.space import space_of

MOST_SECONDS = 15 * 60  # estimated, on one core
CURVE_POINTS = 41
TYPICAL_POINTS = 64


class Stage(NamedTuple):
    """One search."""

    evaluations: int  # at most
    typical: Array  # positions whose cost is like that of its own


@dataclass(frozen=True)
class Plan:
    title: str
    study: Study
    strategies: tuple[Strategy, ...]
    budget: int
    seed: int
    true_curve: bool = False

    @classmethod
    def of(cls, settings: TuneSettings) -> "Plan":
        """Raises ValueError for a range that cannot be read."""
        dataset, model = settings.subject
        space = space_of(settings)
        return cls(
            title=title_of(settings),
            study=Study(dataset, model, space, settings.metric, settings.folds, settings.split),
            strategies=tuple(settings.strategies[key] for key in settings.ids),
            budget=int(space.size) if settings.whole_grid else settings.budget,
            seed=settings.seed,
            true_curve=settings.example == "lasso" and not isinstance(space[0], Ordinal),
        )

    @cached_property
    def stages(self) -> list[Stage]:
        space = self.study.space
        anywhere = np.random.default_rng(0).random((TYPICAL_POINTS, len(space)))
        corners = space.grid([int(min(2, dimension.size)) for dimension in space])
        most = int(min(self.budget, space.size))

        stages = []
        if self.true_curve:
            stages.append(Stage(int(min(CURVE_POINTS, space.size)), anywhere))
        for strategy in self.strategies:
            if isinstance(strategy, GridSearch):
                grid = space.grid(largest_grid(space, self.budget))
                stages.append(Stage(len(grid), grid))
            elif isinstance(strategy, BayesianOptimization):  # which is drawn to the corners
                stages.append(Stage(most, np.vstack([anywhere[: 3 * len(corners)], corners])))
            else:
                stages.append(Stage(most, anywhere))
        return stages

    @property
    def shows_evidence(self) -> bool:
        """Whether the film draws a strategy's model, or gives its length scales."""
        return len(self.strategies) == 1 and len(self.study.space) <= MOST_DIMENSIONS

    @property
    def evaluations(self) -> int:
        return sum(stage.evaluations for stage in self.stages)

    @property
    def specifications(self) -> int:
        """What has been fitted is not fitted again."""
        return int(min(self.evaluations, self.study.space.size))

    @property
    def assessment_seconds(self) -> float:
        return (self.study.folds + 1) * self.study.seconds({})

    @cached_property
    def seconds(self) -> float:
        """Roughly what it all costs one core."""
        fit_seconds = [self.typical_fit_seconds(stage) for stage in self.stages]
        one_fit = fmean(fit_seconds, weights=[stage.evaluations for stage in self.stages])
        fits = self.specifications * self.study.folds + 1
        return fits * one_fit + self.assessment_seconds

    def typical_fit_seconds(self, stage: Stage) -> float:
        study = self.study
        return fmean(study.seconds(study.space.point(unit)) for unit in stage.typical)

    def check(self) -> None:
        if self.seconds > MOST_SECONDS:
            raise ValueError(
                f"This search would take one core about {self.seconds / 60:,.0f} minutes, and the "
                f"limit is {MOST_SECONDS // 60}. Lower the budget, the folds or the models' sizes."
            )


def title_of(settings: TuneSettings) -> str:
    dataset, model = settings.subject
    if settings.example == "hypergrid":
        form = ", quick form" if settings.quick else ""
        return f"{model.name} hypergrid{form}"
    if settings.example == "own" and settings.model == "regression":
        return "Logistic regression" if dataset.shape.classes else "Linear regression"
    return model.name
