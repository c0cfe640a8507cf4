"""Compressed responses. Each text is compressed once, however many visitors ask for it together."""

import gzip
from collections.abc import Callable
from threading import Condition
from typing import NamedTuple

from cachetools import cached
from starlette.requests import Request
from starlette.responses import Response

JAVASCRIPT = "text/javascript"
KEEP_FOREVER = "public, max-age=31536000, immutable"  # for a name that changes with the content
ASK_EVERY_TIME = "no-cache"
COMPRESSION_LEVEL = 6  # higher ones take much longer, and save under 1%

Source = Callable[[], str]


class TextFile(NamedTuple):
    source: Source
    media_type: str
    caching: str

    def respond(self, request: Request) -> Response:
        """It may take a while, so it belongs on a thread rather than on the event loop."""
        headers = {"Cache-Control": self.caching, "Vary": "Accept-Encoding"}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(self.source(), media_type=self.media_type, headers=headers)
        headers["Content-Encoding"] = "gzip"
        return Response(compressed(self.source), media_type=self.media_type, headers=headers)


# With the condition, those who ask meanwhile wait for the first one's result.
@cached({}, condition=Condition())
def compressed(source: Source) -> bytes:
    return gzip.compress(source().encode(), compresslevel=COMPRESSION_LEVEL)
