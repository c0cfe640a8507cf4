"""Several runs on one function, in lock step."""

from collections.abc import Sequence

from objectives import KnownFunction
from objectives.wording import number
from strategies import Run
from tuning_lab.charts.race import race_figure
from tuning_lab.narration.captions import title_of
from tuning_lab.narration.standings import ONE_SEED, standings
from tuning_lab.narration.table import evaluations_table
from tuning_lab.player.film import Film


def race(function: KnownFunction, runs: Sequence[Run], featured: bool = False) -> Film:
    span = function.landscape.span
    captions = standings(runs, span)
    if function.optimum is not None:
        captions[-1] += f" The true optimum is {number(function.optimum.value, span)}."
    note = ONE_SEED
    if function.noise:
        note += " Each run is scored by the true value at its best observation."
    return Film(
        title=title_of(function),
        figure=race_figure(function, runs, featured),
        captions=captions,
        table=evaluations_table(runs),
        notes=[note] * len(captions),
    )
