"""Users' text, in the forms in which a page shows it as it is."""

import re
from collections.abc import Sequence
from html import escape


def as_code(text: str) -> str:
    """Streamlit reads a label as Markdown, with links, images and emoji, but not inside code."""
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * (longest + 1)
    return f"{fence} {' '.join(text.split())} {fence}"


def html_table(
    header: Sequence[str], rows: Sequence[Sequence[str]], label: str, css_class: str
) -> str:
    """In a box that scrolls sideways."""
    lines = [html_row("th", header), *(html_row("td", row) for row in rows)]
    box = f'class="{css_class}" role="region" aria-label="{label}" tabindex="0"'
    return f"<div {box}><table>{''.join(lines)}</table></div>"


def html_row(tag: str, texts: Sequence[str]) -> str:
    cells = "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
    return f"<tr>{cells}</tr>"
