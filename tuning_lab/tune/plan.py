"""The work behind the Tune page: the searches, then an honest assessment of the winner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

import numpy as np

from objectives.learning.fitting import Mapper
from objectives.learning.study import Assessment, Study
from objectives.space import Array, Point
from objectives.wording import count
from strategies import BayesianOptimization, GridSearch, RandomSearch, Run, Strategy, searching
from strategies.grid import largest_grid
from strategies.run import Evaluation
from tuning_lab.work.jobs import Stopped

MOST_SECONDS = 15 * 60  # estimated, on one core
CURVE_POINTS = 41


@dataclass(frozen=True)
class Plan:
    title: str
    study: Study
    strategies: tuple[Strategy, ...]
    budget: int
    seed: int
    true_curve: bool = False

    def stages(self) -> Iterator[tuple[int, Array]]:
        """For each search, the most evaluations that it takes, and positions typical of them."""
        space = self.study.space
        anywhere = np.random.default_rng(0).random((64, len(space)))
        corners = space.grid([int(min(2, dimension.size)) for dimension in space])
        if self.true_curve:
            yield int(min(CURVE_POINTS, space.size)), anywhere
        for strategy in self.strategies:
            if isinstance(strategy, GridSearch):
                grid = space.grid(largest_grid(space, self.budget))
                yield len(grid), grid
            elif isinstance(strategy, BayesianOptimization):  # which is drawn to the corners
                yield self.most, np.vstack([anywhere[: 3 * len(corners)], corners])
            else:
                yield self.most, anywhere

    @property
    def most(self) -> int:
        return int(min(self.budget, self.study.space.size))

    @property
    def evaluations(self) -> int:
        return sum(size for size, _ in self.stages())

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
        study, fit = self.study, 0.0
        for size, units in self.stages():
            costs = [study.seconds(study.space.point(unit)) for unit in units]
            fit += size / self.evaluations * fmean(costs)
        return (self.specifications * study.folds + 1) * fit + self.assessment_seconds

    def check(self) -> None:
        if self.seconds > MOST_SECONDS:
            raise ValueError(
                f"This search would take one core about {self.seconds / 60:,.0f} minutes, and the "
                f"limit is {MOST_SECONDS // 60}. Lower the budget, the folds or the models' sizes."
            )


@dataclass(frozen=True, eq=False)
class Report:
    """What is known so far."""

    plan: Plan
    runs: tuple[Run, ...]
    curve: tuple[Evaluation, ...] = ()
    stopped: bool = False
    tuned: Assessment | None = None
    untuned: Assessment | None = None

    @classmethod
    def blank(cls, plan: Plan) -> "Report":
        objective = plan.study.objective()
        return cls(plan, tuple(Run(objective, s, plan.budget, plan.seed) for s in plan.strategies))

    @property
    def evaluations(self) -> int:
        return len(self.curve) + sum(map(len, self.runs))

    @property
    def size(self) -> int:
        """Roughly, in bytes: the data, and at each step a GP with its candidates."""
        return sum(10**6 + 10**5 * len(run) + 3 * len(run) ** 3 for run in self.runs)

    def covers(self, plan: Plan) -> bool:
        """Whether that plan needs only fits that were made for this one."""
        own = replace(self.plan.study, metric=plan.study.metric)
        if self.tuned is None or self.stopped or own != plan.study:
            return False
        blind = all(isinstance(each, GridSearch | RandomSearch) for each in plan.strategies)
        exhausted = max(map(len, self.runs)) == own.space.size
        return exhausted or (blind and replace(self.plan, study=own) == plan)

    @property
    def winner(self) -> Point | None:
        bests = [best for run in self.runs if (best := run.best)]
        sign = self.runs[0].objective.sign
        return min(bests, key=lambda best: sign * best.value).point if bests else None


def carry_out(plan: Plan, mapper: Mapper) -> Iterator[Report]:
    objective, report = plan.study.objective(mapper), Report.blank(plan)
    runs = list(report.runs)
    try:
        if plan.true_curve:
            for run in searching(objective, GridSearch(), CURVE_POINTS):
                yield (report := replace(report, curve=run.evaluations))
        for i, strategy in enumerate(plan.strategies):
            for runs[i] in searching(objective, strategy, plan.budget, plan.seed):
                yield (report := replace(report, runs=tuple(runs)))
    except Stopped:
        ended = [
            replace(run, ending=run.ending or f"Stopped after {count(len(run), 'evaluation')}.")
            for run in runs
        ]
        yield (report := replace(report, runs=tuple(ended), stopped=True))
        if plan.assessment_seconds > 10:  # Stop should mean soon
            return
    if report.winner is not None:
        tuned, untuned = plan.study.assess(objective, [report.winner, {}])
        yield replace(report, tuned=tuned, untuned=untuned)
