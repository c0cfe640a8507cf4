"""Lessons are Markdown files: a title, a question, and the sections Predict, View and Explain."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from markdown_it import MarkdownIt

from objectives.wording import listing, quoted

LARGEST = 100_000  # bytes
SECTIONS = ("predict", "view", "explain")
PAGES = ("compare", "two-dimensions", "tune")
# HTML stays text, and there are no images: one could make a browser contact another host.
MARKDOWN = MarkdownIt("js-default").disable("image")
ANSWER = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(?:\[(?: *| *(x) *)\]\s*)?(.+)", re.IGNORECASE)
VIEW = re.compile(
    r"\s*(?:(?:[-*+]|\d+[.)])\s+)?(?:\[(.+?)\]\(\s*<?(.+?)>?\s*\)|<?((?:/|http).*?)>?)\s*"
)


class View(NamedTuple):
    label: str
    page: str  # its path; empty for Explore
    query: str

    @property
    def settings(self) -> dict[str, str]:
        return dict(parse_qsl(self.query, keep_blank_values=True))


@dataclass(frozen=True)
class Lesson:
    title: str
    question: str  # Markdown, like the answers and the explanation
    answers: tuple[str, ...]
    right: frozenset[int]
    views: tuple[View, ...]
    explanation: str


class Library(NamedTuple):
    lessons: dict[str, Lesson]  # by id, in order
    files: dict[str, str]  # each id's file name
    problems: list[str]


def sections(text: str) -> tuple[str, dict[str, list[str]]]:
    """The title, and each section's lines. The question's section has the empty name."""
    lines = [line.rstrip() for line in text.replace("\N{NO-BREAK SPACE}", " ").split("\n")]
    tokens = MARKDOWN.parse("\n".join(lines))
    headings = [
        (token.map, tokens[i + 1].content)
        for i, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0 and token.map
    ]
    if not headings or headings[0][1].lower() in ("", *SECTIONS):
        raise ValueError("it has no title. Begin it with a line such as “# My lesson”.")
    marks = [(headings[0][0], "")]
    marks += [(span, n) for span, h in headings[1:] if (n := h.lower().strip("*: ")) in SECTIONS]
    names = [name for _, name in marks]
    for name in SECTIONS:
        if names.count(name) != 1:
            raise ValueError(
                f"it needs one “## {name.title()}” heading, and has {names.count(name)}."
            )
    ends = [*(span[0] for span, _ in marks[1:]), len(lines)]
    found = {name: lines[span[1] : end] for (span, name), end in zip(marks, ends, strict=True)}
    found[""] = lines[: headings[0][0][0]] + found[""]
    return headings[0][1], found


def view(line: str, position: int) -> View:
    if not (match := VIEW.fullmatch(line)) or len(re.findall(r"\]\(", line)) > 1:
        raise ValueError(f"under View, each line is one link, and {quoted(line.strip())} is not.")
    link = urlsplit(match[2] or match[3])
    page = link.path.rstrip("/").rpartition("/")[2]
    if page not in PAGES and link.path and not link.path.endswith("/"):
        pages = listing([f"/{each}" for each in ("", *PAGES)], "or")
        raise ValueError(f"a view opens {pages}, not {quoted(link.path)}.")
    return View(match[1] or f"View {position}", page if page in PAGES else "", link.query)


def parse(text: str) -> Lesson:
    title, parts = sections(text)
    question, answers, right = [*parts[""], ""], list[str](), set[int]()
    for line in parts["predict"]:
        if match := ANSWER.fullmatch(line):
            right |= {len(answers)} if match[1] else set()
            answers.append(match[2].strip())
        elif answers:
            answers[-1] = f"{answers[-1]} {line.strip()}".strip()
        else:
            question.append(line)
    if len(answers) < 2:
        raise ValueError("under Predict, it needs two or more answers, such as “- [x] Yes”.")
    links = [line for line in parts["view"] if line.strip()]
    views = tuple(view(line, i) for i, line in enumerate(links, start=1))
    if not 1 <= len(views) <= 6:
        raise ValueError(f"under View, it needs from 1 to 6 links, and has {len(views)}.")
    if not (explanation := "\n".join(parts["explain"]).strip()):
        raise ValueError("there is nothing under Explain.")
    asked = "\n".join(question).strip()
    return Lesson(title, asked, tuple(answers), frozenset(right), views, explanation)


def read(path: Path) -> Lesson:
    """Raises ValueError, naming the file and the cause."""
    try:
        if path.stat().st_size > LARGEST:
            raise ValueError(f"it is larger than {LARGEST // 1000} kB.")
        return parse(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        cause = "it is not UTF-8 text. Save it as UTF-8."
    except OSError as error:
        cause = f"{error.strerror}."
    except ValueError as error:
        cause = str(error)
    raise ValueError(f"The lesson {quoted(path.name, 80)} cannot be opened: {cause}")


def files() -> Iterator[Path]:
    """The shipped lessons, then the lecturer's own. 2-b comes before 10-a."""
    own = os.environ.get("TUNING_LAB_LESSONS")
    for folder in [Path(__file__).with_name("shipped"), *([Path(own)] if own else [])]:
        found = [p for p in folder.glob("[!.~]*") if p.suffix.lower() in (".md", ".txt")]
        yield from sorted(
            found, key=lambda p: re.sub(r"\d+", lambda n: n[0].zfill(9), p.name.lower())
        )


def library() -> Library:
    """Read afresh each time, so that an edit shows without a restart.

    A lesson's id is its file's name less any leading number, so links survive renumbering.
    """
    found = Library({}, {}, [])
    for path in files():
        key = re.sub(r"^\d+[-_. ]+(?=.)", "", path.stem.lower())
        while key in found.lessons:
            key += "-again"
        try:
            found.lessons[key], found.files[key] = read(path), path.name
        except ValueError as error:
            found.problems.append(str(error))
    return found
