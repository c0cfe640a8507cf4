"""Files on their way in. They stay in memory, so there is a bound on all of them together."""

import streamlit as st
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import runtime

from tuning_lab.work.ledger import LEDGER

UPLOAD_PATH = "/_stcore/upload_file/"
INSUFFICIENT_STORAGE = 507


class Arrival:
    """Stands in the ledger for a file, until Streamlit has it."""


def bound_uploads(app: ASGIApp) -> ASGIApp:
    largest = st.get_option("server.maxUploadSize") * 2**20
    MultiPartParser.spool_max_size = 2 * largest  # or a large file would pass through the disk

    async def bounded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "PUT" or UPLOAD_PATH not in scope["path"]:
            await app(scope, receive, send)
            return
        declared = Headers(scope=scope).get("content-length", "")
        size = min(int(declared), largest) if declared.isdecimal() else largest
        arrival = Arrival()
        try:
            LEDGER.enter(arrival, size, others=unread_bytes())
        except ValueError as error:
            await PlainTextResponse(str(error), INSUFFICIENT_STORAGE)(scope, receive, send)
            return
        try:
            await app(scope, receive, send)
        finally:
            LEDGER.strike_out(arrival)

    return bounded


def unread_bytes() -> int:
    """Of the files that Streamlit holds. A page takes a file from it once it has been read."""
    if not runtime.exists():
        return 0
    families = runtime.get_instance().uploaded_file_mgr.get_stats()
    return sum(getattr(stat, "byte_length", 0) for stats in families.values() for stat in stats)
