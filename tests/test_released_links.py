"""Lecturers keep links in their slides. Add to released_links.json, but never change an entry."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.films import values_of

MODULES = {"compare": "comparison.film", "tune": "tune.settings"}
RELEASED = json.loads(Path(__file__).with_name("released_links.json").read_text("utf-8"))


@pytest.mark.parametrize("entry", RELEASED, ids=lambda entry: entry["page"])
def test_a_released_link_opens_whole(entry):
    view = import_module(f"tuning_lab.{MODULES.get(entry['page'], entry['page'] + '.film')}")
    values, settings = values_of(view, entry["link"]), view.LINKS.settings
    assert {name: settings[name].format(values[name]) for name in entry["means"]} == entry["means"]
