"""From a syntax tree to a function that computes its value.

The tree is walked once. Each node becomes a small function that calls those of its children.
"""

import ast
import operator
from collections.abc import Callable, Mapping

import numpy as np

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


def call(name: str, arguments: list[ast.expr]) -> Evaluator:
    function = CALLS[name]
    if len(arguments) != function.argument_count:
        takes = "two arguments" if function.argument_count == 2 else "one argument"
        raise ValueError(f"{name} takes {takes}. Write decimals with a point: 1.5.")
    compute = function.compute
    inputs = [evaluator(argument) for argument in arguments]
    return lambda values: compute(*[each(values) for each in inputs])
