"""Comparisons over many seeds: on one function, and on every function. Verdicts are computed."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from objectives.wording import count, listing, number
from strategies import STRATEGIES
from strategies.analysis.trials import Share, Trials, leaders
from tuning_lab.comparison.league_chart import SHORT, Shares, league_figure
from tuning_lab.comparison.seeds_chart import seeds_figure
from tuning_lab.links import common
from tuning_lab.narration.narration import NOTHING_YET
from tuning_lab.player.film import Film, Table


def shares_by_step(trials: Sequence[Trials], tolerance: float) -> list[Shares]:
    """From step 0 on."""
    ids, columns = [t.strategy.id for t in trials], [t.shares(tolerance) for t in trials]
    steps = (dict(zip(ids, step, strict=True)) for step in zip(*columns, strict=True))
    return [dict.fromkeys(ids, Share(0, 0, 0)), *steps]


def ahead(shares: Shares) -> list[str]:
    return leaders(shares) if any(share.value for share in shares.values()) else []


def short(key: str) -> str:
    return SHORT.get(key, STRATEGIES[key].name)


def percent(share: Share) -> str:
    if share.low == share.high:
        return "always" if share.value else "never"
    value, low, high = (number(100 * each, digits=2 + (each > 0.995)) for each in share)
    return f"{value}% ({low}–{high})"


def caption(step: int, shares: Shares) -> str:
    names, after = [STRATEGIES[k].name for k in ahead(shares)], f"After {count(step, 'evaluation')}"
    if not names:
        return f"{after}, no run has found the optimum."
    verdict = "tie at finding the optimum" if len(names) > 1 else "finds the optimum most often"
    ranked = sorted(shares, key=lambda key: -shares[key].value)
    figures = ", ".join(f"{short(key)} {percent(shares[key])}" for key in ranked)
    return f"{after}, {listing(names)} {verdict}: {figures}."


def method(tolerance: float, runs: int) -> str:
    return (
        f"Seeds 0 to {runs - 1}. Found: off the optimum by at most {number(100 * tolerance)}% "
        "of the range. Overlapping 95% intervals are a tie."
    )


def fair(captions: Sequence[str]) -> list[str]:
    """Part of a grid is not a smaller grid, so a step is not the same as a smaller budget."""
    caveat = "The grid is unfinished; to compare fairly, lower the budget."
    return [NOTHING_YET, *(f"{caption} {caveat}" for caption in captions[:-1]), captions[-1]]


def many_seeds(trials: Sequence[Trials], tolerance: float) -> Film:
    function, (runs, budget) = trials[0].function, trials[0].best.shape
    shares = shares_by_step(trials, tolerance)
    note = f"{method(tolerance, runs)} Bands: that interval, or the middle half of the runs."
    note += " A run that stops adds no more regret."
    if fixed := [short(t.strategy.id) for t in trials if t.ignores_the_seed]:
        note += f" The seed does not affect {listing(fixed)}."
    rows, shown = list[list[Any]](), list[list[str]]()
    for each in trials:
        ends = (each.best[:, -1], each.found(tolerance)[:, -1], each.regret[:, -1])
        for seed, (best, found, regret) in enumerate(zip(*(e.tolist() for e in ends), strict=True)):
            name, answer = each.strategy.name, "yes" if found else "no"
            rows.append([name, seed, best, answer, regret])
            best = number(best, function.landscape.span)
            shown.append([name, str(seed), best, answer, number(regret)])
    header = ["strategy", "seed", "best value", "found the optimum", "cumulative regret"]
    return Film(
        common.title_of(function),
        seeds_figure(trials, tolerance),
        fair([caption(step, shares[step]) for step in range(1, budget + 1)]),
        Table("Every run, at its end", header, rows, shown, [0] * len(rows)),
        notes=[note] * (budget + 1),
    )


def verdict(ids: Sequence[str], among: int) -> str:
    if len(ids) < 2:
        return f"{short(ids[0])} wins" if ids else "None finds it"
    return "All tie" if len(ids) == among else f"Tie: {', '.join(map(short, ids))}"


def tally(step: int, leading: Sequence[Sequence[str]]) -> str:
    wins = Counter(ids[0] for ids in leading if len(ids) == 1).most_common()
    parts = [f"{STRATEGIES[key].name} wins on {count(n, 'function')}" for key, n in wins]
    if ties := sum(len(ids) > 1 for ids in leading):
        parts.append(f"the lead is tied on {count(ties, 'function')}")
    if unsolved := sum(not ids for ids in leading):
        parts.append(f"no run finds the optimum of {count(unsolved, 'function')}")
    return f"After {count(step, 'evaluation')}, {listing(parts)}."


def every_function(table: Sequence[Sequence[Trials]], tolerance: float) -> Film:
    names, (runs, budget) = [row[0].function.name for row in table], table[0][0].best.shape
    columns = {each.strategy.id: short(each.strategy.id) for each in table[0]}
    shares = list(zip(*(shares_by_step(row, tolerance) for row in table), strict=True))
    leading = [[ahead(row) for row in step] for step in shares]
    verdicts = [[verdict(ids, len(columns)) for ids in step] for step in leading]
    rows = [
        [name, STRATEGIES[key].name, *share, words]
        for name, row, words in zip(names, shares[-1], verdicts[-1], strict=True)
        for key, share in row.items()
    ]
    shown = [[f"{c:.1%}" if not isinstance(c, str) else c for c in row] for row in rows]
    header = ["function", "strategy", "found the optimum", "interval from", "to", "verdict"]
    return Film(
        "Every function: the share of runs that found the optimum",
        league_figure(names, columns, shares, leading, verdicts),
        fair([tally(step, leading[step]) for step in range(1, budget + 1)]),
        Table("Shares and intervals, at the end", header, rows, shown, [0] * len(rows)),
        notes=[f"{method(tolerance, runs)} ★ wins, = ties."] * (budget + 1),
    )
