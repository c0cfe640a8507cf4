"""The typeset formula shows how the text was read."""

import pytest

from objectives.formula import Formula


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("10x/3", r"\frac{10 x}{3}"),
        ("-x^2", "-x^{2}"),
        ("(-x)^2", r"\left(-x\right)^{2}"),
        ("1-(x-2)", r"1 - \left(x - 2\right)"),
        ("2*3", r"2\cdot 3"),
        ("2*(1/2)", r"2\cdot \frac{1}{2}"),
        ("(x^2)^3", r"\left(x^{2}\right)^{3}"),
        ("log(x)", r"\ln\left(x\right)"),
        ("log(x,2)", r"\log_2\left(x\right)"),
        ("log(x + 1, 3)", r"\log_{3}\left(x + 1\right)"),
        ("1e-7x", r"1\times 10^{-7} x"),
    ],
)
def test_the_typeset_form_shows_how_it_was_read(text, latex):
    assert Formula(text).latex == latex
