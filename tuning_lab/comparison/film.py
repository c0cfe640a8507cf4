"""From Compare's settings to its film."""

from strategies import search
from tuning_lab.comparison.batches import TrialsTable, check_size, trials
from tuning_lab.comparison.every_function import every_function
from tuning_lab.comparison.many_seeds import many_seeds
from tuning_lab.comparison.one_run import race
from tuning_lab.comparison.settings import CompareSettings
from tuning_lab.player.film import Film


def film(settings: CompareSettings) -> Film:
    check(settings)
    if settings.view != "one-run":
        return film_of_trials(settings, trials(settings))
    function = settings.curve()
    runs = [
        search(function, strategy, settings.budget, settings.seed)
        for strategy in settings.contenders
    ]
    return race(function, runs)


def film_of_trials(settings: CompareSettings, table: TrialsTable) -> Film:
    if settings.view == "many-seeds":
        return many_seeds(table[0], settings.tolerance_share)
    return every_function(table, settings.tolerance_share)


def check(settings: CompareSettings) -> None:
    """Raises ValueError for a comparison that is refused, before any work is done."""
    if settings.hidden:
        raise ValueError("The function is hidden, and a comparison would give it away.")
    if settings.view != "one-run":
        check_size(settings)
    if settings.view == "many-seeds" and settings.curve().optimum is None:
        raise ValueError("This function is unbounded, so there is no optimum for a run to find.")
