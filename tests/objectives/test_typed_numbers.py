"""Numbers as people type them."""

import math

import pytest

from objectives.typed_numbers import read_number

EVERY_CONVENTION = pytest.mark.parametrize(
    ("decimal_comma", "thousands_comma"),
    [(False, False), (False, True), (True, False), (True, True)],
)


@EVERY_CONVENTION
@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7", 7),
        (" 2.5\t", 2.5),
        ("\u00a0.5", 0.5),
        ("−3", -3),
        ("+3", 3),
        ("1e−4", 1e-4),
        ("1.000", 1),
    ],
)
def test_a_number_without_a_comma_reads_alike_everywhere(
    text, value, decimal_comma, thousands_comma
):
    assert read_number(text, decimal_comma=decimal_comma, thousands_comma=thousands_comma) == value


@EVERY_CONVENTION
@pytest.mark.parametrize("text", ["", " ", "ten", "1 000", "1,2,3", "1.2.3", ",", "2x", "nan"])
def test_what_is_no_number_is_nan(text, decimal_comma, thousands_comma):
    assert math.isnan(
        read_number(text, decimal_comma=decimal_comma, thousands_comma=thousands_comma)
    )


@pytest.mark.parametrize("decimal_comma", [False, True])
@pytest.mark.parametrize(
    ("text", "value"), [("1,000", 1000), (" 12,345 ", 12_345), ("100,000,000", 1e8)]
)
def test_a_comma_between_proper_groups_parts_thousands(text, value, decimal_comma):
    assert read_number(text, decimal_comma=decimal_comma, thousands_comma=True) == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0,5", 0.5),
        ("0,001", 0.001),
        ("1,00", 1),
        ("1,0000", 1),
        ("1234,567", 1234.567),
        ("−2,5", -2.5),
    ],
)
def test_any_other_comma_is_a_decimal_point_or_a_mistake(text, value):
    assert read_number(text, decimal_comma=True, thousands_comma=True) == value
    assert math.isnan(read_number(text, decimal_comma=False, thousands_comma=True))


def test_a_comma_parts_no_thousands_unless_it_may():
    assert read_number("1,500", decimal_comma=True, thousands_comma=False) == 1.5
    assert math.isnan(read_number("1,500", decimal_comma=False, thousands_comma=False))
