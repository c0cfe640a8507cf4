"""From Explore's settings to its run, and its film."""

from objectives import KnownFunction
from strategies import TPE, BayesianOptimization, HillClimbing, Run, search
from strategies.analysis.basin import STARTS, successful_starts
from strategies.models.warm_up import WARMUP
from tuning_lab.charts.curve import curve_figure
from tuning_lab.charts.limits import Limits
from tuning_lab.charts.truth import Truth
from tuning_lab.explore import game
from tuning_lab.explore.settings import ExploreSettings
from tuning_lab.narration.captions import captions, result, title_of
from tuning_lab.narration.notes import notes
from tuning_lab.narration.table import evaluations_table
from tuning_lab.player.film import Film

START_SPACING = STARTS[1] - STARTS[0]


def run_of(settings: ExploreSettings) -> Run:
    strategy = game.ByHand() if settings.game else settings.strategies[settings.strategy]
    budget = settings.turns if settings.game else settings.budget
    pinned = [pin.proposal() for pin in settings.points[:budget]]
    return search(settings.curve(), strategy, budget, settings.seed, pinned)


def film(settings: ExploreSettings) -> Film:
    function = settings.curve()
    run = run_of(settings)
    if settings.game and run.evaluations and not settings.hidden:
        return game.scoreboard(function, run, settings)

    known = None if settings.hidden else function
    shaded = None
    if known and settings.basin and isinstance(run.strategy, HillClimbing):
        shaded = basin(function, run.strategy, run.budget)
    lines = captions(run, result(run, known))
    if settings.guess:
        lines[:-1] = [f"Where will evaluation {step + 1} be?" for step in range(len(run))]

    figure = curve_figure(
        run,
        Truth.of(known) if known else None,
        samples=settings.samples,
        shaded=shaded,
        colors=run.budget if settings.game else len(run),
        upcoming=not settings.guess,
    )
    return Film(
        title=title_of(known) if known else f"{run.strategy.name} on a hidden function",
        figure=figure,
        captions=lines,
        table=evaluations_table([run], hidden=settings.hidden),
        opening=opening(run, settings),
        notes=notes(run, settings.hidden),
    )


def opening(run: Run, settings: ExploreSettings) -> int:
    """The first step that has a model, and all the pinned points."""
    if settings.game:
        return len(run)
    warmup = WARMUP.default
    if isinstance(run.strategy, BayesianOptimization | TPE):
        warmup = run.strategy.warmup
    return max(warmup, len(settings.points))


def basin(function: KnownFunction, climber: HillClimbing, budget: int) -> tuple[str, list[Limits]]:
    """The starts that succeed: their name in the legend, and the intervals that they make."""
    starts = successful_starts(function, climber, budget)
    intervals: list[Limits] = []
    for start in starts:
        left = start - START_SPACING / 2
        if intervals and start - intervals[-1][1] < START_SPACING:
            left, _ = intervals.pop()
        intervals.append((left, start + START_SPACING / 2))
    return f"Starts that reach the optimum: {len(starts)} of {len(STARTS)}", intervals
