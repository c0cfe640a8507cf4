"""The docs, as tests read them."""

import re

from tests.serving import ROOT

PAGES = {path: path.read_text("utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
TEXT = "\n".join(PAGES[path] for path in sorted(PAGES))


def blocks(language, text=TEXT):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def is_a_strategy_file(code):
    """Such a block names its file in its first line, and prints nothing."""
    return code.startswith("# strategies/")
