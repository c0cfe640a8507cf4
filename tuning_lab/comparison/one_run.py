"""Several runs on one function, in lock step."""

from collections.abc import Sequence

from objectives import KnownFunction
from strategies import Run
from tuning_lab.charts.race import race_figure
from tuning_lab.comparison.race_table import race_table
from tuning_lab.narration.captions import optimal_value, title_of
from tuning_lab.narration.standings import ONE_SEED, standings
from tuning_lab.player.film import Film


def race(function: KnownFunction, runs: Sequence[Run]) -> Film:
    span = function.landscape.span
    captions = standings(runs, span)
    if function.optimum is not None:
        captions[-1] += f" The true optimum is {optimal_value(function)}."
    note = f"{ONE_SEED} Click a panel to enlarge it."
    if function.noise:
        note += " Each run is scored by the true value at its best observation."
    return Film(
        title=f"One run · {title_of(function)}",
        figure=race_figure(function, runs),
        captions=captions,
        table=race_table(runs, span),
        notes=[note] * len(captions),
    )
