"""A formula is checked, evaluated and typeset from one syntax tree."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from objectives.formula.evaluation import Evaluator, Value, evaluator
from objectives.formula.tokens import tokenize
from objectives.formula.translation import translate
from objectives.formula.typesetting import typeset
from objectives.formula.vocabulary import CONSTANTS

MOST_CHARACTERS = 300
MOST_OPERATIONS = 100
# The translation puts spaces around an operator, and none after a sign.
SPACED_OPERATORS = (" + ", " - ", " * ", " / ", " ** ")


@dataclass(frozen=True)
class Formula:
    """Two formulas are equal if they are typeset alike, however each was typed."""

    text: str = field(compare=False)
    variables: tuple[str, ...] = ("x",)
    latex: str = field(init=False)
    evaluate: Evaluator = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        tree = parse(self.text, self.variables)
        object.__setattr__(self, "evaluate", evaluator(tree))
        object.__setattr__(self, "latex", typeset(tree))

    def __call__(self, values: Mapping[str, Value]) -> Value:
        """The value at numbers or arrays; NaN or infinite where it is undefined."""
        # NumPy's numbers divide by zero without raising. `[()]` takes a lone number out of its
        # array, since arithmetic is faster without one, and leaves any other array as it is.
        numbers = {name: np.asarray(value, float)[()] for name, value in values.items()}
        with np.errstate(all="ignore"):
            return self.evaluate(numbers)

    def __reduce__(self) -> tuple[type["Formula"], tuple[str, tuple[str, ...]]]:
        """An evaluator cannot be pickled, so another process reads the text again."""
        return Formula, (self.text, self.variables)


def parse(text: str, variables: tuple[str, ...]) -> ast.expr:
    """The syntax tree, or a ValueError that says what is wrong with the text."""
    if not isinstance(text, str):
        raise ValueError("A formula must be text, such as “sin(x) + x/5”.")
    if len(text) > MOST_CHARACTERS:
        raise ValueError(
            f"A formula can have {MOST_CHARACTERS} characters; this has {len(text):,}."
        )
    names = [*variables, *CONSTANTS]
    python = translate(tokenize(text, names), names)
    operations = sum(python.count(operator) for operator in SPACED_OPERATORS)
    if operations > MOST_OPERATIONS:
        raise ValueError(f"A formula can have {MOST_OPERATIONS} operations at most.")
    return ast.parse(python, mode="eval").body
