from dataclasses import dataclass
from math import prod

from objectives.space import Real, Space
from objectives.wording import count, number
from strategies.history import History
from strategies.strategy import Proposal, Proposals, Stop, Strategy


@dataclass(frozen=True)
class GridSearch(Strategy):
    """Lay out evenly spaced points, both ends included, and try them all.

    The budget fixes the step. The results never change the plan, so every point could be
    evaluated at once; but each added dimension multiplies the cost.
    """

    id = "grid"
    name = "Grid search"

    def propose(self, history: History) -> Proposals:
        levels = largest_grid(history.space, history.budget)
        grid, layout = history.space.grid(levels), describe(history.space, levels)
        yield [
            Proposal(unit, f"Grid point {i} of {len(grid)} is {history.where(unit)}. {layout}")
            for i, unit in enumerate(grid, start=1)
            if not history.tried(unit)
        ]
        return Stop(f"The grid of {count(len(grid), 'point')} is complete.")


def largest_grid(space: Space, budget: int) -> list[int]:
    """Levels for each dimension: keep adding one where there are fewest, while the grid fits."""
    levels = [1] * len(space)
    while growing := [i for i, dimension in enumerate(space) if levels[i] < dimension.size]:
        i = min(growing, key=levels.__getitem__)
        if prod(levels) // levels[i] * (levels[i] + 1) > budget:
            break
        levels[i] += 1
    return levels


def describe(space: Space, levels: list[int]) -> str:
    match space, levels:
        case [Real(_, low, high, log=False)], [n] if n > 1:
            return f"The budget gives a fixed step of {number((high - low) / (n - 1), digits=3)}."
        case [Real(_, low, high, log=True)], [n] if n > 1:
            return f"Each is {number((high / low) ** (1 / (n - 1)), digits=3)} times the last."
    return f"The largest evenly divided grid within the budget is {' × '.join(map(str, levels))}."
