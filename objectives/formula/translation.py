"""From tokens to the same formula in Python's notation: `2x^2` becomes `2.0 * x ** 2.0`.

Only the spelling is changed here; Python's own parser does the grammar. Where people disagree on
what a spelling means (1/2x, e^2x), the text is refused rather than guessed at.
"""

import math
import re
from collections import deque
from collections.abc import Sequence

from objectives.formula.tokens import is_number
from objectives.formula.vocabulary import CALLS
from objectives.wording import quoted

DEEPEST = 20
END = ""  # what is ahead when no token is left
CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|"}  # by the bracket that each closes
OPERATORS = ("+", "-", "*", "/", "^", ",")
WHOLE_POWER = re.compile(r"\(?[0-9]+\.0\)?")  # once translated: 2.0 or (2.0)
HAS_X = re.compile(r"\bx\b")
AMBIGUOUS_PRODUCT = {
    "/": "A product after “/” is ambiguous, as in 1/2x: write 1/(2x) or 1/2*x.",
    "^": "A product after “^” is ambiguous, as in e^2x: write e^(2x) or e^2*x.",
}


def translate(tokens: Sequence[str], names: Sequence[str]) -> str:
    if not tokens:
        raise ValueError("The formula is empty. Try sin(x) + x/5.")
    return Translator(tokens, names).group(closer=END)


class Translator:
    """Reads tokens left to right, and writes out the products and brackets that people omit."""

    def __init__(self, tokens: Sequence[str], names: Sequence[str]) -> None:
        self.tokens = deque(tokens)
        self.names = names  # of the variables and constants
        self.awaited: list[str] = []  # the closer of each open group, innermost last

    @property
    def ahead(self) -> str:
        return self.tokens[0] if self.tokens else END

    def take(self) -> str:
        return self.tokens.popleft() if self.tokens else END

    def operand_ahead(self) -> bool:
        if self.ahead == "|":
            return self.awaited[-1] != "|"  # a bar opens a group, unless it can close one
        is_word = self.ahead[:1].isalnum()
        return self.ahead in CLOSERS or is_word or is_number(self.ahead)

    def group(self, closer: str, commas_allowed: bool = False) -> str:
        """Operands with operators between them, up to and including `closer`."""
        if len(self.awaited) > DEEPEST:
            raise ValueError(f"Brackets can be nested {DEEPEST} deep at most.")
        self.awaited.append(closer)
        parts = [self.operand()]
        doubtful = None
        while self.operand_ahead() or self.ahead != closer:
            previous = parts[-1]
            if self.operand_ahead():
                self.check_omitted_product(previous, doubtful)
                operator = "*"
            else:
                operator = self.operator(closer, commas_allowed)
            doubtful = self.doubt_after(previous, operator, doubtful)
            parts.append("**" if operator == "^" else operator)
            parts.append(self.operand())
        self.awaited.pop()
        self.take()  # the closer
        return " ".join(parts)

    def doubt_after(self, previous: str, operator: str, doubtful: str | None) -> str | None:
        """The / or ^, if any, whose right side would be unclear if an omitted × came next."""
        if operator == "/":
            return "/"
        if operator != "^":
            return None
        if doubtful:
            return doubtful  # a power does not end the divisor in 1/x^2 sin(x)
        return None if self.exponent_is_plain(base=previous) else "^"

    def exponent_is_plain(self, base: str) -> bool:
        """Nobody takes the last factor of x^2(x − 1) or e^-x sin(x) for part of the exponent."""
        unsigned = (token for token in self.tokens if token != "-")
        exponent = next(unsigned, END)
        following = next(unsigned, END)
        if is_number(exponent):
            return HAS_X.search(base) is not None and following != "x"
        return exponent in CLOSERS or following in CALLS

    def check_omitted_product(self, previous: str, doubtful: str | None) -> None:
        if is_number(self.ahead) and not previous.endswith(")"):
            raise ValueError(
                f"An operator is missing before {quoted(self.ahead)}. "
                "Write x*2 for a product or x^2 for a power."
            )
        if doubtful:
            raise ValueError(AMBIGUOUS_PRODUCT[doubtful])

    def operator(self, closer: str, commas_allowed: bool) -> str:
        token = self.take()
        if token == END:
            raise ValueError(f"A closing “{closer}” is missing.")
        if token == "," and not commas_allowed:
            raise ValueError("A comma has no meaning here. Write decimals with a point: 1.5.")
        if token not in OPERATORS:
            raise ValueError(f"The closing “{token}” has no opening bracket to match.")
        return token

    def operand(self) -> str:
        """An atom, after any number of signs."""
        negative = False
        while self.ahead in ("+", "-"):
            if self.take() == "-":
                negative = not negative
        atom = self.atom()
        return f"-{atom}" if negative else atom

    def atom(self) -> str:
        """A group in brackets, a call, a name or a number."""
        token = self.take()
        if token == END:
            raise ValueError("The formula ends where a number or x should follow.")
        if token in CLOSERS:
            inside = self.group(CLOSERS[token])
            return f"abs({inside})" if token == "|" else f"({inside})"
        if token in CALLS:
            return self.call(token)
        if token in self.names:
            return token
        if not is_number(token):
            raise ValueError(f"A number or x is missing before “{token}”.")
        if math.isinf(float(token)):
            raise ValueError(f"The number {quoted(token)} is too large.")
        return repr(float(token))

    def call(self, function: str) -> str:
        if self.ahead != "^":
            return f"{function}({self.arguments(function)})"
        power = self.power_of(function)
        return f"({function}({self.arguments(function)}) ** {power})"

    def power_of(self, function: str) -> str:
        """The 2 in sin^2(x)."""
        self.take()  # the ^
        if self.ahead not in CALLS:
            power = self.operand()
            if WHOLE_POWER.fullmatch(power):
                return power
        raise ValueError(
            f"A power of {function} is ambiguous. Write {function}(x)^(-1) for the "
            "reciprocal, or asin, acos or atan for an inverse."
        )

    def arguments(self, function: str) -> str:
        if self.ahead == "|":  # ln|x|
            return self.atom()
        if self.ahead in CLOSERS:
            opener = self.take()
            return self.group(CLOSERS[opener], commas_allowed=True)
        return self.bare_argument(function)

    def bare_argument(self, function: str) -> str:
        """The argument in sin x or sin 2x, where it is clear where it ends."""
        factors = []
        if is_number(self.ahead):
            factors.append(self.atom())
        while self.ahead in self.names:
            if function == "sqrt" and factors:
                break  # √2x could be √(2x) or x√2
            factors.append(self.atom())
        if not factors or self.ahead in ("/", "^", "(", *self.names):
            raise ValueError(f"It is unclear what {function} applies to. Write {function}(…).")
        return " * ".join(factors)
