"""The strategies on every function: where each wins, and where it fails."""

from collections import Counter
from collections.abc import Sequence

from objectives.wording import count, listing
from strategies import STRATEGIES
from strategies.analysis.trials import Trials
from tuning_lab.comparison.league_chart import Shares, league_figure
from tuning_lab.comparison.verdicts import ahead, method, shares_by_step, short_name, with_caveat
from tuning_lab.player.film import Film
from tuning_lab.player.table import Table


def every_function(trials: Sequence[Sequence[Trials]], tolerance: float) -> Film:
    """`trials` go by function, then by strategy."""
    names = [row[0].function.name for row in trials]
    columns = {each.strategy.id: short_name(each.strategy.id) for each in trials[0]}
    by_function = [shares_by_step(row, tolerance) for row in trials]

    # These three go by step, then by function.
    shares = list(zip(*by_function, strict=True))
    leaders = []
    verdicts = []
    for rows in shares:
        leaders.append([ahead(row) for row in rows])
        verdicts.append([verdict(ids, among=len(columns)) for ids in leaders[-1]])

    captions = [tally(step, leaders[step]) for step in range(1, len(shares))]
    note = f"{method(tolerance, trials[0][0].runs)} ★ wins, = ties."
    return Film(
        title="Every function: the share of runs that found the optimum",
        figure=league_figure(names, columns, shares, leaders, verdicts),
        captions=with_caveat(captions),
        table=table_of_shares(names, shares[-1], verdicts[-1]),
        notes=[note] * len(shares),
    )


def verdict(leaders: Sequence[str], among: int) -> str:
    names = [short_name(key) for key in leaders]
    if not names:
        return "None finds it"
    if len(names) == 1:
        return f"{names[0]} wins"
    if len(names) == among:
        return "All tie"
    return f"Tie: {', '.join(names)}"


def tally(step: int, leaders_by_function: Sequence[Sequence[str]]) -> str:
    wins = Counter(leaders[0] for leaders in leaders_by_function if len(leaders) == 1)
    sizes = [len(leaders) for leaders in leaders_by_function]
    ties = len([size for size in sizes if size > 1])
    unsolved = sizes.count(0)

    parts = [
        f"{STRATEGIES[key].name} wins on {count(times, 'function')}"
        for key, times in wins.most_common()
    ]
    if ties:
        parts.append(f"the lead is tied on {count(ties, 'function')}")
    if unsolved:
        parts.append(f"no run finds the optimum of {count(unsolved, 'function')}")
    return f"After {count(step, 'evaluation')}, {listing(parts)}."


def table_of_shares(
    names: Sequence[str], shares: Sequence[Shares], verdicts: Sequence[str]
) -> Table:
    rows = []
    shown = []
    for name, row, words in zip(names, shares, verdicts, strict=True):
        for key, share in row.items():
            strategy = STRATEGIES[key].name
            percentages = [f"{part:.1%}" for part in share]
            rows.append([name, strategy, *share, words])
            shown.append([name, strategy, *percentages, words])
    header = ["function", "strategy", "found the optimum", "interval from", "to", "verdict"]
    return Table("Shares and intervals, at the end", header, rows, shown, steps=[0] * len(rows))
