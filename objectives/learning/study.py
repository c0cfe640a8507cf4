"""A model on a data set, with a fifth of the rows held out where no search can see them."""

from dataclasses import dataclass
from typing import NamedTuple

import joblib
import numpy as np
from sklearn.base import BaseEstimator
from sklearn.model_selection import train_test_split

from objectives.learning.cross_validation import CrossValidation
from objectives.learning.datasets import Dataset
from objectives.learning.fitting import Mapper
from objectives.learning.folds import Fold
from objectives.learning.metrics import METRICS
from objectives.learning.models import Model
from objectives.objective import Outcome
from objectives.space import Point, Space

HELD_OUT = 0.2


class Assessment(NamedTuple):
    point: Point
    cross_validated: Outcome
    held_out: Outcome


@dataclass(frozen=True)
class Study:
    dataset: Dataset
    model: Model
    space: Space
    metric: str
    folds: int
    seed: int  # of the hold-out set, the folds and the models

    def describe(self) -> str:
        metric = METRICS[self.metric]
        goal = f"{metric.goal.capitalize()} the mean {metric.name} over {self.folds} folds."
        return f"{self.dataset.describe()} {goal}"

    def build(self, point: Point) -> BaseEstimator:
        shape = self.dataset.shape
        return self.model.build(self.model.completed(point, shape), shape)

    def hold_out(self) -> Fold:
        """The split into the rows that a search may use and those that are held out."""
        X = self.dataset.data.data
        y = self.dataset.data.target
        classes = y if self.dataset.shape.has_classes else None
        train, test = train_test_split(
            np.arange(len(y)), test_size=HELD_OUT, stratify=classes, random_state=self.seed
        )
        return Fold(joblib.hash((X, y, train)), X, y, train, test)

    def objective(self, mapper: Mapper | None = None) -> CrossValidation:
        split = self.hold_out()
        return CrossValidation(
            self.build,
            self.space,
            X=split.X[split.train],
            y=split.y[split.train],
            metric=self.metric,
            folds=self.folds,
            seed=self.seed,
            positive=self.dataset.positive,
            mapper=mapper,
        )

    def assess(self, objective: CrossValidation, points: list[Point]) -> list[Assessment]:
        """For after the search. The empty point is the untuned model."""
        cross_validated = list(objective.evaluate(points))
        held_out = list(objective.evaluate_on([self.hold_out()], points))
        return [Assessment(*row) for row in zip(points, cross_validated, held_out, strict=True)]

    def seconds(self, point: Point) -> float:
        """Roughly what one fit costs one core."""
        shape = self.dataset.shape
        searched_rows = shape.rows * (1 - HELD_OUT)
        fitted_rows = round(searched_rows * (1 - 1 / self.folds))
        specification = self.model.completed(point, shape)
        return self.model.seconds(specification, shape._replace(rows=fitted_rows))
