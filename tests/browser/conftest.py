import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.serving import chromium, chromium_path, served

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    if not chromium_path():
        reason = "Browser tests need Chromium or Chrome on PATH, or its path in CHROMIUM."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server(browser):
    with served() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a link. Afterward, no page may have shown an error or contacted another host."""
    contexts, faults, logged = [], [], len(server.log.read_text())

    def visit(link="/", theme="light", size=(1280, 720), at=server, wait=True, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        contexts.append(browser.new_context(viewport=viewport, color_scheme=theme, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        local = ("127.0.0.1", None)
        page.on("request", lambda r: urlsplit(r.url).hostname in local or faults.append(r.url))
        lab = Lab(page, at.url)
        return lab.open(link, wait)

    yield visit
    for context in contexts:
        faults += context.pages[0].get_by_test_id("stException").all_inner_texts()
        context.close()
    assert faults == []
    assert "Traceback" not in (log := server.log.read_text()[logged:]), log
