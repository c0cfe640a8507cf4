"""From a syntax tree to LaTeX, with only the brackets that are needed."""

import ast
from enum import IntEnum, auto
from typing import NamedTuple

from objectives.formula.vocabulary import CALLS, PLACEHOLDER

WRITTEN_AS_BRACKETS = ("abs", "floor", "ceil")


class Binding(IntEnum):
    """How tightly an expression holds together, from loosest to tightest."""

    SUM = auto()
    NEGATION = auto()
    PRODUCT = auto()
    POWER = auto()  # also a fraction or a call: as a base, these need brackets too
    ATOM = auto()


class Piece(NamedTuple):
    latex: str
    binding: Binding


def typeset(node: ast.expr, within: Binding = Binding.SUM) -> str:
    """LaTeX, in brackets if the node binds less tightly than its surroundings need."""
    piece = piece_of(node)
    if piece.binding < within:
        return rf"\left({piece.latex}\right)"
    return piece.latex


def piece_of(node: ast.expr) -> Piece:
    match node:
        case ast.Constant(float(value)):
            return number(value)
        case ast.Name("pi"):
            return Piece(r"\pi ", Binding.ATOM)
        case ast.Name(name):
            return Piece(name, Binding.ATOM)
        case ast.UnaryOp(ast.USub(), operand):
            return Piece("-" + typeset(operand, Binding.PRODUCT), Binding.NEGATION)
        case ast.BinOp(left, ast.Add(), right):
            return Piece(f"{typeset(left)} + {typeset(right, Binding.PRODUCT)}", Binding.SUM)
        case ast.BinOp(left, ast.Sub(), right):
            return Piece(f"{typeset(left)} - {typeset(right, Binding.PRODUCT)}", Binding.SUM)
        case ast.BinOp(left, ast.Mult(), right):
            return product(left, right)
        case ast.BinOp(left, ast.Div(), right):
            return Piece(r"\frac" + braced(typeset(left)) + braced(typeset(right)), Binding.POWER)
        case ast.BinOp(left, ast.Pow(), right):
            return Piece(typeset(left, Binding.ATOM) + "^" + braced(typeset(right)), Binding.POWER)
        case ast.Call(ast.Name(name), arguments):
            return call(name, arguments)
    raise ValueError("That is not ordinary arithmetic.")


def number(value: float) -> Piece:
    digits, _, exponent = repr(value).removesuffix(".0").partition("e")
    if not exponent:
        return Piece(digits, Binding.ATOM)
    return Piece(digits + r"\times 10^" + braced(int(exponent)), Binding.PRODUCT)


def product(left: ast.expr, right: ast.expr) -> Piece:
    first = typeset(left, Binding.NEGATION)
    second = typeset(right, Binding.PRODUCT)
    # Without a dot, 2 times 3 would look like 23, and 2 times a half like 2½.
    needs_dot = second[0].isdigit() or second.startswith(r"\frac")
    times = r"\cdot " if needs_dot else " "
    binding = Binding.NEGATION if first.startswith("-") else Binding.PRODUCT
    return Piece(first + times + second, binding)


def call(name: str, arguments: list[ast.expr]) -> Piece:
    latex = CALLS[name].latex
    for argument in arguments:
        latex = latex.replace(PLACEHOLDER, typeset(argument), 1)
    binding = Binding.ATOM if name in WRITTEN_AS_BRACKETS else Binding.POWER
    return Piece(latex, binding)


def braced(content: str | int) -> str:
    return "{" + str(content) + "}"
