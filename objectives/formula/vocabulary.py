"""The constants and functions that a formula may name."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

PLACEHOLDER = "@"


class Call(NamedTuple):
    compute: Callable[..., np.float64]  # given arrays, it works on each element
    latex: str  # with one placeholder for each argument

    @property
    def argument_count(self) -> int:
        return self.latex.count(PLACEHOLDER)


def logarithm(base: float, value: float) -> np.float64:
    quotient: np.float64 = np.log(value) / np.log(base)
    return quotient


CONSTANTS = {"pi": np.pi, "e": np.e}

CALLS = {
    "sin": Call(np.sin, r"\sin\left(@\right)"),
    "cos": Call(np.cos, r"\cos\left(@\right)"),
    "tan": Call(np.tan, r"\tan\left(@\right)"),
    "sinh": Call(np.sinh, r"\sinh\left(@\right)"),
    "cosh": Call(np.cosh, r"\cosh\left(@\right)"),
    "tanh": Call(np.tanh, r"\tanh\left(@\right)"),
    "exp": Call(np.exp, r"\exp\left(@\right)"),
    "asin": Call(np.arcsin, r"\arcsin\left(@\right)"),
    "acos": Call(np.arccos, r"\arccos\left(@\right)"),
    "atan": Call(np.arctan, r"\arctan\left(@\right)"),
    "ln": Call(np.log, r"\ln\left(@\right)"),
    "log": Call(logarithm, r"\log_{@}\left(@\right)"),  # typed with its base last, or with none
    "log2": Call(np.log2, r"\log_2\left(@\right)"),
    "log10": Call(np.log10, r"\log_{10}\left(@\right)"),
    "sqrt": Call(np.sqrt, r"\sqrt{@}"),
    "cbrt": Call(np.cbrt, r"\sqrt[3]{@}"),
    "abs": Call(np.abs, r"\left|@\right|"),
    "floor": Call(np.floor, r"\left\lfloor @\right\rfloor"),
    "ceil": Call(np.ceil, r"\left\lceil @\right\rceil"),
    "round": Call(np.rint, r"\operatorname{round}\left(@\right)"),
    "sign": Call(np.sign, r"\operatorname{sign}\left(@\right)"),
    "min": Call(np.minimum, r"\min\left(@, @\right)"),
    "max": Call(np.maximum, r"\max\left(@, @\right)"),
    "mod": Call(np.mod, r"\operatorname{mod}\left(@, @\right)"),
    "pow": Call(np.power, r"\left(@\right)^{@}"),
}

LOG_WITH_BASE = "log_"  # the token before the 2 in log_2(x)
LOGS_BY_BASE = {"e": "ln", "2.0": "log2", "10.0": "log10"}

# Other names for the functions above.
SYNONYMS = {
    "arcsin": "asin",
    "arccos": "acos",
    "arctan": "atan",
    "fabs": "abs",
    "absolute": "abs",
    "sgn": "sign",
    "minimum": "min",
    "maximum": "max",
    "power": "pow",
}
