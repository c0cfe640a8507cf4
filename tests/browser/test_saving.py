"""Slides and pictures that are saved from the player."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.examples import MARKUP
from tests.browser.lab import Lab
from tests.serving import served


@pytest.mark.parametrize("link", ["/?formula=x^2 - 7x&step=6", "/compare?step=6"])
def test_slides_step_with_the_network_blocked_and_the_server_stopped(
    visit, browser, link, tmp_path
):
    with served() as server:
        lab = visit(link, at=server)
        caption = lab.caption.inner_text()
        html = lab.saved("Slides as HTML")
    (tmp_path / "slides.html").write_bytes(html)
    with browser.new_context(offline=True, viewport={"width": 1280, "height": 720}) as context:
        slides = Lab(context.new_page(), tmp_path.as_uri()).open("/slides.html")
        assert slides.caption.inner_text() == caption
        slides.assert_fits()
        slides.assert_steps_by_pixels(6)
        assert slides.traffic.sent == [slides.page.url]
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
