"""What a visitor with an empty cache has to download."""

from benchmarks.measure import Row
from tests.browser.lab import Lab
from tests.serving import chromium, served

MEGABYTE = 1_000_000
MOST_BYTES = 3.4 * MEGABYTE


def first_visit_bytes(browser, server):
    """As transferred until Explore is at rest: bodies, headers and the socket's messages."""
    sizes = []

    def count_response(event):
        sizes.append(event["encodedDataLength"])

    def count_messages(socket):
        socket.on("framereceived", lambda frame: sizes.append(len(frame)))

    with browser.new_context() as context:
        page = context.new_page()
        page.on("websocket", count_messages)
        session = context.new_cdp_session(page)
        session.on("Network.loadingFinished", count_response)
        session.send("Network.enable")
        Lab(page, server.url).open("/")
    return sum(sizes)


def download():
    with chromium() as browser, served() as server:
        ours = first_visit_bytes(browser, server)
    what = "A first visit to Explore downloads; the most that it may"
    yield Row(what, ours / MEGABYTE, MOST_BYTES / MEGABYTE, "MB", 1)
