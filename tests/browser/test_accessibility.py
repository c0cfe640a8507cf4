"""By touch, by keyboard and by screen reader."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.examples import PAGES


@pytest.mark.parametrize("link", PAGES)
def test_a_page_works_by_touch_on_a_phone(visit, link):
    lab = visit(link, size=(390, 844), has_touch=True, is_mobile=True).wait_for_the_search()
    lab.page.get_by_role("button", name="First").tap()
    lab.page.get_by_role("button", name="Next", exact=True).tap()
    lab.at(1)
    assert lab.page.get_by_test_id("stMain").evaluate("e => e.scrollWidth") <= 390
    assert lab.chart.bounding_box()["width"] > 350
    if link == "/lessons":
        lab.page.get_by_role("button", name="Next lesson").tap()
        expect(lab.page).to_have_url(re.compile("lesson=grid"))
    else:
        lab.page.get_by_test_id("stExpandSidebarButton").tap()
        for text in ("More settings", "New seed"):
            lab.page.get_by_text(text).tap()
        expect(lab.page).to_have_url(re.compile("seed=[1-9]"))


@pytest.mark.parametrize(
    ("link", "control", "key", "result"),
    [
        ("/", "[type=radio]", "ArrowUp", "strategy=hill-climbing"),
        ("/compare?seeds=10", "[type=radio]", "ArrowDown", "view=many-seeds"),
        ("/two-dimensions", "[type=radio]", "ArrowDown", "view=grid-and-random"),
        ("/tune", "[type=radio]", "ArrowDown", "example=hypergrid"),
        ("/lessons", "[data-testid=stButton] button", "Enter", "lesson=grid"),
    ],
)
def test_a_page_works_by_keyboard_alone(visit, link, control, key, result):
    lab = visit(link).wait_for_the_search()

    def tab_to(selector):
        for _ in range(70):
            lab.page.keyboard.press("Tab")
            if lab.page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to(control)
    lab.page.keyboard.press(key)
    expect(lab.page).to_have_url(re.compile(result))
    lab.settle()
    tab_to("[data-do=first]")
    lab.press("Space", 0)
    tab_to(".player summary")
    lab.page.keyboard.press("Enter")
    expect(lab.page.locator(".player th").first).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("link", [*PAGES, "/?choose=on&hidden=on&kappa=x"])
def test_axe_finds_nothing_serious_in_our_own_elements(visit, link, theme):
    lab = visit(link, theme).wait_for_the_search()
    lab.page.locator(".player summary").click()
    found = Axe().run(lab.page, context=".player, [class^=lab-]").response
    serious = [each for each in found["violations"] if each["impact"] in ("serious", "critical")]
    assert found["passes"] and [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
