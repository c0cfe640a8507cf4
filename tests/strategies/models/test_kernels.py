"""Kernels, against scikit-learn's."""

from fractions import Fraction

import numpy as np
import pytest

from strategies.models.kernels import KERNEL_NAMES, KERNELS
from tests.strategies.models.oracle import SMOOTHNESS, their_kernel


@pytest.mark.parametrize("kernel_id", KERNELS)
def test_a_kernel_equals_scikit_learns(kernel_id):
    r = np.linspace(0, 6, 25)
    expected = their_kernel(kernel_id, length_scales=1)([[0]], r[:, None])[0]
    assert KERNELS[kernel_id](r) == pytest.approx(expected)


@pytest.mark.parametrize("kernel_id", SMOOTHNESS)
def test_a_matern_kernel_is_named_for_its_smoothness(kernel_id):
    assert KERNEL_NAMES[kernel_id] == f"Matérn {Fraction(SMOOTHNESS[kernel_id])}"
