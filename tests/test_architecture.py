"""Imports run one way, and a 1-D search stays light."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FORBIDDEN = {
    "objectives": {"strategies", "tuning_lab", "streamlit", "plotly"},
    "strategies": {"tuning_lab", "streamlit", "plotly", "sklearn"},
    "tuning_lab/charts": {"streamlit"},
}


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports_run_one_way(folder):
    imported = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or alias.name for alias in node.names]
                imported |= {name.split(".")[0] for name in names}
    assert imported and not imported & FORBIDDEN[folder]


def test_a_search_and_its_film_load_no_heavy_library():
    code = (
        "import sys; from tuning_lab.explore import film as explore\n"
        "explore.film(explore.LINKS.read({}).values).encode()\n"
        "print({'sklearn', 'streamlit', 'plotly', 'pandas', 'scipy.stats'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "set()\n"
