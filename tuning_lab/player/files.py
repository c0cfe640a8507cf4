"""The files that the browser needs.

The player is a set of ES modules. The app serves them as they are, and a page with no server
carries them packed (standalone.py).
"""

import hashlib
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

FOLDER = Path(__file__).resolve().with_name("browser")
PLOTLY_FILE = f"plotly-{version('plotly')}.js"
# Streamlit sends these three itself.
COMPONENT_SCRIPT = "component.js"
KEEPER_SCRIPT = "keeper.js"
MARKUP_SCRIPT = "markup.js"
BOOT_SCRIPT = "boot.js"  # of a page with no server
FINGERPRINT_LENGTH = 12


@cache
def text(name: str) -> str:
    return (FOLDER / name).read_text("utf-8")


def plotly_script() -> str:
    return (files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8")


@cache
def module_names() -> tuple[str, ...]:
    names = {path.name for path in FOLDER.glob("*.js")}
    return tuple(sorted(names - {COMPONENT_SCRIPT, KEEPER_SCRIPT, MARKUP_SCRIPT, BOOT_SCRIPT}))


@cache
def fingerprint() -> str:
    """Changes whenever a module does."""
    digest = hashlib.sha256()
    for name in module_names():
        digest.update(name.encode())
        digest.update(text(name).encode())
    return digest.hexdigest()[:FINGERPRINT_LENGTH]
