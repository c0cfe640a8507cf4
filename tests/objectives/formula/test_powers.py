"""A negative number has real odd roots, and no even ones."""

import math

import numpy as np
import pytest

from objectives.formula import Formula

X = np.array([-32, -8, -0.3, 0.3, 8, 32])


@pytest.mark.parametrize("template", ["x^({})", "pow(x, {})"])
@pytest.mark.parametrize(
    ("exponent", "thirds"),
    [("1/3", 1), ("2/3", 2), ("-1/3", -1), ("4/3", 4), ("2/6", 1), ("1 + 2/3", 5), ("3^-1", 1)],
)
def test_thirds_are_powers_of_the_cube_root(template, exponent, thirds):
    formula = Formula(template.format(exponent))
    assert formula({"x": X}) == pytest.approx(np.cbrt(X) ** thirds)


@pytest.mark.parametrize(("exponent", "value"), [("0.2", -2), ("0.4", 4), ("(0.1*6)", -8)])
def test_a_decimal_is_the_fraction_that_it_spells(exponent, value):
    assert Formula(f"x^{exponent}")({"x": -32}) == pytest.approx(value)


@pytest.mark.parametrize("exponent", ["1/2", "2/4", "1.5", "0.333", "pi", "1/x"])
def test_other_powers_of_a_negative_number_are_undefined(exponent):
    assert math.isnan(Formula(f"x^({exponent})")({"x": -3}))


@pytest.mark.parametrize("exponent", ["9^9^9", "((9^60)^60)^60", "1/0", "0^-1", "1e300*1e300"])
def test_an_endless_exponent_is_not_worked_out(exponent):
    assert Formula(f"x^({exponent})")({"x": 2}) == math.inf
