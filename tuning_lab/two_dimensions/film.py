"""Two dimensions: one strategy on a map, or grid search beside random search."""

from dataclasses import replace

from objectives import SURFACES, KnownFunction
from objectives.wording import count, number
from strategies import GridSearch, RandomSearch, Run, search
from strategies.settings import Choice, Number, Setting
from tuning_lab.links import common
from tuning_lab.links.links import Links, Values
from tuning_lab.narration import narration
from tuning_lab.player.film import Film
from tuning_lab.two_dimensions.chart import beside_figure, surface_figure

ONE, BESIDE = "one-strategy", "grid-and-random"
GENERAL: dict[str, Setting] = {
    "view": Choice("Show", ONE, {ONE: "One strategy", BESIDE: "Grid beside random"}),
    "function": Choice("Function", "branin", common.names(SURFACES)),
    "strategy": replace(common.STRATEGY, needs=("view", ONE)),
    "each": Number("Evaluations each", 9, 4, 100, needs=("view", BESIDE)),
    "budget": replace(common.SEARCH["budget"], needs=("view", ONE)),
    "seed": common.SEARCH["seed"],
}


def own_settings(values: Values) -> dict[str, Setting]:
    """One number cannot say where on a map the climber starts, so there the seed chooses."""
    shown = [values["strategy"]] if values["view"] == ONE else []
    return common.without(common.strategy_settings(shown), "start")


def implied(given: Values) -> Values:
    return {"function": given.get("function", "one-axis")} if given.get("view") == BESIDE else {}


LINKS = Links(
    "two-dimensions",
    GENERAL | common.without(common.strategy_settings(), "start"),
    lambda values: GENERAL | own_settings(values),
    implied,
)


def distinct(run: Run, step: int, name: str) -> int:
    return len({evaluation.point[name] for evaluation in run.evaluations[:step]})


def film(values: Values) -> Film:
    function = SURFACES[values["function"]]
    if values["view"] == BESIDE:
        return beside(function, values["each"], values["seed"])
    strategy = common.strategy_of(values, values["strategy"])
    run = search(function, strategy, values["budget"], values["seed"])
    notes = narration.notes(run)
    if not hasattr(strategy, "kernel"):  # whose note is taken up by its length scales
        for step in range(1, len(notes)):
            x, y = (distinct(run, step, name) for name in "xy")
            notes[step] += f"  ·  {count(x, 'value')} of x tried, and {y} of y"
    return Film(
        common.title_of(function),
        surface_figure(function, run),
        narration.captions(run, narration.result(run, function)),
        narration.evaluations_table([run]),
        opening=max(getattr(strategy, "warmup", 0), 9),
        notes=notes,
    )


def beside(function: KnownFunction, budget: int, seed: int) -> Film:
    runs = [search(function, each, budget, seed) for each in (GridSearch(), RandomSearch())]

    def account(run: Run, step: int) -> str:
        spent, best = min(step, len(run)), number(min(run.values[:step]), function.landscape.span)
        tried = f"{count(distinct(run, step, 'x'), 'value')} of x in {count(spent, 'evaluation')}"
        return f"{run.strategy.name} has tried {tried}; its best is {best}."

    captions = [narration.NOTHING_YET]
    captions += [" ".join(account(run, step) for run in runs) for step in range(1, budget + 1)]
    note = (
        "Each evaluation leaves a tick on both axes. "
        f"The true minimum is {number(function.landscape.low, function.landscape.span)}."
    )
    if len(runs[0]) < budget:
        note += f" The largest evenly divided grid that fits has {len(runs[0])} points."
    figure, table = beside_figure(function, runs), narration.evaluations_table(runs)
    return Film(common.title_of(function), figure, captions, table, notes=[note] * len(captions))
