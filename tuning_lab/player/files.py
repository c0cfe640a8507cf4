"""The files that the browser needs."""

from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

FOLDER = Path(__file__).resolve().with_name("browser")
PLOTLY_FILE = f"plotly-{version('plotly')}.js"
SCRIPTS = ("film.js", "chart.js", "keys.js", "save.js", "player.js", "streamlit.js")


@cache
def text(name: str) -> str:
    return (FOLDER / name).read_text("utf-8")


def plotly_script() -> str:
    return (files("plotly") / "package_data" / "plotly.min.js").read_text("utf-8")


@cache
def player_script() -> str:
    """The player's parts, which share one module scope."""
    return "\n".join(text(name) for name in SCRIPTS)


def slides() -> str:
    """A page that holds Plotly and the player, with a slot for the browser to put a film in."""
    parts = {
        "/*STYLE*/": text("player.css"),
        "<!--PLAYER-->": text("player.html"),
        "/*SCRIPT*/": player_script(),
        "/*PLOTLY*/": plotly_script(),
    }
    page = text("slides.html")
    for slot, content in parts.items():
        page = page.replace(slot, content, 1)
    return page
