"""Lessons, a room, phones, slides, the keyboard and accessibility."""

import io
import re

import pytest
import segno
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser.lab import Lab, changed
from tests.serving import served
from tuning_lab.lessons import lesson as lessons

PAGES = ["/", "/compare", "/two-dimensions", "/tune", "/lessons"]
MARKUP = "<img src=//example.invalid/a onerror=alert(1)> ![b](//example.invalid/b) </script> $x$"


def opened(visit, link, **options):
    lab = visit(link, **options)
    expect(lab.page.get_by_role("button", name="Stop", exact=True)).to_have_count(0, timeout=90_000)
    lab.settle()
    return lab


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
    for number, lesson in enumerate(lessons.library().lessons.values()):
        if number:
            lab.click("Next lesson")
        expect(lab.page.get_by_role("heading", name=lesson.title)).to_be_visible()
        for view in lesson.views:
            lab.page.get_by_role("radio", name=view.label, exact=True).click()
            lab.settle()
            expect(lab.page.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
            if int(view.settings.get("step", 99)) < 10:
                lab.at(view.settings["step"])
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


def test_a_classroom_shows_its_address_and_a_code_for_the_present_view(visit):
    assert not visit().page.get_by_role("button", name="Join").is_visible()
    with served("--classroom") as server:
        lecturer, student = (visit("/?function=decoy", at=server) for _ in range(2))
        lecturer.press("ArrowRight", 6)
        lecturer.click("Join")
        dialog = lecturer.page.get_by_role("dialog")
        if "no network" in server.log.read_text():
            expect(dialog).to_contain_text("on no network")
        else:
            expect(dialog).to_contain_text("Anyone on this network can open")
            address = dialog.locator(".lab-join p").inner_text()
            assert f"Students join at {address}/" in server.log.read_text()
            code = segno.make_qr(address + lecturer.address.removeprefix(lecturer.url), error="L")
            assert dialog.locator("img").get_attribute("src") == code.png_data_uri(
                scale=8, border=4
            )
        student.click("Grid search")
        student.at(5)
        assert "LCB" in lecturer.caption.inner_text() and lecturer.query["step"] == "6"


@pytest.mark.parametrize("link", PAGES)
def test_a_page_works_by_touch_on_a_phone(visit, link):
    lab = opened(visit, link, size=(390, 844), has_touch=True, is_mobile=True)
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
    lab = opened(visit, link)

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
    lab = opened(visit, link, theme=theme)
    lab.page.locator(".player summary").click()
    found = Axe().run(lab.page, context=".player, [class^=lab-]").response
    serious = [each for each in found["violations"] if each["impact"] in ("serious", "critical")]
    assert found["passes"] and [(each["id"], each["nodes"][0]["html"]) for each in serious] == []


@pytest.mark.parametrize("link", ["/?formula=x^2 - 7x&step=6", "/compare?step=6"])
def test_slides_step_with_the_network_blocked_and_the_server_stopped(
    visit, browser, link, tmp_path
):
    with served() as server:
        lab = visit(link, at=server)
        caption, html = lab.caption.inner_text(), lab.saved("Slides as HTML")
    (tmp_path / "slides.html").write_bytes(html)
    with browser.new_context(offline=True, viewport={"width": 1280, "height": 720}) as context:
        slides = Lab(context.new_page(), tmp_path.as_uri()).open("/slides.html")
        assert slides.caption.inner_text() == caption
        slides.assert_fits()
        slides.assert_steps_by_pixels(6)
        assert slides.sent == [slides.page.url]
        assert slides.saved("Table as CSV").decode("utf-8-sig").startswith("iteration,")


def test_text_stays_text_in_slides(visit, browser, tmp_path):
    """No formula can hold markup, so some is put into the film on its way to the file."""
    lab = visit()
    lab.page.evaluate(
        """text => {
            const { options } = document.querySelector('.player').player;
            const film = JSON.parse(options.film);
            film.title = film.captions[5] = film.table.rows[0][0] = text;
            options.film = JSON.stringify(film);
        }""",
        MARKUP + " <!-- $& ",
    )
    (tmp_path / "slides.html").write_bytes(lab.saved("Slides as HTML"))
    with browser.new_context(offline=True) as context:
        slides = Lab(context.new_page(), tmp_path.as_uri()).open("/slides.html")
        slides.click("Table of evaluations")
        for part in (slides.page.locator("h1"), slides.caption, slides.page.locator("td").first):
            expect(part).to_have_text(MARKUP + " <!-- $&")
        expect(slides.page.locator("img")).to_have_count(0)


def test_the_present_step_is_saved_as_a_picture(visit):
    lab = visit("/two-dimensions?step=7")
    shown = lab.pixels()
    picture = Image.open(io.BytesIO(lab.saved("This step as PNG"))).convert("RGB")
    assert picture.width == 2 * shown.shape[1]
    assert abs(shown - picture.resize(shown.shape[1::-1])).mean() < 8
    svg = lab.saved("This step as SVG").decode()
    assert (
        svg.startswith("<svg")
        and lab.chart.locator(".annotation-text").nth(1).text_content() in svg
    )
