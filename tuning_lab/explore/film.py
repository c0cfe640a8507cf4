"""Explore: one strategy on one 1-D function."""

from objectives import KnownFunction
from strategies import HillClimbing, Run, search
from strategies.analysis.basin import STARTS, successful_starts
from strategies.settings import Number, Setting, Switch
from tuning_lab.charts.curve import curve_figure
from tuning_lab.charts.limits import Limits
from tuning_lab.charts.truth import Truth
from tuning_lab.explore import game
from tuning_lab.explore.pins import Pins
from tuning_lab.links import common
from tuning_lab.links.links import Links, Values
from tuning_lab.narration import narration
from tuning_lab.player.film import Film

EXTRAS: dict[str, Setting] = {
    "samples": Number(
        "Posterior samples", 0, 0, 10, fold="inside", needs=("strategy", "bayesian"),
        help="Functions drawn at random from those that the model finds plausible.",
    ),
    "basin": Switch(
        "Shade the starts that succeed", False, fold="inside", needs=("strategy", "hill-climbing"),
        help="The starts from which this step size and budget reach the global optimum.",
    ),
    "guess": Switch("Hide the next point", False, help="Let the class say where it will be."),
    "choose": Switch(
        "Choose the next point", False, help="Click the chart, or type x. The strategy goes on."
    ),
    "points": Pins("Pinned points", ()),
    "game": Switch(
        "You against the strategies", False,
        help="Spend a small budget by hand on a hidden function, then reveal it.",
    ),
    "turns": Number("Your budget", 8, 3, 20, needs=("game", True)),
}  # fmt: skip
GENERAL = {**common.CURVE, "strategy": common.STRATEGY, **common.SEARCH}


def relevant(values: Values) -> dict[str, Setting]:
    shown = common.FOUR if values["game"] else [values["strategy"]]
    extras = {name: each for name, each in EXTRAS.items() if values[name] != each.default}
    return GENERAL | common.strategy_settings(shown) | extras


LINKS = Links("", GENERAL | common.strategy_settings() | EXTRAS, relevant, common.implied_by_curve)


def run_of(values: Values) -> Run:
    strategy, budget = common.strategy_of(values, values["strategy"]), values["budget"]
    if values["game"]:
        strategy, budget = game.ByHand(), values["turns"]
    pinned = [pin.proposal() for pin in values["points"][:budget]]
    return search(common.curve_of(values), strategy, budget, values["seed"], pinned)


def film(values: Values) -> Film:
    function, run, hidden = common.curve_of(values), run_of(values), values["hidden"]
    if values["game"] and len(run) and not hidden:
        return game.scoreboard(function, run, values)
    shaded, warmup = None, getattr(run.strategy, "warmup", 5)
    if values["basin"] and isinstance(run.strategy, HillClimbing) and not hidden:
        shaded = basin(function, run.strategy, run.budget)
    truth, colors = None if hidden else Truth.of(function), run.budget if values["game"] else 0
    captions = narration.captions(run, narration.result(run, None if hidden else function))
    if values["guess"]:
        captions[:-1] = [f"Where will evaluation {step + 1} be?" for step in range(len(run))]
    return Film(
        f"{run.strategy.name} on a hidden function" if hidden else common.title_of(function),
        curve_figure(
            run,
            truth,
            samples=values["samples"],
            shaded=shaded,
            colors=colors,
            upcoming=not values["guess"],
        ),
        captions,
        narration.evaluations_table([run], hidden=hidden),
        opening=len(run) if values["game"] else max(warmup, len(values["points"])),
        notes=narration.notes(run, hidden),
    )


def basin(function: KnownFunction, climber: HillClimbing, budget: int) -> tuple[str, list[Limits]]:
    starts, intervals = successful_starts(function, climber, budget), list[Limits]()
    for start in starts:
        joins = intervals and start - intervals[-1][1] < 0.1
        intervals.append((intervals.pop()[0] if joins else start - 0.05, start + 0.05))
    return f"Starts that reach the optimum: {len(starts)} of {len(STARTS)}", intervals
