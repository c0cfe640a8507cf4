"""Numbers that are typed as small expressions: `10^-3`, or `2√p` with p the number of variables."""

import math
import re

RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
LARGEST_POWER = 100  # far beyond any hyperparameter's limit, and short of an overflow
POWER = re.compile(
    r"""
    (?: (?P<times> \d*\.?\d+ ) [ ]?[*×·x][ ]? )?                       # 3* or 2.5 ×
    (?<![\d.]) (?P<radix> [1-9]\d? )                                   # 10 or 2
    (?: [ ]?(?:\^|\*\*)[ ]? [({]? (?P<power> [-+]?\d+(?:\.\d+)? ) [)}]?   # ^-3 or **(5)
      | (?P<raised> ⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+ ) )
    """,
    re.VERBOSE,
)
IN_TERMS_OF_P = re.compile(
    r"""
    (?: (?P<times> \d*\.?\d+ ) (?P<gap> [ ]?[*×][ ]? | [ ] )? )?   # 2, 2* or 0.5
    (?P<base>
        (?:√|sqrt|log2) (?: [ ]?p\b | [ ]?\([ ]?p[ ]?\)? )         # √p or sqrt(p)
      | ['"]? (?:sqrt|log2) \b (?![ ]?\() ['"]?                    # as scikit-learn has them
      | (?<![a-z])p\b )
    (?: [ ]?/[ ]? (?P<over> [1-9]\d? ) )?                          # /3
    (?P<plus> [ ]?[+-][ ]? \d{1,3} )?                              # + 1 or - 1
    (?! \.?\d )                                                    # and not half of a number
    """,
    re.VERBOSE,
)
FIRST_SYMBOL = 0xE000  # of Unicode's private area


class Expressions:
    """Each one is replaced by a symbol, so that its signs and spaces part no range or list."""

    def __init__(self, text: str, variables: int) -> None:
        self.variables = variables
        self.values: dict[str, float] = {}  # by symbol
        self.written: dict[str, str] = {}
        self.ambiguous: list[str] = []
        without_powers = POWER.sub(lambda match: self.symbol(match[0], power_of(match)), text)
        self.text = IN_TERMS_OF_P.sub(self.count_symbol, without_powers)

    def count_symbol(self, match: re.Match[str]) -> str:
        if match["gap"] == " ":  # a product, or a list of two?
            self.ambiguous.append(match[0])
        return self.symbol(match[0], count_of(match, self.variables))

    def symbol(self, written: str, value: float) -> str:
        symbol = chr(FIRST_SYMBOL + len(self.values))
        self.values[symbol] = value
        self.written[symbol] = written
        return symbol

    def spelled_out(self, word: str) -> str:
        return "".join(self.written.get(character, character) for character in word)


def power_of(match: re.Match[str]) -> float:
    power = float(match["power"] or match["raised"].translate(RAISED))
    value = float(match["times"] or 1) * float(match["radix"]) ** min(power, LARGEST_POWER)
    return float(f"{value:.12g}")  # 0.3, rather than 0.30000000000000004


def count_of(match: re.Match[str], variables: int) -> float:
    """With 30 variables, `√p` is 5. Each count is rounded down."""
    count = float(variables)
    if "log2" in match["base"]:
        count = max(int(math.log2(variables)), 1)
    elif match["base"] != "p":
        count = math.isqrt(variables)
    count *= float(match["times"] or 1)
    count /= int(match["over"] or 1)
    return count // 1 + int((match["plus"] or "0").replace(" ", ""))
