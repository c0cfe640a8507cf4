"""From Compare's settings to its film."""

from strategies import search
from tuning_lab.comparison.batches import trials
from tuning_lab.comparison.every_function import every_function
from tuning_lab.comparison.many_seeds import many_seeds
from tuning_lab.comparison.one_run import race
from tuning_lab.comparison.settings import CompareSettings
from tuning_lab.player.film import Film


def film(settings: CompareSettings) -> Film:
    function = settings.curve()
    if settings.hidden:
        raise ValueError("The function is hidden, and a comparison would give it away.")
    if settings.view == "many-seeds":
        return many_seeds(trials(settings)[0], settings.tolerance_share)
    if settings.view == "every-function":
        return every_function(trials(settings), settings.tolerance_share)
    runs = [
        search(function, strategy, settings.budget, settings.seed)
        for strategy in settings.contenders
    ]
    return race(function, runs)
