"""Exponents as exact fractions. A float cannot say whether its denominator is odd."""

import ast
from fractions import Fraction

MOST_BITS = 256  # in a numerator or a denominator, so that 9^9^9 is never worked out


def exact_value(node: ast.expr) -> Fraction | None:
    """The value of plain arithmetic on numbers, such as 2/3 or 0.2; None for anything else."""
    value = None
    match node:
        case ast.Constant(float(number)):
            value = Fraction(repr(number))  # from its digits, so that 0.2 is 1/5
        case ast.UnaryOp(ast.USub(), operand):
            value = combined(Fraction(0), ast.Sub(), exact_value(operand))
        case ast.BinOp(left, symbol, right):
            value = combined(exact_value(left), symbol, exact_value(right))
        case ast.Call(ast.Name("pow"), [base, exponent]):
            value = combined(exact_value(base), ast.Pow(), exact_value(exponent))
    if value is None or is_unwieldy(value):
        return None
    return value


def combined(
    left: Fraction | None, symbol: ast.operator, right: Fraction | None
) -> Fraction | None:
    if left is None or right is None:
        return None
    match symbol:
        case ast.Add():
            return left + right
        case ast.Sub():
            return left - right
        case ast.Mult():
            return left * right
        case ast.Div() if right != 0:
            return left / right
        case ast.Pow() if left != 0 and right.denominator == 1 and abs(right) <= MOST_BITS:
            return left**right.numerator
    return None


def is_unwieldy(value: Fraction) -> bool:
    return max(value.numerator.bit_length(), value.denominator.bit_length()) > MOST_BITS
