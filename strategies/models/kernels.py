"""Kernels: how alike two values are expected to be, r length scales apart.

See Rasmussen and Williams, Gaussian Processes for Machine Learning, section 4.2.1.
"""

import math
from collections.abc import Callable

import numpy as np

from objectives.space import Array

Kernel = Callable[[Array], Array]


def rbf(r: Array) -> Array:
    """exp(−r²/2): infinitely smooth."""
    return np.exp(-(r**2) / 2)


def matern12(r: Array) -> Array:
    """exp(−r): jagged, like a random walk."""
    return np.exp(-r)


def matern32(r: Array) -> Array:
    """(1 + √3 r) exp(−√3 r): once differentiable."""
    s = math.sqrt(3) * r
    return (1 + s) * np.exp(-s)


def matern52(r: Array) -> Array:
    """(1 + √5 r + 5r²/3) exp(−√5 r): twice differentiable."""
    s = math.sqrt(5) * r
    return (1 + s + s * s / 3) * np.exp(-s)


KERNELS: dict[str, Kernel] = {
    "rbf": rbf,
    "matern12": matern12,
    "matern32": matern32,
    "matern52": matern52,
}
KERNEL_NAMES = {
    "rbf": "RBF",
    "matern12": "Matérn 1/2",
    "matern32": "Matérn 3/2",
    "matern52": "Matérn 5/2",
}
