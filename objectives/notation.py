"""From mathematics as people type it to the same thing in Python's notation.

Only the spelling is changed here; Python's own parser does the grammar. Where people disagree on
what a spelling means (1/2x, e^2x), the text is refused rather than guessed at.
"""

import math
import re
import unicodedata
from collections.abc import Collection

from objectives.wording import listing, quoted

LONGEST = 300
DEEPEST = 20

SPELLINGS = {
    "log": "ln", "arcsin": "asin", "arccos": "acos", "arctan": "atan", "fabs": "abs",
    "absolute": "abs", "sgn": "sign", "minimum": "min", "maximum": "max", "power": "pow",
}  # fmt: skip
SYMBOLS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("×·⋅∙∗•", "*")
    | dict.fromkeys("÷∕⁄", "/")
    | dict.fromkeys("\u200b\ufeff\u2061\u2062`$", " ")
    | {"π": " pi ", "√": " sqrt ", "∣": "|"}
)
CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|"}
SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ˣ]+")
PREFIX = re.compile(r"^\s*(?:(?:y|[a-z]\s*\(\s*x\s*\)|f)\s*:?=|lambda\s+x\s*:|=)")
MODULE = re.compile(r"(?<![a-z])(?:np|numpy|math)\.(?=[a-z])")
TOKEN = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?|[a-z]*log(?:10|2)|[a-z]+|\S")


def is_number(token: str) -> bool:
    return token.lstrip(".")[:1].isdigit() and token.isascii()


def tokenize(text: str, names: Collection[str], functions: Collection[str]) -> list[str]:
    text = SUPERSCRIPT.sub(r"^(\g<0>)", text).replace("ˆ", "^")
    if re.search(r"[0-9]\s*[¼-¾⅐-⅞]", text):
        raise ValueError("A mixed number such as 1½ is ambiguous. Write 1.5.")
    text = re.sub("[¼-¾⅐-⅞]", r"(\g<0>)", text)
    text = unicodedata.normalize("NFKC", text).lower().translate(SYMBOLS)
    text = MODULE.sub(" ", PREFIX.sub("", text)).replace("**", "^").strip().removesuffix(";")
    known = re.compile("|".join(sorted([*names, *functions, *SPELLINGS], key=len, reverse=True)))
    tokens = []
    for token in TOKEN.findall(text):
        if is_number(token) or token in "+-*/^,()[]{}|":
            tokens.append(token)
        elif "".join(words := known.findall(token)) == token:  # xsin is x and sin
            tokens += [SPELLINGS.get(word, word) for word in words]
        elif token.isalpha():
            raise ValueError(
                f"{quoted(token)} is not a known name. Use {listing(list(names), 'or')}, or one "
                f"of the functions {', '.join(functions)}."
            )
        else:
            raise ValueError(f"{quoted(token)} has no meaning here. Use + − * / ^ and brackets.")
    return tokens


class Translator:
    """Reads tokens left to right, and writes out the products and brackets that people omit."""

    def __init__(self, text: str, names: Collection[str], functions: Collection[str]) -> None:
        if len(text) > LONGEST:
            raise ValueError(f"A formula can have {LONGEST} characters; this has {len(text):,}.")
        self.names, self.functions = names, functions
        self.tokens = tokenize(text, names, functions)[::-1]
        self.open: list[str] = []

    def python(self) -> str:
        if not self.tokens:
            raise ValueError("The formula is empty. Try sin(x) + x/5.")
        return self.group("")

    @property
    def ahead(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def operand_ahead(self) -> bool:
        if self.ahead == "|":
            return self.open[-1] != "|"
        return self.ahead in CLOSERS or self.ahead[:1].isalnum() or is_number(self.ahead)

    def group(self, closer: str, arguments: bool = False) -> str:
        """Everything up to `closer`, which is consumed."""
        self.open.append(closer)
        if len(self.open) > DEEPEST + 1:
            raise ValueError(f"Brackets can be nested {DEEPEST} deep at most.")
        parts = [self.operand()]
        tight = ""  # a / or ^ whose right side an omitted × would leave in doubt
        while self.operand_ahead() or self.ahead != closer:
            if self.operand_ahead():
                self.check_product(parts[-1], tight)
                operator = "*"
            else:
                operator = self.operator(closer, arguments)
            if operator != "^":
                tight = "/" if operator == "/" else ""
            elif not tight and not self.exponent_is_plain(parts[-1]):
                tight = "^"
            parts += [operator.replace("^", "**"), self.operand()]
        self.open.pop()
        del self.tokens[-1:]
        return " ".join(parts)

    def exponent_is_plain(self, base: str) -> bool:
        """Nobody takes the last factor of x^2(x − 1) or e^-x sin(x) for part of the exponent."""
        exponent, following = [*[t for t in self.tokens[::-1] if t != "-"], "", ""][:2]
        if is_number(exponent):
            return bool(re.search(r"\bx\b", base)) and following != "x"
        return exponent in CLOSERS or following in self.functions

    def check_product(self, before: str, tight: str) -> None:
        if is_number(self.ahead) and not before.endswith(")"):
            raise ValueError(
                f"An operator is missing before {quoted(self.ahead)}. "
                "Write x*2 for a product or x^2 for a power."
            )
        if tight == "/":
            raise ValueError("A product after “/” is ambiguous, as in 1/2x: write 1/(2x) or 1/2*x.")
        if tight == "^":
            raise ValueError("A product after “^” is ambiguous, as in e^2x: write e^(2x) or e^2*x.")

    def operator(self, closer: str, arguments: bool) -> str:
        if not self.ahead:
            raise ValueError(f"A closing “{closer}” is missing.")
        token = self.tokens.pop()
        if token == "," and not arguments:
            raise ValueError("A comma has no meaning here. Write decimals with a point: 1.5.")
        if token not in "+-*/^,":
            raise ValueError(f"The closing “{token}” has no opening bracket to match.")
        return token

    def operand(self) -> str:
        signs = ""
        while self.ahead in ("+", "-"):
            signs += self.tokens.pop()
        return "-" * (signs.count("-") % 2) + self.atom()

    def atom(self) -> str:
        if not self.ahead:
            raise ValueError("The formula ends where a number or x should follow.")
        token = self.tokens.pop()
        if token in CLOSERS:
            return ("abs" if token == "|" else "") + f"({self.group(CLOSERS[token])})"
        if token in self.functions:
            return self.call(token)
        if token in self.names:
            return token
        if not is_number(token):
            raise ValueError(f"A number or x is missing before “{token}”.")
        if math.isinf(float(token)):
            raise ValueError(f"The number {quoted(token)} is too large.")
        return repr(float(token))

    def call(self, function: str) -> str:
        power = ""
        if self.ahead == "^":  # sin^2(x)
            self.tokens.pop()
            power = self.operand() if self.ahead not in self.functions else ""
            if not re.fullmatch(r"\(?[0-9]+\.0\)?", power):
                raise ValueError(
                    f"A power of {function} is ambiguous. Write {function}(x)^(-1) for the "
                    "reciprocal, or asin, acos or atan for an inverse."
                )
        if self.ahead in ("(", "[", "{"):
            argument = self.group(CLOSERS[self.tokens.pop()], arguments=True)
        else:
            argument = self.bare_argument(function)
        return f"({function}({argument}) ** {power})" if power else f"{function}({argument})"

    def bare_argument(self, function: str) -> str:
        """The argument in sin x, sin 2x or ln|x|, where it is clear where it ends."""
        if self.ahead == "|":
            return self.atom()
        factors = [self.atom()] if is_number(self.ahead) else []
        while self.ahead in self.names and not (function == "sqrt" and factors):
            factors.append(self.atom())
        if not factors or self.ahead in ("/", "^", "(", *self.names):
            raise ValueError(f"It is unclear what {function} applies to. Write {function}(…).")
        return " * ".join(factors)
