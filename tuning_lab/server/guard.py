"""Refuse other sites' sockets. To judge one itself, Streamlit would look up our public address.

A browser says in Origin which site's page opens a socket, and no page can set a header of its own
on one. So a proxy's X-Forwarded headers can be believed: whatever could forge them is no browser,
and could as well leave Origin out.
"""

import logging

import streamlit as st
from cachetools import TTLCache
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

POLICY_VIOLATION = 1008  # a WebSocket's reason for closing
DEFAULT_PORTS = (80, 443)  # a browser leaves these out of Host and Origin
MOST_WARNINGS = 10
WARNING_PERIOD_SECONDS = 600
LONGEST_QUOTE = 100
REFUSAL = (
    "Refused a page from %s, because it asked for the host %s. If that page is yours, have your "
    "proxy pass on the Host header (nginx: proxy_set_header Host $http_host), or list the page's "
    "origin in --server.corsAllowedOrigins."
)

logger = logging.getLogger(__name__)


def guard_sockets(app: ASGIApp) -> ASGIApp:
    refusals = RefusalLog()

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        if is_welcome(headers, st.get_option("server.port")):
            await app(without_origin(scope), receive, send)
        else:
            refusals.add(headers["origin"], requested_host(headers))
            await send({"type": "websocket.close", "code": POLICY_VIOLATION})

    return guarded


def is_welcome(headers: Headers, own_port: int) -> bool:
    if "origin" not in headers:  # a browser always sends one
        return True
    origin = headers["origin"].lower()
    site = site_of(origin)
    if not site:  # a local file or a sandboxed frame, whose origin is "null"
        return False
    if site in (headers.get("host", "").lower(), requested_host(headers)):
        return True
    return is_listed(origin) or only_the_port_was_dropped(site, headers, own_port)


def site_of(origin: str) -> str:
    """The host and the port, without the scheme."""
    _, _, site = origin.partition("://")
    return site


def requested_host(headers: Headers) -> str:
    """Each proxy in a chain may add to the list, so the browser's own word comes first."""
    hosts = headers.get("x-forwarded-host", headers.get("host", ""))
    return hosts.split(",")[0].strip().lower()


def is_listed(origin: str) -> bool:
    """Streamlit also takes an entry without a scheme."""
    entries = st.get_option("server.corsAllowedOrigins")
    listed = {entry.strip().rstrip("/").lower() for entry in entries}
    return origin in listed or site_of(origin) in listed


def only_the_port_was_dropped(site: str, headers: Headers, own_port: int) -> bool:
    """As by nginx's `$host`. A browser that came here directly would have named our port."""
    name, _, port = site.rpartition(":")
    if not name or name != requested_host(headers):
        return False
    if "x-forwarded-port" in headers:
        return port == headers["x-forwarded-port"]
    return "x-forwarded-host" in headers or own_port not in DEFAULT_PORTS


def without_origin(scope: Scope) -> Scope:
    """So that Streamlit does not judge it again. It still checks Host against `allowedHosts`."""
    others = [(name, value) for name, value in scope["headers"] if name != b"origin"]
    return {**scope, "headers": others}


class RefusalLog:
    """A refused page tries again and again, and a stranger can invent any number of origins."""

    def __init__(self) -> None:
        self.recent: TTLCache[str, str] = TTLCache(MOST_WARNINGS, ttl=WARNING_PERIOD_SECONDS)

    def add(self, origin: str, host: str) -> None:
        if origin in self.recent or len(self.recent) == MOST_WARNINGS:
            return
        self.recent[origin] = host
        logger.warning(REFUSAL, quoted(origin), quoted(host))


def quoted(text: str) -> str:
    """A stranger's text cannot start a line, steer the terminal or pass for our own words."""
    return ascii(text[:LONGEST_QUOTE])
