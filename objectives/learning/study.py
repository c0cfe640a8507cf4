"""A model on a data set, with a fifth of the rows held out where no search can see them."""

from copy import copy
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.model_selection import train_test_split

from objectives.learning.costs import preparing
from objectives.learning.cross_validation import CrossValidation
from objectives.learning.datasets import Dataset, Shape
from objectives.learning.fitting import Mapper
from objectives.learning.folds import Fold, check_classes
from objectives.learning.metrics import METRICS
from objectives.learning.models import Model
from objectives.objective import Outcome
from objectives.space import Point, Space

HELD_OUT = 0.2


class Assessment(NamedTuple):
    point: Point
    cross_validated: Outcome
    held_out: Outcome


def build(dataset: Dataset, model: Model, point: Point) -> BaseEstimator:
    shape = dataset.shape
    estimator = model.build(model.completed(point, shape), shape)
    return dataset.prepared(estimator, model.needs_one_hot)


@dataclass(frozen=True)
class Study:
    dataset: Dataset
    model: Model
    space: Space
    metric: str
    folds: int
    seed: int  # of the hold-out set, the folds and the models
    with_training: bool = False  # whether each fit is scored on its own training rows too

    def describe(self) -> str:
        metric = METRICS[self.metric]
        goal = f"{metric.goal.capitalize()} the mean {metric.name} over {self.folds} folds."
        return f"{self.dataset.describe()} {goal} {metric.remark}".strip()

    def not_searched(self) -> str:
        """The values of the other hyperparameters, in words."""
        shape = self.dataset.shape
        searched = dict.fromkeys(self.space.names)
        specification = self.model.completed(searched, shape)
        others = [each for each in self.model.tunable(shape) if each.name not in searched]
        return "; ".join(each.show(specification[each.name]) for each in others)

    def build(self, point: Point) -> BaseEstimator:
        return build(self.dataset, self.model, point)

    @cached_property
    def hold_out(self) -> Fold:
        """The split into the rows that a search may use and those that are held out."""
        data = self.dataset.data
        classes = None
        if self.dataset.shape.has_classes:
            check_classes(data.y, self.folds)
            classes = data.y
        train, test = train_test_split(
            np.arange(len(data.y)), test_size=HELD_OUT, stratify=classes, random_state=self.seed
        )
        if classes is not None:
            check_classes(classes[train], self.folds, where=" outside the hold-out set")
        return Fold(data, train, test)

    @cached_property
    def base_objective(self) -> CrossValidation:
        """Made once, since it copies the data."""
        data = self.hold_out.data
        searched = self.hold_out.train
        objective = CrossValidation(
            # Not `self.build`: a cycle of references would keep each copy of the data for long.
            partial(build, self.dataset, self.model),
            self.space,
            X=data.X.take(searched, axis=0),
            y=data.y[searched],
            metric=self.metric,
            folds=self.folds,
            seed=self.seed,
            positive=self.dataset.positive,
        )
        objective.memory = self.dataset.memory
        objective.with_training = self.with_training
        return objective

    def objective(self, mapper: Mapper | None = None) -> CrossValidation:
        objective = copy(self.base_objective)
        if mapper is not None:
            objective.mapper = mapper
        return objective

    def assess(self, objective: CrossValidation, points: list[Point]) -> list[Assessment]:
        """For after the search. The empty point is the untuned model."""
        cross_validated = list(objective.evaluate(points))
        held_out = list(objective.evaluate_on([self.hold_out], points))
        return [Assessment(*row) for row in zip(points, cross_validated, held_out, strict=True)]

    @property
    def fitted_shape(self) -> Shape:
        """Of what the model gets in one fold."""
        shape = self.dataset.shape
        rows = round(shape.rows * (1 - HELD_OUT) * (1 - 1 / self.folds))
        return shape._replace(rows=rows, columns=self.dataset.width(self.model.needs_one_hot))

    def seconds(self, point: Point) -> float:
        """Roughly what one fit costs one core."""
        specification = self.model.completed(point, self.dataset.shape)
        shape = self.fitted_shape
        return preparing(shape) + self.model.seconds(specification, shape)
