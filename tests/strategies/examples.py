"""Small objectives, histories and runs that several tests share."""

import re

import numpy as np

from objectives import FUNCTIONS, BlackBox, Real
from strategies import History

PEAKS = FUNCTIONS["six-peaks"]
BOWL = FUNCTIONS["bowl"]
VALLEYS = FUNCTIONS["many-valleys"]
LINE = [Real("x", 0, 10)]
SQUARE = [Real("x", 0, 1), Real("y", 0, 1)]


def flat(space):
    return BlackBox(lambda point: 0, space)


def xs(run):
    return [point["x"] for point in run.points]


def at(*positions):
    return [{"x": x} for x in positions]


def history_of(space, units=(), values=(), goal="minimize", noise=0, seed=0):
    """A history with these results in it. A value of NaN is a failure."""
    history = History(BlackBox(lambda point: 0, space, goal, noise), budget=200, seed=seed)
    for unit, value in zip(units, values, strict=True):
        history.record(np.array(unit, float, ndmin=1), value)
    return history


def number_after(words, text):
    """The first number that follows these words in a caption."""
    match = re.search(re.escape(words) + r"\D*?(−?\d[\d,]*(\.\d+)?(e[−+]\d+)?)", text)
    assert match, f"No number follows “{words}” in: {text}"
    return float(match[1].replace("−", "-").replace(",", ""))
