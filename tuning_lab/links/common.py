"""The settings that several pages share, and the objects that they describe."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from objectives import FUNCTIONS, KnownFunction, from_formula, mystery
from strategies import STRATEGIES, Strategy
from strategies.loop import BUDGET, SEED
from strategies.settings import Choice, Number, Setting, Switch, Text
from tuning_lab.links.links import Values


def names(table: Mapping[str, Any]) -> dict[str, str]:
    return {key: each.name for key, each in table.items()}


FOUR = ("grid", "random", "hill-climbing", "bayesian")
STRATEGY = Choice("Strategy", "bayesian", names(STRATEGIES))
GOAL = Choice("Goal", "minimize", {"minimize": "Minimize", "maximize": "Maximize"}, fold="more")
SEARCH: dict[str, Setting] = {
    "budget": replace(BUDGET, fold="more"),
    "seed": replace(SEED, fold="more"),
}
CURVE: dict[str, Setting] = {
    "function": Choice(
        "Function",
        "many-valleys",
        names(FUNCTIONS)
        | {"mystery": "Mystery function", "formula": "Your own formula…"},
    ),
    "formula": Text(
        "f(x) =", "sin(x) + x/5", needs=("function", "formula"),
        help="Write it as you would on paper: 2x, x^2, ln(x), |x − 5|, π. Enter applies it.",
    ),
    "mystery": Number("Mystery number", 0, 0, 999_999, needs=("function", "mystery")),
    "hidden": Switch("Hide the function", False, help="Show only what the strategy sees."),
    "goal": GOAL,
    "noise": Number(
        "Noise (% of the range)", 0, 0, 50, fold="more",
        help="The standard deviation of a random error added to every evaluation.",
    ),
}  # fmt: skip


def strategy_settings(ids: Iterable[str] = STRATEGIES) -> dict[str, Setting]:
    """One table for several strategies. A name means the same thing in all that use it."""
    table: dict[str, Setting] = {}
    for key in ids:
        for name, setting in STRATEGIES[key].settings().items():
            if name in {*CURVE, *SEARCH, "step"} or table.setdefault(name, setting) != setting:
                raise ValueError(f"{STRATEGIES[key].name}: the setting name “{name}” is taken.")
    return table


def without(table: Mapping[str, Setting], *names: str) -> dict[str, Setting]:
    return {name: setting for name, setting in table.items() if name not in names}


def strategy_of(values: Values, key: str) -> Strategy:
    kind = STRATEGIES[key]
    return kind(**{name: values[name] for name in kind.settings() if name in values})


def natural_goal(function: str) -> str:
    return FUNCTIONS[function].goal if function in FUNCTIONS else GOAL.default


def implied_by_curve(given: Values) -> Values:
    """A formula in a link is meant to be shown, and each function has its own goal."""
    function = "formula" if given.get("formula") else given.get("function", "many-valleys")
    return {"function": function, "goal": given.get("goal", natural_goal(function))}


def curve_of(values: Values) -> KnownFunction:
    """Raises ValueError for a formula that cannot be read, or is defined nowhere."""
    match values["function"]:
        case "formula":
            function = from_formula(values["formula"])
        case "mystery":
            function = mystery(values["mystery"])
        case key:
            function = FUNCTIONS[key]
    function = function.with_goal(values["goal"])
    return function.with_noise(values["noise"] / 100 * function.landscape.span)


def title_of(function: KnownFunction) -> str:
    variables = ", ".join(function.formula.variables)
    return f"{function.name}: {function.goal} f({variables}) = {function.formula.text}"
