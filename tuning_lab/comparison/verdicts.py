"""What both comparisons over many seeds say. Every verdict is computed from the runs."""

from collections.abc import Sequence

from objectives.wording import number
from strategies import STRATEGIES
from strategies.analysis.shares import Share, leaders
from strategies.analysis.trials import Trials
from tuning_lab.comparison.league_chart import SHORT, Shares
from tuning_lab.narration.captions import NOTHING_YET

GRID_CAVEAT = "The grid is unfinished; to compare fairly, lower the budget."


def shares_by_step(trials: Sequence[Trials], tolerance: float) -> list[Shares]:
    """From step 0 on."""
    ids = [each.strategy.id for each in trials]
    columns = [each.shares(tolerance) for each in trials]
    steps: list[Shares] = [dict.fromkeys(ids, Share.exactly(0))]
    for row in zip(*columns, strict=True):
        steps.append(dict(zip(ids, row, strict=True)))
    return steps


def ahead(shares: Shares) -> list[str]:
    """Nobody leads before somebody has found the optimum."""
    if all(share.value == 0 for share in shares.values()):
        return []
    return leaders(shares)


def short_name(key: str) -> str:
    return SHORT.get(key, STRATEGIES[key].name)


def method(tolerance: float, runs: int) -> str:
    return (
        f"Seeds 0 to {runs - 1}. Found: off the optimum by at most {number(100 * tolerance)}% "
        "of the range. Overlapping 95% intervals are a tie."
    )


def with_caveat(captions: Sequence[str]) -> list[str]:
    """Part of a grid is not a smaller grid, so a step is not the same as a smaller budget."""
    *unfinished, last = captions
    warned = [f"{caption} {GRID_CAVEAT}" for caption in unfinished]
    return [NOTHING_YET, *warned, last]
