"""Refuse other sites' sockets. To judge one itself, Streamlit would look up our public address."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Receive, Scope, Send

POLICY_VIOLATION = 1008  # a WebSocket's reason for closing


def is_from_another_site(headers: Headers) -> bool:
    if "origin" not in headers:  # a browser always sends one
        return False
    return urlsplit(headers["origin"]).netloc != headers.get("host")


def same_origin_only(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and is_from_another_site(Headers(scope=scope)):
            await send({"type": "websocket.close", "code": POLICY_VIOLATION})
        else:
            await app(scope, receive, send)

    return guarded


MIDDLEWARE = [Middleware(same_origin_only)]
