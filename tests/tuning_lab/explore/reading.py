"""Reading captions and drawn frames as a student would."""

import re

import numpy as np
import pytest
from hypothesis import strategies as st

from objectives import FUNCTIONS
from strategies.models.kernels import KERNELS

NUMBER = r"−?\d[\d,]*(?:\.\d+)?(?: × 10⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)?"
LOWERED = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",")
SINGLE_PRECISION = 1e-5  # of curves as they are sent, on the shipped functions' scale
READS_AS_ZERO = 1e-4


def written(words, text):
    """The first number after these words, as it is written."""
    match = re.search(rf"{re.escape(words)}\D*?({NUMBER})", text)
    assert match, f"No number follows “{words}” in: {text}"
    return match[1]


def stated(words, text):
    """It equals whatever rounds to the number after these words."""
    digits, _, power = written(words, text).translate(LOWERED).partition(" × 10")
    scale = 10.0 ** int(power or 0)
    value = float(digits) * scale
    if value == 0:
        return pytest.approx(0, abs=READS_AS_ZERO + SINGLE_PRECISION)
    decimals = len(digits.partition(".")[2])
    # Zeros at the end are not written, but there are always at least two digits.
    half_a_unit = min(0.5 * 10.0**-decimals * scale, 0.05 * abs(value))
    return pytest.approx(value, abs=half_a_unit + SINGLE_PRECISION)


def sigma_of(frame):
    """Each x, and a quarter of the band's height there."""
    x, lower, upper = frame.band()
    return x, (upper - lower) / 4


def doubt_at(frame, at):
    """σ at one x, from 0 where the band is thinnest to 1 where it is thickest."""
    x, sigma = sigma_of(frame)
    return (np.interp(at, x, sigma) - sigma.min()) / np.ptp(sigma)


def queries_with(**choices):
    """Queries for any shipped function, goal, noise and seed, with these choices too."""
    common = {
        "function": list(FUNCTIONS),
        "goal": ["minimize", "maximize"],
        "noise": [0, 0, 5, 20, 50],
        "seed": range(100),
        "budget": [8, 16, 24],
    }
    parts = [
        st.sampled_from([f"{name}={value}" for value in values])
        for name, values in (common | choices).items()
    ]
    return st.tuples(*parts).map("&".join)


BAYESIAN_QUERIES = queries_with(
    kernel=list(KERNELS),
    acquisition=["lcb", "lcb", "ei", "pi"],
    kappa=[2, 0, 0.5, 10],
    when_stuck=["stop", "continue", "explore"],
)
TPE_QUERIES = queries_with(strategy=["tpe"], gamma=[0.15, 0.05, 0.5])
