"""How it is shown. `show` and `compare` are for notebooks, and start no server."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tuning_lab.notebook import compare, show

__all__ = ["compare", "show"]


def __getattr__(name: str) -> object:
    """They are loaded on first use, so that the command starts without them."""
    if name not in __all__:
        raise AttributeError(f"module 'tuning_lab' has no attribute {name!r}")
    return getattr(import_module("tuning_lab.notebook"), name)
