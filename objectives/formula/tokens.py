"""From typed or pasted text to tokens: `y = 2x²` becomes `2`, `x`, `^`, `(`, `2`, `)`."""

import re
import unicodedata
from collections.abc import Sequence

from objectives.formula.vocabulary import CALLS, LOG_WITH_BASE, SYNONYMS
from objectives.wording import listing, quoted

PUNCTUATION = frozenset("+-*/^,()[]{}|")
# Pasted text brings along invisible characters, and the marks that set off code or LaTeX.
IGNORED = "\u200b\ufeff\u2061\u2062`$"
PLAIN_SYMBOLS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("×·⋅∙∗•", "*")
    | dict.fromkeys("÷∕⁄", "/")
    | dict.fromkeys(IGNORED, " ")
    | {"π": " pi ", "√": " sqrt ", "∣": "|"}
)

SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ˣ]+")
LOG_SUBSCRIPT = re.compile("(?<=log)[₀-₉ₑ]+", re.IGNORECASE)
FRACTION = re.compile("[¼-¾⅐-⅞]")
MIXED_NUMBER = re.compile(r"[0-9]\s*" + FRACTION.pattern)
IN_BRACKETS = r"(\g<0>)"  # as a replacement: whatever matched, in brackets
MODULE = re.compile(r"(?<![a-z])(?:np|numpy|math)\.(?=[a-z])")
LEFT_SIDE = re.compile(
    r"""
    ^\s* (?:
        (?: y | [a-z]\s*\(\s*x\s*\) | f ) \s* :?=   # y =, g(x) := or f =
      | lambda \s+ x \s* :                          # as in Python
      | =                                           # as in a spreadsheet
    )
    """,
    re.VERBOSE,
)
TOKEN = re.compile(
    r"""
      (?: [0-9]+\.?[0-9]* | \.[0-9]+ ) (?: e[+-]?[0-9]+ )?   # a number
    | [a-z]* log (?: 10 | 2 | _ )                            # the only names that are not words
    | [a-z]+                                                 # one or more other names
    | \S                                                     # any other character
    """,
    re.VERBOSE,
)
# Digits that touch “log” may be its base or the start of its argument.
AMBIGUOUS_LOG = re.compile(
    r"""
      log (?: 2 | 10 ) [0-9.a-z]+                            # log25, log2x
    | log (?: 2 | 10 ) (?= \s* (?: [-+*/,)] | $ ) )          # x + log2
    | log (?! 2 | 10 ) [0-9.]+ (?= \s* [a-z(\[{] | \s+ [0-9] )   # log3(x), log3 x
    """,
    re.VERBOSE,
)


def tokenize(text: str, names: Sequence[str]) -> list[str]:
    """Numbers, punctuation, functions, and the `names` of variables and constants."""
    longest_first = sorted([*names, *CALLS, *SYNONYMS, LOG_WITH_BASE], key=len, reverse=True)
    known_word = re.compile("|".join(longest_first))
    text = plain(text)
    check_logarithms(text)
    tokens = []
    for token in TOKEN.findall(text):
        if is_number(token) or token in PUNCTUATION:
            tokens.append(token)
            continue
        words = known_word.findall(token)  # xsin is x and sin
        if "".join(words) != token:
            raise ValueError(why_unknown(token, names))
        for word in words:
            tokens.append(SYNONYMS.get(word, word))
    return tokens


def check_logarithms(text: str) -> None:
    ambiguous = AMBIGUOUS_LOG.search(text)
    if ambiguous:
        raise ValueError(
            f"{quoted(ambiguous.group())} is ambiguous: a number after log may be its base. "
            "Write log(x, 2) for base 2, or ln(2x) for the natural logarithm of 2x."
        )


def is_number(token: str) -> bool:
    first = token.lstrip(".")[:1]
    return first.isdigit() and token.isascii()


def plain(text: str) -> str:
    """The right side of the formula, in lower case and in the symbols of a keyboard."""
    # Normalizing turns x² into x2 and ½x into 1/2x, so these get their brackets first.
    text = SUPERSCRIPT.sub("^" + IN_BRACKETS, text)
    text = LOG_SUBSCRIPT.sub("_" + IN_BRACKETS, text)
    text = text.replace("ˆ", "^")
    if MIXED_NUMBER.search(text):
        raise ValueError("A mixed number such as 1½ is ambiguous. Write 1.5.")
    text = FRACTION.sub(IN_BRACKETS, text)

    text = unicodedata.normalize("NFKC", text).lower()
    text = text.translate(PLAIN_SYMBOLS)
    text = LEFT_SIDE.sub("", text)
    text = MODULE.sub(" ", text)
    text = text.replace("**", "^")
    return text.strip().removesuffix(";")


def why_unknown(token: str, names: Sequence[str]) -> str:
    if token.isalpha():
        return (
            f"{quoted(token)} is not a known name. Use {listing(names, 'or')}, or one "
            f"of the functions {', '.join(CALLS)}."
        )
    return f"{quoted(token)} has no meaning here. Use + − * / ^ and brackets."
