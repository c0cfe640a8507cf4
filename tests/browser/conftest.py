import os
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.serving import chromium_path, chromium_profile, served

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def profile(tmp_path_factory):
    if not chromium_path():
        reason = "Browser tests need Chromium or Chrome on PATH, or its path in CHROMIUM."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium_profile(tmp_path_factory.mktemp("profile")) as context:
        yield context


@pytest.fixture(scope="session")
def browser(profile):
    return profile.browser


@pytest.fixture(scope="session")
def server(browser):
    with served() as running:
        yield running


def watch(page, faults):
    def check_host(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            faults.append(request.url)

    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", check_host)


def forget(profile, origin):
    """All that a page may have stored, but not the cached scripts."""
    session = profile.new_cdp_session(profile.pages[0])
    kinds = "cookies,local_storage,indexeddb"
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
    session.detach()


@pytest.fixture
def visit(profile, browser, server):
    """Opens a link. Afterward, no page may have shown an error or contacted another host.

    A test's first visit is the cheap one. A further visit is another visitor, with a window and an
    empty cache of its own, and so is one with options such as `has_touch`.
    """
    pages = []
    faults = []
    logged = len(server.log.read_text())
    closing = ExitStack()

    def visit(link="/", theme="light", size=(1280, 720), at=server, wait=True, **options):
        if pages or options:
            context = closing.enter_context(browser.new_context(**options))
        else:
            context = profile
            forget(profile, at.url)
        page = closing.enter_context(context.new_page())
        pages.append(page)
        width, height = size
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=theme)
        watch(page, faults)
        return Lab(page, at.url).open(link, wait)

    with closing:
        yield visit
        for page in pages:
            faults.extend(page.get_by_test_id("stException").all_inner_texts())
    assert faults == []
    log = server.log.read_text()[logged:]
    assert "Traceback" not in log, log


@pytest.fixture
def offline(browser, tmp_path):
    """Opens saved slides with the network blocked. Afterward, they may have shown no error."""
    faults = []
    with browser.new_context(offline=True, viewport={"width": 1280, "height": 720}) as context:

        def open_slides(html):
            (tmp_path / "slides.html").write_bytes(html)
            page = context.new_page()
            watch(page, faults)
            return Lab(page, tmp_path.as_uri()).open("/slides.html")

        yield open_slides
    assert faults == []
