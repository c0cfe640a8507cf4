"""From the ranges that were typed to the space that is searched."""

from objectives import Ordinal, Space
from objectives.space import Dimension
from strategies.loop import BUDGET
from tuning_lab.tune.settings import TuneSettings

QUICK_SHARE = 10  # the quick hypergrid has one in this many trees


def dimension_of(settings: TuneSettings, name: str) -> Dimension:
    """Raises ValueError for a range that cannot be read."""
    hyperparameter = settings.hyperparameters()[name]
    dimension = hyperparameter.dimension(settings.ranges[name], settings.dataset.shape)
    if settings.example != "hypergrid":
        return dimension
    if not isinstance(dimension, Ordinal):
        raise ValueError(f"{hyperparameter.label}: a hypergrid takes a list, such as 4, 5.")
    if dimension.name == "trees" and settings.quick:
        fewer = {max(round(trees / QUICK_SHARE), 1) for trees in dimension.values}
        return Ordinal("trees", sorted(fewer))
    return dimension


def space_of(settings: TuneSettings) -> Space:
    searched = [name for name in settings.hyperparameters() if settings.ranges[name].strip()]
    if not searched:
        raise ValueError("Choose at least one hyperparameter to search.")
    space = Space([dimension_of(settings, name) for name in searched])
    if settings.example == "hypergrid" and space.size > BUDGET.high:
        raise ValueError(
            f"These lists make {space.size:,} specifications, and the limit is {BUDGET.high}."
        )
    return space
