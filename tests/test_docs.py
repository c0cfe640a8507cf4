"""The docs' code runs, their links open, and the reference is complete."""

import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from objectives.formula import CALLS
from strategies.settings import Choice
from tests.films import shown, values_of
from tests.serving import ROOT
from tuning_lab.comparison import film as compare
from tuning_lab.explore import film as explore
from tuning_lab.lessons import lesson as lessons
from tuning_lab.tune import settings as tune
from tuning_lab.two_dimensions import film as two_dimensions

PAGES = {path: path.read_text("utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
TEXT = "\n".join(PAGES[path] for path in sorted(PAGES))
CODE = re.findall(r"```python\n(.*?)```", TEXT, re.DOTALL)
VIEWS = {"/": explore, "/compare": compare, "/two-dimensions": two_dimensions, "/tune": tune}


def python(*arguments, cwd=ROOT):
    return subprocess.check_output([sys.executable, *arguments], cwd=cwd, text=True)


@pytest.mark.parametrize("code", [code for code in CODE if not code.startswith("# strategies/")])
def test_an_example_runs(code):
    assert re.search(r"\d\.\d", python("-c", code))


def test_a_strategy_is_added_in_one_file(tmp_path):
    (code,) = (code for code in CODE if code.startswith("# strategies/"))
    for folder in ("objectives", "strategies", "tuning_lab", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / code.split()[1]).write_text(code, "utf-8")
    show = (
        "from tests.films import shown; from tuning_lab.explore import film as explore\n"
        "print(shown(explore, 'strategy=shrinking&shrink=0.8').captions[3])"
    )
    assert python("-c", show, cwd=tmp_path).startswith("The next draw is x = ")
    contract = python(
        "-m", "pytest", "-q", "tests/test_contract.py", "-k", "hrinking", cwd=tmp_path
    )
    assert re.search(r"\d+ passed", contract)


@pytest.mark.parametrize("link", sorted(set(re.findall(r"[`(](/[a-z-]*\?[^`)]+)[`)]", TEXT))))
def test_a_link_to_the_app_opens(link):
    view, query = VIEWS[urlsplit(link).path], urlsplit(link).query
    assert (
        tune.plan(values_of(tune, query)).evaluations if view is tune else shown(view, query).text
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_the_docs_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")([\w#][^)"]*)', PAGES[page]):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target].lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_example_lesson_is_a_lesson_and_is_right():
    lesson = lessons.parse(re.search(r"```markdown\n(.*?)```", TEXT, re.DOTALL)[1])
    run = explore.run_of(values_of(explore, lesson.views[1].query))
    assert [lesson.answers[i] for i in lesson.right] == ["No"]
    assert run.best.value < 0.95 * run.objective.optimum.value


def test_the_reference_names_every_parameter_value_and_function():
    named = set(re.findall(r"`([^`]+)`", PAGES[ROOT / "docs" / "reference.md"]))
    wanted = set(CALLS)
    for view in VIEWS.values():
        for name, setting in view.LINKS.settings.items():
            wanted |= {
                name.rpartition(".")[2],
                *(isinstance(setting, Choice) and setting.options or ()),
            }
    assert wanted - named == set()
