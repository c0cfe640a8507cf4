"""Serving the player's files beside Streamlit's own."""

from functools import partial
from typing import TypedDict

from starlette.routing import Route

from tuning_lab.player import files
from tuning_lab.player.standalone import empty_slides
from tuning_lab.server import network
from tuning_lab.server.compression import ASK_EVERY_TIME, JAVASCRIPT, KEEP_FOREVER, TextFile


class ScriptAddresses(TypedDict):
    plotly: str
    folder: str
    modules: tuple[str, ...]  # the names in that folder


def file_url(name: str) -> str:
    """Relative to any page, since a proxy may add a prefix of which the server knows nothing."""
    return f"./tuning-lab/{name}"


def module_folder() -> str:
    return f"player-{files.fingerprint()}/"


def script_addresses() -> ScriptAddresses:
    """What the component's script is to fetch."""
    return {
        "plotly": file_url(files.PLOTLY_FILE),
        "folder": file_url(module_folder()),
        "modules": files.module_names(),
    }


def routes() -> list[Route]:
    served = [
        route(files.PLOTLY_FILE, TextFile(files.plotly_script, JAVASCRIPT, KEEP_FOREVER)),
        route("slides.html", TextFile(empty_slides, "text/html", ASK_EVERY_TIME)),
    ]
    for name in files.module_names():
        module = TextFile(partial(files.text, name), JAVASCRIPT, KEEP_FOREVER)
        served.append(route(module_folder() + name, module))
    return served


def route(name: str, file: TextFile) -> Route:
    path = network.base_path() + file_url(name).removeprefix(".")
    return Route(path, file.respond)
