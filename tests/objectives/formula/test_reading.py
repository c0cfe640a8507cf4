"""Formulas are read as people type them, or refused with the cause."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from objectives import from_formula
from objectives.formula import Formula

X = 1.7
SPELLINGS = {
    2 * X: [
        "2x",
        "2 x",
        "2*x",
        "2×x",
        "2·x",
        "(2)(x)",
        "x*2",
        "y = 2x",
        "f(x) = 2X",
        "F(X)=2x;",
        "=2*x",
        "２ｘ",
        "\u00a02x\u200b",
        "02x",
        "lambda x: 2*x",
        "$2x$",
        "(x)2",
        "2[x]",
    ],
    X**2: ["x^2", "x**2", "x²", "X^2", "x x", "x^{2}", "pow(x, 2)", "np.power(x,2)", "x ^ +2"],
    -(X**2): ["-x^2", "−x²", "–x**2", "---x^2"],
    1 / X: ["x⁻¹", "x^-1", "1÷x"],
    X / 2: ["½x", "1/2*x", "(1/2)x", ".5x", "5e-1x"],
    math.log(X): ["ln(x)", "log(x)", "LN(X)", "ln x", "math.log(x)", "ln|x|"],
    math.log10(X): ["log10(x)", "np.log10(x)", "log₁₀(x)", "log₁₀x", "log_{10} x", "log(x,10)"],
    math.log2(X): ["log2(x)", "log2 x", "log2|x|", "log(x,2)", "log_2(x)", "log_2x", "log₂x"],
    math.log(X, 3): ["log(x, 3)", "math.log(x, 1 + 2)", "log_3 x", "LOG₃(X)"],
    math.log2(X) ** 2: ["log2^2(x)", "log₂²(x)", "log(x, 2)^2"],
    math.log(2 * X): ["ln2x", "log 2x", "log_e(2x)", "log(2x, e)"],
    X + 3: ["x + log2 8", "x + log(8,2)", "x + log₂8"],
    X + math.log(5): ["x + log5", "x + log 5", "x + ln5"],
    math.sin(X) * math.cos(X): ["sin x*cos x", "sin x cos x", "sinxcosx"],
    math.sqrt(2) * math.sin(X): ["√2 sin x", "sqrt 2*sin(x)"],
    math.cos(2 * math.pi * X): ["cos 2pi x", "cos(2*pi*x)"],
    math.sin(X) + 1: ["sin x + 1", "|sin x| + 1", "max(sin x, 0) + 1"],
    math.pi * X: ["πx", "pi x", "pi*x", "np.pi*x", "PIx", "Πx"],
    abs(X - 5): ["|x - 5|", "abs(x − 5)", "||x| - 5|", "np.abs(x-5)"],
    2 * X * abs(X - 5): ["2|x||x - 5|", "|2*|x - 5|*x|"],
    math.sin(X): ["np.sin(x)", "SIN(X)", "sin x", "sinx", "numpy.sin( x )"],
    math.sin(2 * X): ["sin 2x", "sin(2x)"],
    X * math.sin(X): ["x sin(x)", "xsin(x)", "sin(x)x", "x sin x"],
    math.sin(X) ** 2: ["sin²(x)", "sin^2(x)", "sin(x)^2", "sin²x", "sin x sin x"],
    math.sqrt(X): ["√x", "√(x)", "sqrt(x)", "x^(1/2)"],
    math.exp(X): ["e^x", "eˣ", "exp(x)", "E**X"],
    math.exp(-X) * math.sin(X): ["e^-x sin(x)", "e^(-x)sin(x)"],
    X**2 * (X - 1): ["x^2(x - 1)", "x²(x−1)"],
    2 ** (X**2): ["2^x^2"],
    math.sin(10 * X / 3): ["sin(10x/3)"],
    1.0: ["min(x, 1)", "floor(x)", "1"],
}
PIECES = [*"x()|+-*/^,.e2 0[]²π√=", "sin", "max", "ln", "9^9^9", "np.", "1e308", "⁻", "½"]
PIECES += ["log", "_", "₂", "pow", "^(1/3)"]


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in SPELLINGS.items() for text in texts]
)
def test_formulas_as_people_type_them(text, value):
    assert Formula(text)({"x": X}) == pytest.approx(value, rel=1e-12)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1/2x", "ambiguous"),
        ("x/2π", "ambiguous"),
        ("1/x(x+1)", "ambiguous"),
        ("1/x^2 sin(x)", "ambiguous"),
        ("e^2x", "ambiguous"),
        ("e^-2x", "ambiguous"),
        ("sin^-1(x)", "ambiguous"),
        ("1½x", "ambiguous"),
        ("sin x/2", "unclear"),
        ("sin x^2", "unclear"),
        ("√2x", "unclear"),
        ("sin", "unclear"),
        ("exp -x", r"brackets: exp\("),
        ("cos 2*pi*x", r"ambiguous.*cos\(2\*x\)"),
        ("sin 2*x", "ambiguous"),
        ("sin x*2", "ambiguous"),
        ("sqrt 2*x", "ambiguous"),
        ("ln2*x", "ambiguous"),
        ("sin x*(x + 1)", "ambiguous"),
        ("sin x[x + 1]", "ambiguous"),
        ("sin 2|x|", "ambiguous"),
        ("sin 2√x", "ambiguous"),
        ("sin pi*sqrt(x)", "ambiguous"),
        ("sinx2", "ambiguous"),
        ("log2 3*x", "ambiguous"),
        ("log2x", "ambiguous"),
        ("log10x", "ambiguous"),
        ("log100", "ambiguous"),
        ("log2.5", "ambiguous"),
        ("x + log2", "ambiguous"),
        ("log3x", "ambiguous"),
        ("log3(x)", "ambiguous"),
        ("log3 9", "ambiguous"),
        ("x + log25", "“log25” is ambiguous"),
        ("log_", "base of log is missing"),
        ("log_2(x, 3)", "one argument"),
        ("log(x, 1)", "base of log must"),
        ("log(x, 0)", "base of log must"),
        ("log(0,5x)", "base of log must"),
        ("log(x, 2, 3)", "one argument or two, not 3"),
        ("ln(x, 2)", r"log\(x, 2\) for base 2\.$"),
        ("sin(x, 2)", r"one argument, not 2\. Write sin\(x\)\.$"),
        ("pow(x)", r"two arguments, not 1\. Write pow\(x, 2\)\.$"),
        ("sin(1,5x)", "use a point"),
        ("1e-999x", "too small"),
        ("x2", "operator is missing"),
        ("1 000", "operator is missing"),
        ("1,5x", "comma"),
        ("sin(1,5)", "one argument"),
        ("max(x)", "two arguments"),
        ("foo(x)", "“foo” is not"),
        ("t + 1", "“t” is not"),
        ("x!", "“!” has no meaning"),
        ("(x", r"“\)” is missing"),
        ("|x", "is missing"),
        ("x)", "no opening"),
        ("x +", "ends where"),
        ("* x", "missing before"),
        ("", "empty"),
        ("y =", "empty"),
        ("1e999", "too large"),
        ("x = 3", "no meaning"),
        ("__import__('os')", "no meaning"),
        ("x.real", "no meaning"),
        ("x+" * 200, "300 characters"),
        ("(" * 21 + "x" + ")" * 21, "20 deep"),
        ("x" * 200, "100 operations"),
    ],
)
def test_what_is_ambiguous_or_unknown_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        from_formula(text)


@settings(max_examples=1500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_or_gets_a_value_error(text):
    try:
        function = from_formula(text)
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert function.values_at(np.linspace(0, 1, 5)[:, None]).shape == (5,)
        assert function.formula.latex.count("{") == function.formula.latex.count("}")
