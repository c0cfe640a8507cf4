"""How it is searched."""

from importlib import import_module
from pkgutil import iter_modules

# In teaching order, which is the order of the app's menu.
# isort: off
from strategies.grid import GridSearch
from strategies.random_search import RandomSearch
from strategies.hill_climbing import HillClimbing
from strategies.bayesian import BayesianOptimization
from strategies.tpe import TPE

# isort: on
from strategies.history import History
from strategies.loop import search, searching
from strategies.run import Run
from strategies.settings import Choice, Number
from strategies.strategy import STRATEGIES, Proposal, Proposals, Stop, Strategy

# Any other strategy in this folder joins the menu by being imported.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = [
    "STRATEGIES",
    "TPE",
    "BayesianOptimization",
    "Choice",
    "GridSearch",
    "HillClimbing",
    "History",
    "Number",
    "Proposal",
    "Proposals",
    "RandomSearch",
    "Run",
    "Stop",
    "Strategy",
    "search",
    "searching",
]
