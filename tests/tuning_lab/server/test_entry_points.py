"""A clone has its own app.py and Streamlit settings, which must agree with the packaged ones."""

import ast
import tomllib

from tests.serving import ROOT

PACKAGED = ROOT / "tuning_lab" / "server"


def streamlit_settings(folder):
    return tomllib.loads((folder / ".streamlit" / "config.toml").read_text("utf-8"))


def statements(folder):
    """Of app.py, less its docstring."""
    script = ast.parse((folder / "app.py").read_text("utf-8"))
    assert ast.get_docstring(script)
    return [ast.unparse(statement) for statement in script.body[1:]]


def test_both_copies_of_the_streamlit_settings_say_the_same():
    assert streamlit_settings(ROOT) == streamlit_settings(PACKAGED)
    assert streamlit_settings(ROOT)["browser"]["gatherUsageStats"] is False


def test_both_scripts_build_the_same_app():
    assert statements(ROOT) == statements(PACKAGED)
    assert statements(ROOT)[-1].startswith("app = st.App(")
