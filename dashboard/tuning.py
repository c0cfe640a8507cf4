"""The work behind the Tune page: the searches, then an honest assessment of the winner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from dashboard.jobs import Stopped
from objectives.learning.fitting import Mapper
from objectives.learning.study import Assessment, Study
from objectives.space import Point
from objectives.wording import count
from strategies import GridSearch, Run, Strategy, searching
from strategies.grid import largest_grid
from strategies.run import Evaluation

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

    @property
    def evaluations(self) -> int:
        """At most: a climber may stop early, and what has been fitted is not fitted again."""
        space, grid = self.study.space, 1
        for levels in largest_grid(space, self.budget):
            grid *= levels
        each = [grid if isinstance(s, GridSearch) else self.budget for s in self.strategies]
        return int(sum(min(n, space.size) for n in each)) + CURVE_POINTS * self.true_curve

    @property
    def seconds(self) -> float:
        return min(self.evaluations, self.study.space.size) * self.study.seconds()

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
    if report.winner is not None:
        tuned, untuned = plan.study.assess(objective, [report.winner, {}])
        yield replace(report, tuned=tuned, untuned=untuned)
