"""Formulas: checked, evaluated and typeset from one syntax tree. Nothing is ever executed."""

import ast
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from objectives.notation import Translator

CONSTANTS = {"pi": np.pi, "e": np.e}
OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: np.power,
}
# name: (what it computes, how it is typeset with one @ for each argument)
CALLS: dict[str, tuple[Callable[..., Any], str]] = {
    **{
        name: (getattr(np, name), rf"\{name}\left(@\right)")
        for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "exp")
    },
    "asin": (np.arcsin, r"\arcsin\left(@\right)"),
    "acos": (np.arccos, r"\arccos\left(@\right)"),
    "atan": (np.arctan, r"\arctan\left(@\right)"),
    "ln": (np.log, r"\ln\left(@\right)"),
    "log2": (np.log2, r"\log_2\left(@\right)"),
    "log10": (np.log10, r"\log_{10}\left(@\right)"),
    "sqrt": (np.sqrt, r"\sqrt{@}"),
    "cbrt": (np.cbrt, r"\sqrt[3]{@}"),
    "abs": (np.abs, r"\left|@\right|"),
    "floor": (np.floor, r"\left\lfloor @\right\rfloor"),
    "ceil": (np.ceil, r"\left\lceil @\right\rceil"),
    "round": (np.rint, r"\operatorname{round}\left(@\right)"),
    "sign": (np.sign, r"\operatorname{sign}\left(@\right)"),
    "min": (np.minimum, r"\min\left(@, @\right)"),
    "max": (np.maximum, r"\max\left(@, @\right)"),
    "mod": (np.mod, r"\operatorname{mod}\left(@, @\right)"),
    "pow": (np.power, r"\left(@\right)^{@}"),
}

Compiled = Callable[[Mapping[str, Any]], Any]


@dataclass(frozen=True)
class Formula:
    text: str = field(compare=False)
    variables: tuple[str, ...] = ("x",)
    latex: str = field(init=False)
    compiled: Compiled = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.text, str):
            raise ValueError("A formula must be text, such as “sin(x) + x/5”.")
        source = Translator(self.text, [*self.variables, *CONSTANTS], CALLS).python()
        if sum(map(source.count, (" + ", " - ", " * ", " / ", " ** "))) > 100:
            raise ValueError("A formula can have 100 operations at most.")
        tree = ast.parse(source, mode="eval").body
        object.__setattr__(self, "compiled", as_function(tree))
        object.__setattr__(self, "latex", typeset(tree))

    def __call__(self, values: Mapping[str, Any]) -> Any:
        """The value at numbers or arrays; NaN or infinite where it is undefined."""
        with np.errstate(all="ignore"):
            return self.compiled({name: np.asarray(v, float)[()] for name, v in values.items()})

    def __reduce__(self) -> tuple[Any, ...]:
        return Formula, (self.text, self.variables)


def as_function(node: ast.expr) -> Compiled:
    match node:
        case ast.Name(name) if name not in CONSTANTS:
            return operator.itemgetter(name)
        case ast.Name() | ast.Constant():
            constant = np.float64(
                CONSTANTS[node.id] if isinstance(node, ast.Name) else ast.literal_eval(node)
            )
            return lambda values: constant
        case ast.UnaryOp(_, operand):
            inner = as_function(operand)
            return lambda values: -inner(values)
        case ast.BinOp(left, op, right):
            combine, first, second = OPERATORS[type(op)], as_function(left), as_function(right)
            return lambda values: combine(first(values), second(values))
        case ast.Call(ast.Name(name), arguments):
            function, template = CALLS[name]
            if len(arguments) != template.count("@"):
                takes = "two arguments" if template.count("@") == 2 else "one argument"
                raise ValueError(f"{name} takes {takes}. Write decimals with a point: 1.5.")
            inputs = [as_function(argument) for argument in arguments]
            return lambda values: function(*[each(values) for each in inputs])
    raise ValueError("That is not ordinary arithmetic.")


SUM, NEGATION, PRODUCT, POWER, ATOM = range(5)  # how tightly each binds


def typeset(node: ast.expr, within: int = SUM) -> str:
    """LaTeX, in brackets if the node binds less tightly than its surroundings need."""
    binding, text = ATOM, ""
    match node:
        case ast.Constant(value):
            text, _, exponent = repr(value).removesuffix(".0").partition("e")
            if exponent:
                binding, text = PRODUCT, rf"{text}\times 10^{{{int(exponent)}}}"
        case ast.Name(name):
            text = r"\pi " if name == "pi" else name
        case ast.UnaryOp(_, operand):
            binding, text = NEGATION, "-" + typeset(operand, PRODUCT)
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
            sign = "+" if isinstance(op, ast.Add) else "-"
            binding, text = SUM, f"{typeset(left)} {sign} {typeset(right, PRODUCT)}"
        case ast.BinOp(left, ast.Mult(), right):
            first, second = typeset(left, NEGATION), typeset(right, PRODUCT)
            dot = r"\cdot " if second[0].isdigit() or second.startswith(r"\frac") else " "
            binding, text = NEGATION if first[0] == "-" else PRODUCT, first + dot + second
        case ast.BinOp(left, ast.Div(), right):
            binding, text = POWER, rf"\frac{{{typeset(left)}}}{{{typeset(right)}}}"
        case ast.BinOp(left, ast.Pow(), right):
            binding, text = POWER, f"{typeset(left, ATOM)}^{{{typeset(right)}}}"
        case ast.Call(ast.Name(name), arguments):
            binding, text = ATOM if name in ("abs", "floor", "ceil") else POWER, CALLS[name][1]
            for argument in arguments:
                text = text.replace("@", typeset(argument), 1)
    return rf"\left({text}\right)" if binding < within else text
