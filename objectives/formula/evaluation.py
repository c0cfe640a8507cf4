"""From a syntax tree to a function that computes its value.

The tree is walked once. Each node becomes a small function that calls those of its children.
"""

import ast
import operator
from collections.abc import Callable, Mapping

import numpy as np

from objectives.formula.exact import exact_value
from objectives.formula.vocabulary import CALLS, CONSTANTS
from objectives.space import Array

Value = float | Array
Evaluator = Callable[[Mapping[str, Value]], Value]  # it is given each variable's value, by name

OPERATORS: dict[type[ast.operator], Callable[[Value, Value], Value]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: np.power,
}


def evaluator(node: ast.expr) -> Evaluator:
    match node:
        case ast.Constant(float(number)):
            return constant(number)
        case ast.Name(name) if name in CONSTANTS:
            return constant(CONSTANTS[name])
        case ast.Name(name):
            return operator.itemgetter(name)
        case ast.UnaryOp(ast.USub(), operand):
            return negation(operand)
        case ast.BinOp(base, ast.Pow(), exponent) | ast.Call(ast.Name("pow"), [base, exponent]):
            return power(base, exponent)
        case ast.BinOp(left, symbol, right):
            return operation(left, symbol, right)
        case ast.Call(ast.Name(name), arguments):
            return call(name, arguments)
    raise ValueError("That is not ordinary arithmetic.")


def constant(number: float) -> Evaluator:
    value = np.float64(number)  # so that 1/0 is infinite, and not an error
    return lambda values: value


def negation(operand: ast.expr) -> Evaluator:
    inner = evaluator(operand)
    return lambda values: -inner(values)


def operation(left: ast.expr, symbol: ast.operator, right: ast.expr) -> Evaluator:
    combine = OPERATORS[type(symbol)]
    first = evaluator(left)
    second = evaluator(right)
    return lambda values: combine(first(values), second(values))


def power(base: ast.expr, exponent: ast.expr) -> Evaluator:
    """A negative number has real odd roots, which NumPy leaves undefined: (−8)^(2/3) is 4."""
    fraction = exact_value(exponent)
    if fraction is None or fraction.denominator % 2 == 0:
        return operation(base, ast.Pow(), exponent)
    inner = evaluator(base)
    degree = float(fraction)
    if fraction.denominator == 1:
        return lambda values: np.power(inner(values), degree)
    keeps_sign = fraction.numerator % 2 == 1

    def real_power(values: Mapping[str, Value]) -> Value:
        number = inner(values)
        size: Value = np.power(np.abs(number), degree)
        return np.copysign(size, number) if keeps_sign else size

    return real_power


def check_base(base: ast.expr) -> None:
    """With x in its base, a logarithm is likely a slip: log(2, x), or log(0,5x) for log(0.5x)."""
    names = {node.id for node in ast.walk(base) if isinstance(node, ast.Name)}
    if names <= {*CONSTANTS, *CALLS}:
        with np.errstate(all="ignore"):
            value = evaluator(base)({})
        if 0 < value < np.inf and value != 1:
            return
    raise ValueError(
        "The base of log must be a positive number other than 1. Write log(x, 2) for base 2."
    )


def call(name: str, arguments: list[ast.expr]) -> Evaluator:
    if name == "log":
        check_base(arguments[0])
    compute = CALLS[name].compute
    inputs = [evaluator(argument) for argument in arguments]
    return lambda values: compute(*[each(values) for each in inputs])
