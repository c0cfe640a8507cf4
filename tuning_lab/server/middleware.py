"""What a request passes through on its way to Streamlit."""

from starlette.middleware import Middleware

from tuning_lab.server.bundles import compress_bundles
from tuning_lab.server.guard import guard_sockets
from tuning_lab.server.uploads import bound_uploads

MIDDLEWARE = [Middleware(guard_sockets), Middleware(bound_uploads), Middleware(compress_bundles)]
