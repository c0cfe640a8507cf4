"""What a run must reach to have found the optimum."""

from objectives import KnownFunction, Objective
from objectives.tabular.table import BoostingTable

UNBOUNDED = "This function is unbounded, so there is no optimum for a run to find."


def good_enough(objective: Objective, tolerance: float) -> float:
    """The highest loss that counts. The tolerance is a share of the range, or of a table."""
    if isinstance(objective, BoostingTable):
        # A few models diverge, so a share of the range would take in nearly all the others.
        return objective.worst_of_the_best(tolerance)
    if not isinstance(objective, KnownFunction):
        raise ValueError("The optimum of this objective is not known.")
    if objective.optimum is None:
        raise ValueError(UNBOUNDED)
    return objective.landscape.low + tolerance * objective.landscape.span
