"""The files that the browser needs.

The player is a set of ES modules. The app serves them as they are, and an exported page carries
them in an import map.
"""

import base64
import hashlib
import json
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

FOLDER = Path(__file__).resolve().with_name("browser")
PLOTLY_FILE = f"plotly-{version('plotly')}.js"
# Streamlit sends these two itself, and they fetch the modules.
COMPONENT_SCRIPT = "component.js"
KEEPER_SCRIPT = "keeper.js"
FINGERPRINT_LENGTH = 12


@cache
def text(name: str) -> str:
    return (FOLDER / name).read_text("utf-8")


def plotly_script() -> str:
    return (files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8")


@cache
def module_names() -> tuple[str, ...]:
    names = sorted(path.name for path in FOLDER.glob("*.js"))
    names.remove(COMPONENT_SCRIPT)
    names.remove(KEEPER_SCRIPT)
    return tuple(names)


@cache
def fingerprint() -> str:
    """Changes whenever a module does."""
    digest = hashlib.sha256()
    for name in module_names():
        digest.update(name.encode())
        digest.update(text(name).encode())
    return digest.hexdigest()[:FINGERPRINT_LENGTH]


def import_map() -> str:
    """Every module as a data: URL, under a name such as "player/film.js"."""
    imports = {}
    for name in module_names():
        # A data: URL is in no folder, so its imports go by name rather than by relative path.
        source = text(name).replace(' from "./', ' from "player/')
        encoded = base64.b64encode(source.encode()).decode()
        imports[f"player/{name}"] = f"data:text/javascript;base64,{encoded}"
    return json.dumps({"imports": imports})


def slides() -> str:
    """A page that holds Plotly and the player, with a slot for the browser to put a film in."""
    parts = {
        "/*STYLE*/": text("slides.css") + text("player.css"),
        '"IMPORT_MAP"': import_map(),
        "<!--PLAYER-->": text("player.html"),
        "/*PLOTLY*/": plotly_script(),
    }
    page = text("slides.html")
    for slot, content in parts.items():
        page = page.replace(slot, content, 1)
    return page
