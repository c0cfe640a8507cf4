"""What must hold however the app was started."""

import json
from urllib.request import urlopen

from playwright.sync_api import expect


def visit_with_the_shipped_settings(server, visit):
    """Open Explore, and check that our Streamlit settings are in force."""
    # This first: with Streamlit's own defaults, a page would report its use to another host.
    with urlopen(f"{server.url}/_stcore/host-config") as response:
        assert json.load(response)["allowedOrigins"] == []
    lab = visit("/", at=server)
    lab.at(5)
    expect(lab.page.get_by_test_id("stSidebar")).to_have_css(
        "background-color", "rgb(242, 244, 248)"
    )
    expect(lab.page.get_by_role("button", name="Deploy")).to_have_count(0)
    return lab
