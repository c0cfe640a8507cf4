"""Formulas as people type them, such as `sin(x) + sin(10x/3)`. Nothing typed is ever executed.

The text is cut into `tokens`, and their `translation` is the same formula in Python's notation.
Python parses that into a syntax tree, from which come both `evaluation` and `typesetting`.
"""

from objectives.formula.formula import Formula
from objectives.formula.vocabulary import CALLS

__all__ = ["CALLS", "Formula"]
