"""Optima at every scale, against what calculus says they are."""

from math import e, exp, pi, sqrt

import numpy as np
import pytest

from objectives import SURFACES, from_formula

# Each formula with its minimum on [0, 10], and every x that reaches it.
MINIMA = [
    ("e^(3x)", 1, [0]),
    ("e^(20x)", 1, [0]),
    ("e^(-x^2)", exp(-100), [10]),
    ("x^x", exp(-1 / e), [1 / e]),
    ("cosh(9(x - pi))", 1, [pi]),
    ("1e20x + 1", 1, [0]),
    ("1e20|x - 5.3| + 1", 1, [5.3]),
    ("1e20(x - pi)^2 + 1", 1, [pi]),
    ("(x - 5)^2 + 1e-15", 1e-15, [5]),
    ("(x - 5)^20", 0, [5]),
    ("(x - 5)^20 + 1", 1, [5]),
    ("1 + e^(-10x)", 1, [10]),
    ("e^(-x^3)", 0, [10]),
    ("1e15 + sin(x)", 1e15 - 1, [1.5 * pi]),
    ("1e9 + cos(x) - x/1e5", 1e9 - 1 - 3 * pi / 1e5, [3 * pi]),
    ("cos(x) - x/1e11", -1 - 3 * pi / 1e11, [3 * pi]),
    ("1e-7 sin(x)", -1e-7, [1.5 * pi]),
    ("1e-140 cos(x)", -1e-140, [pi, 3 * pi]),
    ("1e90 cos(x)", -1e90, [pi, 3 * pi]),
    ("3e9 + cos(x)", 3e9 - 1, [pi, 3 * pi]),
    ("-sin(x)", -1, [pi / 2, 2.5 * pi]),
    ("|sin(x)| e^(3x)", 0, [0, pi, 2 * pi, 3 * pi]),
    ("sin(x)^2 e^(3x) + 2", 2, [0, pi, 2 * pi, 3 * pi]),
    ("cbrt|cos(x)|", 0, [pi / 2, 1.5 * pi, 2.5 * pi]),
    ("cbrt|x - 5.3|", 0, [5.3]),
    ("mod(x, pi) + 0.5", 0.5, [0, pi, 2 * pi, 3 * pi]),
    ("sin(pi x/10)", 0, [0, 10]),
    ("cos(pi x/20)", 0, [10]),
    ("1e20|x^2 - 2|", 0, [sqrt(2)]),
    ("(x - 5)^(2/3)", 0, [5]),
    ("(x - pi)^(2/3)", 0, [pi]),
    ("x^2 - 2 pi x + pi^2", 0, [pi]),
    ("x^4 - 4x^3 + 6x^2 - 4x + 1", 0, [1]),
    ("sin(x) + cos(x) + sqrt(2)", 0, [1.25 * pi]),
    ("9.5 - floor(x)", -0.5, [10]),
    ("|floor(x) - 6| + 0.5", 0.5, [6]),
]


@pytest.mark.parametrize(("goal", "sign"), [("minimize", 1), ("maximize", -1)])
@pytest.mark.parametrize(("text", "value", "xs"), MINIMA)
def test_the_optimum_and_every_place_that_reaches_it(text, value, xs, goal, sign):
    function = from_formula(f"{sign}*({text})", goal)
    assert function.optimum.value == pytest.approx(sign * value, rel=1e-12, abs=0)
    assert sorted(10 * function.landscape.optima[:, 0]) == pytest.approx(xs, abs=1e-3)


@pytest.mark.parametrize(
    ("text", "value", "end"),
    [("3", 3, 10), ("0", 0, 10), ("max(x, 4)", 4, 4), ("max(1, e^(9(x - 4)))", 1, 4)],
)
def test_a_plateau_is_optimal_all_along(text, value, end):
    landscape = from_formula(text).landscape
    assert landscape.low == value
    assert len(landscape.optima) >= 4
    assert (10 * landscape.optima <= end).all()


def test_himmelblau_is_0_at_its_four_published_minima():
    landscape = SURFACES["himmelblau"].landscape
    published = [(-3.779310, -3.283186), (-2.805118, 3.131312), (3, 2), (3.584428, -1.848126)]
    found = sorted((10 * landscape.optima - 5).tolist())
    assert landscape.low == 0
    assert np.array(found) == pytest.approx(np.array(published), abs=1e-5)


@pytest.mark.parametrize("goal", ["minimize", "maximize"])
@pytest.mark.parametrize("text", ["1e-320*x", "5e-324x", "1e-200 sin(x)", "1e-300/(x - 5)"])
def test_a_range_too_tiny_for_floating_point_is_refused(text, goal):
    with pytest.raises(ValueError, match="too little to draw"):
        _ = from_formula(text, goal).landscape
