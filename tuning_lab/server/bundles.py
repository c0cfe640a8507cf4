"""Streamlit's own files: its page, which gains a script, and what it would send uncompressed."""

from functools import partial
from pathlib import Path

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from tuning_lab.server import network
from tuning_lab.server.compression import ASK_EVERY_TIME, JAVASCRIPT, KEEP_FOREVER, TextFile
from tuning_lab.server.frame import PAGES
from tuning_lab.server.front_page import front_page

FOLDER = Path(st.__file__).with_name("static")
MEDIA_TYPES = {"static/js/*.js": JAVASCRIPT, "static/css/*.css": "text/css"}


def bundles() -> dict[str, TextFile]:
    """By address. A request can only pick among these, and never names a file on the disk."""
    by_address = {}
    for pattern, media_type in MEDIA_TYPES.items():
        for path in FOLDER.glob(pattern):
            address = f"{network.base_path()}/{path.relative_to(FOLDER).as_posix()}"
            source = partial(path.read_text, "utf-8")
            by_address[address] = TextFile(source, media_type, KEEP_FOREVER)
    page_paths = ["", *(page.path for page in PAGES)]
    for page_path in page_paths:
        address = f"{network.base_path()}/{page_path}"
        by_address[address] = TextFile(front_page, "text/html", ASK_EVERY_TIME)
    return by_address


def compress_bundles(app: ASGIApp) -> ASGIApp:
    """This is middleware because Streamlit allows no route under /static."""
    by_address = bundles()

    async def compressing(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["method"] == "GET" and scope["path"] in by_address:
            bundle = by_address[scope["path"]]
            response = await run_in_threadpool(bundle.respond, Request(scope))
            await response(scope, receive, send)
        else:
            await app(scope, receive, send)

    return compressing
