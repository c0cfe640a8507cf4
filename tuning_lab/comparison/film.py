"""Compare: the strategies on one run, over many seeds, or on every function."""

from collections.abc import Iterator
from threading import Condition
from typing import Any

from cachetools import LRUCache, cached

from objectives import FUNCTIONS, KnownFunction
from strategies import search
from strategies.analysis.trials import Trials, repeat
from strategies.settings import Choice, Number, Setting, Switch
from tuning_lab.comparison import seeds
from tuning_lab.explore import film as explore
from tuning_lab.links import common
from tuning_lab.links.links import Links, Values
from tuning_lab.narration.race import race
from tuning_lab.player.film import Film

MOST_EVALUATIONS = {"many-seeds": 50_000, "every-function": 10_000}  # seeds × budget
BATCH = 10  # seeds. Batches are cached, so an interrupted comparison goes on where it was.
MANY = ("view", "many-seeds", "every-function")
OWN: dict[str, Setting] = {
    "view": Choice(
        "Compare on", "one-run",
        {"one-run": "One run", "many-seeds": "Many seeds", "every-function": "Every function"},
    ),
    "seeds": Number("Seeds", 100, 10, 1000, 10, needs=MANY, help="Runs of each strategy."),
    "tolerance": Number(
        "Tolerance (% of the range)", 1.0, 0.01, 10, 0.01, needs=MANY, fold="more",
        help="How close to the optimum's value a run must come to have found it.",
    ),
    "with_tpe": Switch("Include TPE", False, fold="more"),
}  # fmt: skip


def ids(values: Values) -> list[str]:
    return [*common.FOUR, *["tpe"] * values["with_tpe"]]


def relevant(values: Values) -> dict[str, Setting]:
    return OWN | common.CURVE | common.SEARCH | common.strategy_settings(ids(values))


SETTINGS = OWN | common.CURVE | common.SEARCH | common.strategy_settings([*common.FOUR, "tpe"])
LINKS = Links("compare", SETTINGS, relevant, common.implied_by_curve)


def functions(values: Values) -> list[KnownFunction]:
    chosen = common.curve_of(values)
    if values["view"] != "every-function":
        return [chosen]
    rows = [values | {"function": key, "goal": each.goal} for key, each in FUNCTIONS.items()]
    own = values["function"] not in FUNCTIONS and chosen.optimum is not None
    return [*map(common.curve_of, rows), *[chosen] * own]


@cached(LRUCache(96 * 2**20, lambda t: 2 * t.best.nbytes + 4000), condition=Condition())
def batch(*arguments: Any) -> Trials:
    return repeat(*arguments)


def batches(values: Values) -> Iterator[tuple[float, Trials]]:
    """Each batch of runs that the view needs, with the share of the work then done."""
    runs, budget = values["seeds"], values["budget"]
    if values["view"] == "one-run":
        return
    if runs * budget > (most := MOST_EVALUATIONS[values["view"]]):
        raise ValueError(
            f"Seeds × budget is {runs * budget:,}, and the limit is {most:,}. "
            f"With this budget, use at most {most // budget:,} seeds."
        )
    stop_within = values["tolerance"] / 100 if values["view"] == "every-function" else None
    work = [
        (function, common.strategy_of(values, key), budget, range(runs)[first : first + BATCH])
        for first in range(0, runs, BATCH)
        for function in functions(values)
        for key in ids(values)
    ]
    for done, arguments in enumerate(work, start=1):
        yield done / len(work), batch(*arguments, stop_within)


def trials(values: Values) -> list[list[Trials]]:
    """By function, then by strategy."""
    table: dict[KnownFunction, dict[str, list[Trials]]] = {}
    for _, part in batches(values):
        table.setdefault(part.function, {}).setdefault(part.strategy.id, []).append(part)
    return [[Trials.joined(parts) for parts in row.values()] for row in table.values()]


def film(values: Values) -> Film:
    function = common.curve_of(values)
    if values["hidden"]:
        raise ValueError("The function is hidden, and a comparison would give it away.")
    if values["view"] == "many-seeds":
        return seeds.many_seeds(trials(values)[0], values["tolerance"] / 100)
    if values["view"] == "every-function":
        return seeds.every_function(trials(values), values["tolerance"] / 100)
    strategies = [common.strategy_of(values, key) for key in ids(values)]
    runs = [search(function, each, values["budget"], values["seed"]) for each in strategies]
    return race(function, runs)


def explore_link(values: Values, strategy: str, seed: int) -> str:
    """The query that shows one of the comparison's runs in Explore."""
    own = {name: values[name] for name in relevant(values) if name not in OWN}
    chosen = explore.LINKS.read({}).values | own | {"strategy": strategy, "seed": seed}
    return f"{explore.LINKS.write(chosen)}&step={values['budget']}"
