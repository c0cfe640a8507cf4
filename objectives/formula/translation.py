"""From tokens to the same formula in Python's notation: `2x^2` becomes `2.0 * x ** 2.0`.

Only the spelling is changed here; Python's own parser does the grammar. Where people disagree on
what a spelling means (1/2x, e^2x), the text is refused rather than guessed at.
"""

import math
import re
from collections import deque
from collections.abc import Sequence

from objectives.formula.calls import write_call
from objectives.formula.tokens import is_number
from objectives.formula.vocabulary import CALLS, CONSTANTS, LOG_WITH_BASE
from objectives.wording import quoted

DEEPEST = 20
END = ""  # what is ahead when no token is left
CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|"}  # by the bracket that each closes
OPERATORS = ("+", "-", "*", "/", "^")
FUNCTION_TOKENS = (*CALLS, LOG_WITH_BASE)
WHOLE_POWER = re.compile(r"\(?[0-9]+\.0\)?")  # once translated: 2.0 or (2.0)
NONZERO_NUMBER = re.compile(r"[0.]*[1-9]")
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

    def group(self, closer: str) -> str:
        """One expression, up to and including `closer`."""
        inside, *others = self.expressions(closer)
        if others:
            raise ValueError("A comma has no meaning here. Write decimals with a point: 1.5.")
        return inside

    def expressions(self, closer: str) -> list[str]:
        """Expressions with commas between them, up to and including `closer`."""
        if len(self.awaited) > DEEPEST:
            raise ValueError(f"Brackets can be nested {DEEPEST} deep at most.")
        self.awaited.append(closer)
        found = [self.expression(closer)]
        while self.take() == ",":  # otherwise it was the closer
            found.append(self.expression(closer))
        self.awaited.pop()
        return found

    def expression(self, closer: str) -> str:
        """Operands with operators between them, as far as a comma or `closer`."""
        parts = [self.operand()]
        doubtful = None
        while self.operand_ahead() or self.ahead not in (closer, ","):
            previous = parts[-1]
            if self.operand_ahead():
                self.check_omitted_product(previous, doubtful)
                operator = "*"
            else:
                operator = self.operator(closer)
            doubtful = self.doubt_after(previous, operator, doubtful)
            parts.append("**" if operator == "^" else operator)
            parts.append(self.operand())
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
        return exponent in CLOSERS or following in FUNCTION_TOKENS

    def check_omitted_product(self, previous: str, doubtful: str | None) -> None:
        if is_number(self.ahead) and not previous.endswith(")"):
            raise ValueError(
                f"An operator is missing before {quoted(self.ahead)}. "
                "Write x*2 for a product or x^2 for a power."
            )
        if doubtful:
            raise ValueError(AMBIGUOUS_PRODUCT[doubtful])

    def operator(self, closer: str) -> str:
        token = self.take()
        if token == END:
            raise ValueError(f"A closing “{closer}” is missing.")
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
        if token == LOG_WITH_BASE:
            return self.log_with_base()
        if token in self.names:
            return token
        if not is_number(token):
            raise ValueError(f"A number or x is missing before “{token}”.")
        return write_number(token)

    def call(self, function: str) -> str:
        if self.ahead != "^":
            return write_call(function, self.arguments(function))
        power = self.power_of(function)
        return f"({write_call(function, self.arguments(function))} ** {power})"

    def log_with_base(self) -> str:
        """What follows the log_ of log_2(x) or log_{10} x."""
        if self.ahead in FUNCTION_TOKENS or not self.operand_ahead():
            raise ValueError("The base of log is missing. Write log(x, 2) for base 2.")
        base = self.atom()
        power = self.power_of("log") if self.ahead == "^" else None
        argument, *others = self.arguments("log")
        if others:
            raise ValueError("With its base below it, log takes one argument, as in log_2(x).")
        call = write_call("log", [argument, base])
        return call if power is None else f"({call} ** {power})"

    def power_of(self, function: str) -> str:
        """The 2 in sin^2(x)."""
        self.take()  # the ^
        if self.ahead not in FUNCTION_TOKENS:
            power = self.operand()
            if WHOLE_POWER.fullmatch(power):
                return power
        raise ValueError(
            f"A power of {function} is ambiguous. Write {function}(x)^(-1) for the "
            "reciprocal, or asin, acos or atan for an inverse."
        )

    def arguments(self, function: str) -> list[str]:
        if self.ahead == "|":  # ln|x|
            return [self.atom()]
        if self.ahead in CLOSERS:
            opener = self.take()
            return self.expressions(CLOSERS[opener])
        return [self.bare_argument(function)]

    def bare_argument(self, function: str) -> str:
        """The argument in sin x or sin 2x, where it is clear where it ends."""
        factors = []
        if is_number(self.ahead):
            factors.append(self.atom())
        while self.ahead in self.names:
            if function == "sqrt" and factors:
                break  # √2x could be √(2x) or x√2
            factors.append(self.atom())
        if not factors:
            raise ValueError(
                f"It is unclear what {function} applies to. Put it in brackets: {function}(…)."
            )
        if self.argument_may_go_on(function, factors):
            raise ValueError(
                f"Without brackets, {function} is ambiguous: it is unclear what it applies to. "
                f"Add them, as in {function}(2*x) or {function}(2)*x."
            )
        return " * ".join(factors)

    def argument_may_go_on(self, function: str, factors: list[str]) -> bool:
        """Could a reader take what is ahead for more of the argument, as in cos 2*pi*x?"""
        if self.ahead in ("/", "^"):
            return True
        if self.ahead != "*" and not self.operand_ahead():
            return False
        next_factor = next((token for token in self.tokens if token != "*"), END)
        if next_factor not in FUNCTION_TOKENS:
            return True
        # Another function ends the argument in sin x cos x and √2 sin x, but not in sin 2√x.
        has_variable = any(factor in self.names and factor not in CONSTANTS for factor in factors)
        return not has_variable and function != "sqrt"


def write_number(token: str) -> str:
    value = float(token)
    if math.isinf(value):
        raise ValueError(f"The number {quoted(token)} is too large.")
    if value == 0 and NONZERO_NUMBER.match(token):
        raise ValueError(f"The number {quoted(token)} is too small to tell from 0.")
    return repr(value)
