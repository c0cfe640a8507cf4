"""Runs and comparisons in a notebook."""

from tuning_lab.notebook.comparing import compare
from tuning_lab.notebook.showing import show

__all__ = ["compare", "show"]
