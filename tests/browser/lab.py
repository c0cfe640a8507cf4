"""The app in a browser, worked as a user would."""

import io
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.browser.traffic import Traffic

REST_SCRIPT = Path(__file__).with_name("rest.js")
PATIENCE_MS = 120_000
LOOK_OUT_FOR_TEXT = """text => {
    window.textWasShown = false;
    function look() {
        window.textWasShown = document.body.innerText.includes(text);
        if (!window.textWasShown) {
            requestAnimationFrame(look);
        }
    }
    look();
}"""


class Lab:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.traffic = Traffic(page)
        self.chart = page.locator(".player .chart")
        self.caption = page.locator(".player").get_by_role("status")
        page.add_init_script(path=REST_SCRIPT)

    def open(self, link, wait=True):
        self.page.goto(self.url + link)
        if wait:
            self.page.wait_for_selector(".chart[data-step]", timeout=PATIENCE_MS)
            self.settle()
        return self

    def settle(self):
        """Wait until the server has answered everything, and the page has shown the answers."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            answered_before = self.traffic.answered
            business = self.page.evaluate("ms => untilAtRest(ms)", PATIENCE_MS)
            assert not business, f"The page is still busy with {business}."
            if answered_before and self.traffic.answered:
                return
            assert time.monotonic() < deadline, "The server has not answered."

    def wait_for_the_search(self):
        """On Tune, where one may run in the background."""
        stop = self.page.get_by_role("button", name="Stop", exact=True)
        expect(stop).to_have_count(0, timeout=PATIENCE_MS)
        self.settle()
        return self

    @contextmanager
    def passing_text(self, text):
        """The text must show in some frame. `expect` looks only now and then, and can miss it."""
        self.page.evaluate(LOOK_OUT_FOR_TEXT, text)
        yield
        assert self.page.evaluate("textWasShown"), f"“{text}” was never shown."

    @property
    def address(self):
        self.page.wait_for_function("!window.tuningLab?.addressDue")
        return self.page.evaluate("location.href")

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.address).query))

    def at(self, step):
        expect(self.chart).to_have_attribute("data-step", str(step))

    def press(self, key, step):
        self.page.keyboard.press(key)
        self.at(step)

    def click(self, text):
        self.page.get_by_text(text, exact=True).first.click()
        self.settle()

    def pick(self, label, option):
        box = self.page.get_by_role("combobox", name=label)
        box.evaluate("box => box.scrollIntoView({block: 'center'})")
        self.settle()  # a scroll that ends after the click would close the list again
        box.click()
        self.page.get_by_role("option", name=option).first.click()
        self.settle()

    def type(self, label, text):
        box = self.page.get_by_label(label, exact=True)
        box.fill(text)
        box.press("Enter")
        self.settle()

    def go_to(self, title):
        self.page.get_by_role("link", name=title, exact=True).click()
        self.settle()

    def position(self, x):
        box = self.page.locator(".nsewdrag").first.bounding_box()
        return box["x"] + box["width"] * (x + 0.15) / 10.3, box["y"] + box["height"] / 2

    def pixels(self, part=None):
        self.page.mouse.move(0, 0)
        picture = (part or self.chart).screenshot()
        return np.asarray(Image.open(io.BytesIO(picture)).convert("RGB"), int)

    def saved(self, label):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=label).click()
        return download.value.path().read_bytes()

    def assert_fits(self):
        size = self.page.viewport_size
        for part in (self.chart, self.caption, self.page.locator(".transport")):
            box = part.bounding_box()
            assert box["y"] >= 0 and box["y"] + box["height"] <= size["height"]
            assert box["x"] + box["width"] <= size["width"]
        assert self.chart.bounding_box()["height"] > 330

    def assert_steps_by_pixels(self, step):
        """A step looks the same however it was reached, and differs from its neighbor."""
        self.at(step)
        opened = self.pixels()
        self.press("PageDown", step + 1)
        assert changed(opened, self.pixels()) > 30
        self.press("PageUp", step)
        assert changed(opened, self.pixels()) == 0
        self.press("Home", 0)
        for each in range(1, step + 1):
            self.press("PageDown", each)
        assert changed(opened, self.pixels()) == 0
        for key, each in (("PageUp", step - 1), ("PageUp", step - 2), ("PageDown", step - 1)):
            self.press(key, each)
        self.settle()  # by then the next step has been drawn ahead
        self.press("PageDown", step)
        assert changed(opened, self.pixels()) == 0


def changed(before, after):
    """How many pixels differ by more than antialiasing does."""
    return int((np.abs(before - after).max(axis=2) > 60).sum())
