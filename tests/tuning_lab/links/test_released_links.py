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
    if "with_tpe" in entry["means"]:  # which is now one of the strategies to choose among
        table = settings.link_table()
        values["with_tpe"] = settings.among == (
            "grid",
            "random",
            "hill-climbing",
            "bayesian",
            "tpe",
        )
    assert {name: table[name].format(values[name]) for name in entry["means"]} == entry["means"]
