"""Numbers read as a student would write them."""

import pytest

from objectives import Real
from objectives.wording import number


@pytest.mark.parametrize(
    ("value", "spread", "text"),
    [
        (9.64e-5, 3, "0"),
        (-9.64e-5, 3, "0"),
        (0.000123, 3, "0.000123"),
        (9.64e-5, 0, "9.64 × 10⁻⁵"),
        (9.64e-5, 1e-3, "9.64 × 10⁻⁵"),
        (9.64e-5, 1e13, "9.64 × 10⁻⁵"),
        (-1e-7, 2e-7, "−1 × 10⁻⁷"),
        (9.9999e-6, 0, "1 × 10⁻⁵"),
        (1, 1e13, "1"),
        (0.6922, 1e10, "0.692"),
        (1.0686e13, 1e13, "1.069 × 10¹³"),
        (1e12 + 1, 2, "1.000000000001 × 10¹²"),
        (3e9 - 1, 2, "2,999,999,999"),
    ],
)
def test_a_number_beside_its_spread(value, spread, text):
    assert number(value, spread) == text


def test_a_hyperparameter_reads_0_only_if_it_can_be_0():
    assert Real("alpha", 0, 10).show(1e-5) == "0"
    assert Real("alpha", 1e-5, 10).show(1e-5) == "1 × 10⁻⁵"
