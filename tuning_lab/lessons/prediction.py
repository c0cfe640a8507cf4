"""Under Predict: the question, the list of answers, and any hint after it."""

import re
from typing import NamedTuple

from tuning_lab.lessons.markup import MARKDOWN

BULLET = r"(?:[-*+]|\d+[.)])\s+"
CHECKBOX = r"(?P<box>\[(?: *| *(?P<ticked>x) *)\])\s*"
ITEM = re.compile(rf"(?P<indent>\s*){BULLET}(?:{CHECKBOX})?(?P<text>.+)", re.IGNORECASE)
HINT = re.compile(
    r"\s*(?:>|#|(?:[-*+]\s+)?[*_(]*(?:hint|tip|note)s?[*_]*(?::| [-–—] ))", re.IGNORECASE
)
NESTED = 2  # spaces by which a line is indented under its answer


class Prediction(NamedTuple):
    question: list[str]  # lines
    answers: tuple[str, ...]
    right: frozenset[int]
    hint: list[str]


class Item(NamedTuple):
    start: int  # its first line
    end: int  # the line after its last
    indent: int
    text: str
    has_a_box: bool
    is_ticked: bool


def read_prediction(lines: list[str]) -> Prediction:
    answers = answers_among(lists_in(lines), lines)
    if len(answers) < 2:
        raise ValueError("under Predict, it needs two or more answers, such as “- [x] Yes”.")
    return Prediction(
        question=lines[: answers[0].start],
        answers=tuple(answer.text for answer in answers),
        right=frozenset(index for index, answer in enumerate(answers) if answer.is_ticked),
        hint=lines[answers[-1].end :],
    )


def lists_in(lines: list[str]) -> list[list[Item]]:
    """Items that only empty lines part belong to one list."""
    code = lines_of_code(lines)
    lists: list[list[Item]] = []
    last: Item | None = None  # of the list that is still open
    for number, line in enumerate(lines):
        if not line.strip():
            continue
        match = ITEM.fullmatch(line)
        if number in code or HINT.match(line):
            last = None
        elif last is not None and continues(last, line, number, match):
            last = last._replace(end=number + 1, text=f"{last.text} {line.strip()}")
            lists[-1][-1] = last
        elif match:
            if last is None:
                lists.append([])
            last = item_of(match, number)
            lists[-1].append(last)
        else:
            last = None
    return lists


def lines_of_code(lines: list[str]) -> set[int]:
    blocks = [token.map for token in MARKDOWN.parse("\n".join(lines)) if token.type == "fence"]
    return {number for block in blocks if block for number in range(*block)}


def item_of(match: re.Match[str], number: int) -> Item:
    return Item(
        start=number,
        end=number + 1,
        indent=len(match["indent"]),
        text=match["text"].strip(),
        has_a_box=bool(match["box"]),
        is_ticked=bool(match["ticked"]),
    )


def continues(item: Item, line: str, number: int, match: re.Match[str] | None) -> bool:
    """An answer may go on over several lines."""
    if match and match["box"]:
        return False
    is_nested = len(line) - len(line.lstrip()) >= item.indent + NESTED
    return is_nested or (not match and number == item.end)


def answers_among(lists: list[list[Item]], lines: list[str]) -> list[Item]:
    """The list with the boxes; or if there are none, the last that is no hint."""
    for items in lists:
        if any(item.has_a_box for item in items):
            return without_plain_ends(items)
    first_hint = next((number for number, line in enumerate(lines) if HINT.match(line)), len(lines))
    before_the_hint = [items for items in lists if items[0].start < first_hint]
    return (before_the_hint or lists or [[]])[-1]


def without_plain_ends(items: list[Item]) -> list[Item]:
    """Markdown joins a list to the one before it. One without boxes holds no answers."""
    with_boxes = [index for index, item in enumerate(items) if item.has_a_box]
    has_an_empty_box = any(item.has_a_box and not item.is_ticked for item in items)
    if has_an_empty_box and len(with_boxes) > 1:
        return items[with_boxes[0] : with_boxes[-1] + 1]

    # The author marks only the right answer, so only an empty line can tell the lists apart.
    blocks: list[list[Item]] = []
    for item in items:
        if blocks and blocks[-1][-1].end == item.start:
            blocks[-1].append(item)
        else:
            blocks.append([item])
    boxed = [index for index, block in enumerate(blocks) if any(each.has_a_box for each in block)]
    kept = [item for block in blocks[boxed[0] : boxed[-1] + 1] for item in block]
    is_spaced_out = all(len(block) == 1 for block in blocks)
    return items if len(kept) < 2 or is_spaced_out else kept
