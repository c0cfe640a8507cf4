"""The shipped lessons, and a lecturer's own."""

import re

from playwright.sync_api import expect

from tests.browser.examples import MARKUP
from tests.browser.lab import changed
from tests.serving import served
from tuning_lab.lessons.library import library
from tuning_lab.lessons.settings import read_view


def test_a_lesson_asks_shows_and_explains(visit):
    lab = visit("/lessons")
    lab.at(4)
    expect(lab.page.get_by_role("heading", name="The black box")).to_be_visible()
    expect(lab.chart).not_to_contain_text("True function")
    lab.click("The points alone cannot tell")
    lab.press("ArrowRight", 5)
    lab.click("Show the explanation")
    expect(lab.page.get_by_text("You were right")).to_be_visible()
    lab.page.get_by_role("radio", name="The truth").click()
    lab.at(8)
    lab.press("ArrowLeft", 7)
    other = visit(lab.address.removeprefix(lab.url))
    assert changed(other.pixels(), lab.pixels()) == 0


def test_every_view_of_every_lesson_opens_and_fits(visit):
    lab = visit("/lessons")
    for number, lesson in enumerate(library().lessons.values()):
        if number:
            lab.click("Next lesson")
        expect(lab.page.get_by_role("heading", name=lesson.title)).to_be_visible()
        for view in lesson.views:
            lab.page.get_by_role("radio", name=view.label, exact=True).click()
            lab.settle()
            expect(lab.page.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
            step = read_view(view).step
            if step is not None and step < 10:
                lab.at(step)
            lab.assert_fits()
            expect(lab.page.locator(".lab-notice")).to_have_count(0)


def test_a_lecturers_own_lessons_open_and_their_text_stays_text(visit, tmp_path):
    (tmp_path / "mine.md").write_text(
        f"# {MARKUP}\n{MARKUP}\n## Predict\n- [x] {MARKUP}\n- no\n## View\n"
        "[<b>fine</b>](/?function=bowl)\n/?kappa=many\n/?formula=x%2B\n/tune?lasso.alpha=z\n"
        f"## Explain\n{MARKUP} [c](javascript:alert(1))"
    )
    (tmp_path / "<i>broken.md").write_text("nothing")
    with served("--lessons", str(tmp_path)) as server:
        lab = visit("/lessons?lesson=mine", at=server)
        lab.click("Show the explanation")
        lesson = lab.page.locator(".st-key-lesson")
        expect(lesson.locator(".lab-notice")).to_contain_text("“<i>broken.md” cannot be opened")
        expect(lesson.get_by_test_id("stRadio")).to_contain_text(MARKUP)
        expect(lesson.locator("img, .katex, a[href^=javascript]")).to_have_count(0)
        for label, cause in (("View 2", "“kappa” is wrong"), ("View 3", ""), ("View 4", "“z”")):
            lab.click(label)
            expect(lesson.locator(".lab-notice").last).to_contain_text(
                re.compile(f"mine.md.*{cause}")
            )
