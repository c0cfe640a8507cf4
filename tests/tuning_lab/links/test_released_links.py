"""Lecturers keep links in their slides. Add to released_links.json, but never change an entry."""

import json

import pytest

from tests.films import settings_of
from tests.serving import ROOT

RELEASED = json.loads((ROOT / "tests" / "released_links.json").read_text("utf-8"))
PATHS = {"explore": "", "compare": "compare", "two_dimensions": "two-dimensions", "tune": "tune"}


@pytest.mark.parametrize("entry", RELEASED, ids=lambda entry: entry["page"])
def test_a_released_link_opens_whole(entry):
    settings = settings_of(f"/{PATHS[entry['page']]}?{entry['link']}")
    table = settings.table()
    values = settings.values()
    assert {name: table[name].format(values[name]) for name in entry["means"]} == entry["means"]
