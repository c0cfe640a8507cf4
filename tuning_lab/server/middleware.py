"""What a request passes through on its way to Streamlit."""

from starlette.middleware import Middleware

from tuning_lab.server.bundles import compress_bundles
from tuning_lab.server.guard import guard_sockets

MIDDLEWARE = [Middleware(guard_sockets), Middleware(compress_bundles)]
