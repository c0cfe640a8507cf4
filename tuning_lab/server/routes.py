"""What runs beside Streamlit: the player's files, a guard, and start-up and shutdown."""

import gzip
import os
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from tuning_lab.player import files as assets
from tuning_lab.server import network
from tuning_lab.work.jobs import QUEUE


def file_url(name: str) -> str:
    return f"{network.base_path()}/tuning-lab/{name}"


@cache
def compressed(source: Callable[[], str]) -> bytes:
    return gzip.compress(source().encode(), compresslevel=3)


def routes() -> list[Route]:
    def serve(name: str, source: Callable[[], str], kind: str, caching: str) -> Route:
        def respond(request: Request) -> Response:
            headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
            if "gzip" not in request.headers.get("accept-encoding", ""):
                return Response(source(), media_type=kind, headers=headers)
            headers["Content-Encoding"] = "gzip"
            return Response(compressed(source), media_type=kind, headers=headers)

        return Route(file_url(name), respond)

    forever = "public, max-age=31536000, immutable"
    return [
        serve(assets.PLOTLY_FILE, assets.plotly_script, "text/javascript", forever),
        serve("slides.html", assets.slides, "text/html", "no-cache"),
    ]


def same_origin_only(app: ASGIApp) -> ASGIApp:
    """Refuse other sites' sockets. To judge one, Streamlit would look up our public address."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            headers = Headers(scope=scope)
            if "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host"):
                await send({"type": "websocket.close", "code": 1008})
                return
        await app(scope, receive, send)

    return guarded


MIDDLEWARE = [Middleware(same_origin_only)]


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    lines = [f"Tuning Lab is at {network.address()}/ (Ctrl+C stops it)."]
    if network.is_classroom():
        hosts = network.local_hosts()
        lines += [f"Students join at {network.address(host)}/" for host in hosts]
        lines += [network.OPEN_TO_ALL if hosts else "This machine is on no network yet."]
    print("\n".join(lines), flush=True)
    threading.Thread(target=compressed, args=[assets.plotly_script], daemon=True).start()
    if os.environ.get("TUNING_LAB_OPEN_BROWSER"):
        threading.Thread(target=webbrowser.open, args=[network.address()], daemon=True).start()
    yield
    QUEUE.close()
