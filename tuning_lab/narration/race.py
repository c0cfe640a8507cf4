"""Several runs on one function, in lock step."""

from collections.abc import Sequence

from objectives import KnownFunction
from objectives.wording import count, listing, number
from strategies import Run
from tuning_lab.charts.race import race_figure
from tuning_lab.links import common
from tuning_lab.narration import narration
from tuning_lab.player.film import Film


def standings(runs: Sequence[Run], spread: float) -> list[str]:
    """At each step, the runs from best to worst. Values that read the same are a tie."""
    lines, leaders = [narration.NOTHING_YET], [run.best_indices for run in runs]
    for step in range(1, max(map(len, runs)) + 1):
        reached = [
            (run.evaluations[leader].true_value, run.strategy.name)
            for run, own in zip(runs, leaders, strict=True)
            if (leader := own[min(step, len(run))]) is not None
        ]
        places: dict[str, list[str]] = {}
        for value, name in sorted(reached, key=lambda each: runs[0].objective.sign * each[0]):
            places.setdefault(number(value, spread), []).append(name)
        ranking = [
            f"{listing(names)} {'tie at ' * (len(names) > 1)}{value}"
            for value, names in places.items()
        ]
        standing = "; ".join(ranking) or "every evaluation has failed"
        lines.append(f"After {count(step, 'evaluation')}, best first: {standing}.")
    return lines


def race(function: KnownFunction, runs: Sequence[Run], featured: bool = False) -> Film:
    captions, optimum = standings(runs, function.landscape.span), function.optimum
    if optimum:
        captions[-1] += f" The true optimum is {number(optimum.value, function.landscape.span)}."
    note = "This is one seed, which proves nothing."
    if function.noise:
        note += " Each run is scored by the true value at its best observation."
    table = narration.evaluations_table(runs)
    figure = race_figure(function, runs, featured)
    return Film(common.title_of(function), figure, captions, table, notes=[note] * len(captions))
