"""Serving the player's files beside Streamlit's own."""

import gzip
from collections.abc import Callable
from functools import cache, partial
from typing import TypedDict

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tuning_lab.player import files
from tuning_lab.server import network

JAVASCRIPT = "text/javascript"
KEEP_FOREVER = "public, max-age=31536000, immutable"  # for a name that changes with the content
ASK_EVERY_TIME = "no-cache"
QUICK_COMPRESSION = 3  # the first visitor may be waiting for it

Source = Callable[[], str]


class ScriptAddresses(TypedDict):
    plotly: str
    folder: str
    modules: tuple[str, ...]  # the names in that folder


def file_url(name: str) -> str:
    return f"{network.base_path()}/tuning-lab/{name}"


def module_folder() -> str:
    return file_url(f"player-{files.fingerprint()}/")


def script_addresses() -> ScriptAddresses:
    """What the component's script is to fetch."""
    return {
        "plotly": file_url(files.PLOTLY_FILE),
        "folder": module_folder(),
        "modules": files.module_names(),
    }


def routes() -> list[Route]:
    served = [
        route(file_url(files.PLOTLY_FILE), files.plotly_script, JAVASCRIPT, KEEP_FOREVER),
        route(file_url("slides.html"), files.slides, "text/html", ASK_EVERY_TIME),
    ]
    for name in files.module_names():
        source = partial(files.text, name)
        served.append(route(module_folder() + name, source, JAVASCRIPT, KEEP_FOREVER))
    return served


def route(url: str, source: Source, media_type: str, caching: str) -> Route:
    def respond(request: Request) -> Response:
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(source(), media_type=media_type, headers=headers)
        headers["Content-Encoding"] = "gzip"
        return Response(compressed(source), media_type=media_type, headers=headers)

    return Route(url, respond)


@cache
def compressed(source: Source) -> bytes:
    return gzip.compress(source().encode(), compresslevel=QUICK_COMPRESSION)
