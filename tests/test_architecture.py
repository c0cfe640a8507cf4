"""The import contracts in pyproject.toml hold and can fail, and a 1-D search stays light."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib

import pytest

from tests.places import copy_of_the_project
from tests.serving import ROOT

LINTER = shutil.which("lint-imports", path=sysconfig.get_path("scripts"))
EDGE = "Streamlit stays at the edge"

# Stepping and taking part, from a link to the next link's film.
LIGHT_WORK = """
import sys
from tuning_lab.addresses import film_of, read_address
from tuning_lab.explore.actions import State, act
from tuning_lab.player.action import Action

settings = read_address("", "").settings
film_of(settings).encode()
film_of(act(State(settings), Action("choose", 7, "2.5")).settings).encode()
print({"sklearn", "streamlit", "plotly", "pandas", "scipy.stats"} & set(sys.modules))
"""


def lint_imports(folder):
    command = [LINTER, "--no-cache"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def broken_contracts(folder):
    linted = lint_imports(folder)
    assert linted.returncode == 1
    return re.findall(r"^(.*) BROKEN", linted.stdout, re.MULTILINE)


@pytest.fixture
def copy(tmp_path):
    return copy_of_the_project(tmp_path)


def add_import(path, module):
    with path.open("a", encoding="utf-8") as file:
        file.write(f"import {module}\n")


def test_the_import_contracts_are_kept():
    linted = lint_imports(ROOT)
    assert linted.returncode == 0, linted.stdout


def test_whatever_may_import_streamlit_is_itself_protected():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    contracts = {each["name"]: each for each in project["tool"]["importlinter"]["contracts"]}
    edge = contracts[EDGE]
    assert set(edge["protected_modules"]) == {"streamlit", *edge["allowed_importers"]}


@pytest.mark.parametrize(
    "go_between",
    ["tuning_lab/new.py", "tuning_lab/widgets/new.py", "tuning_lab/narration/page.py"],
)
def test_a_chart_cannot_reach_streamlit_by_way_of_a_new_module(copy, go_between):
    add_import(copy / go_between, "streamlit")
    module = go_between.removesuffix(".py").replace("/", ".")
    add_import(copy / "tuning_lab/charts/curve.py", module)
    assert broken_contracts(copy) == [EDGE]


@pytest.mark.parametrize(
    ("file", "module", "contract"),
    [
        ("tuning_lab/charts/curve.py", "tuning_lab.server.network", EDGE),
        ("tuning_lab/tune/film.py", "tuning_lab.tune.result", EDGE),
        ("objectives/new.py", "strategies.run", "Imports run one way"),
        ("strategies/new.py", "plotly", "Objectives and strategies draw nothing"),
        ("strategies/new.py", "objectives.learning.models", "Strategies do without scikit-learn"),
    ],
)
def test_a_wrong_import_breaks_its_contract(copy, file, module, contract):
    add_import(copy / file, module)
    assert broken_contracts(copy) == [contract]


def test_a_search_and_its_film_load_no_heavy_library():
    loaded = subprocess.check_output([sys.executable, "-c", LIGHT_WORK], cwd=ROOT, text=True)
    assert loaded == "set()\n"
