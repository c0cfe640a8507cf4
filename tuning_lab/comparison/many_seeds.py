"""The strategies on one function, over many seeds."""

from collections.abc import Sequence

from objectives.wording import count, listing, number
from strategies import STRATEGIES
from strategies.analysis.shares import Share
from strategies.analysis.trials import Trials
from tuning_lab.comparison.league_chart import Shares
from tuning_lab.comparison.seeds_chart import seeds_figure
from tuning_lab.comparison.verdicts import ahead, method, shares_by_step, short_name, with_caveat
from tuning_lab.narration.captions import title_of
from tuning_lab.player.film import Film
from tuning_lab.player.table import Table


def many_seeds(trials: Sequence[Trials], tolerance: float) -> Film:
    shares = shares_by_step(trials, tolerance)
    captions = [caption(step, shares[step]) for step in range(1, len(shares))]
    return Film(
        title=title_of(trials[0].function),
        figure=seeds_figure(trials, tolerance),
        captions=with_caveat(captions),
        table=table_of_runs(trials, tolerance),
        notes=[note(trials, tolerance)] * len(shares),
    )


def caption(step: int, shares: Shares) -> str:
    after = f"After {count(step, 'evaluation')}"
    names = [STRATEGIES[key].name for key in ahead(shares)]
    if not names:
        return f"{after}, no run has found the optimum."
    verdict = "tie at finding the optimum" if len(names) > 1 else "finds the optimum most often"
    ranked = sorted(shares, key=lambda key: -shares[key].value)
    figures = ", ".join(f"{short_name(key)} {with_interval(shares[key])}" for key in ranked)
    return f"{after}, {listing(names)} {verdict}: {figures}."


def with_interval(share: Share) -> str:
    if share.low == share.high:
        return "always" if share.value else "never"
    return f"{percent(share.value)}% ({percent(share.low)}–{percent(share.high)})"


def percent(share: float) -> str:
    digits = 3 if share > 0.995 else 2  # so that only 1 reads as 100
    return number(100 * share, digits=digits)


def note(trials: Sequence[Trials], tolerance: float) -> str:
    sentences = [
        method(tolerance, trials[0].runs),
        "Bands: that interval, or the middle half of the runs.",
        "A run that stops adds no more regret.",
    ]
    unaffected = [short_name(each.strategy.id) for each in trials if each.ignores_the_seed]
    if unaffected:
        sentences.append(f"The seed does not affect {listing(unaffected)}.")
    return " ".join(sentences)


def table_of_runs(trials: Sequence[Trials], tolerance: float) -> Table:
    span = trials[0].function.landscape.span
    rows = []
    shown = []
    for each in trials:
        name = each.strategy.name
        found = each.found(tolerance)
        for seed in range(each.runs):
            best = float(each.best[seed, -1])
            regret = float(each.regret[seed, -1])
            answer = "yes" if found[seed, -1] else "no"
            rows.append([name, seed, best, answer, regret])
            shown.append([name, str(seed), number(best, span), answer, number(regret)])
    header = ["strategy", "seed", "best value", "found the optimum", "cumulative regret"]
    return Table("Every run, at its end", header, rows, shown, steps=[0] * len(rows))
