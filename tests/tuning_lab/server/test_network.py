"""Where the server listens, and what it contacts."""

import os
import sys
import urllib.request
from http.client import HTTPConnection

import psutil
import pytest

from tests.serving import served

# Runs the launcher, but reports and refuses any attempt to reach or look up another host.
WATCHED = """
import runpy, sys
def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        target = arguments[1] if event in ("socket.connect", "socket.sendto") else arguments[0]
        if not any(local in repr(target) for local in ("127.0.0.1", "0.0.0.0")):
            print("OUTSIDE", event, arguments, flush=True)
            raise OSError("refused")
sys.addaudithook(watch)
runpy.run_module("tuning_lab", run_name="__main__")
"""


def listening_on(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return {each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN}


def socket_status(server, origin):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    headers = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Origin": origin,
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "dHVuaW5nLWxhYi10ZXN0cw==",
    }
    connection.request("GET", "/_stcore/stream", headers=headers)
    with connection.getresponse() as response:
        return response.status


@pytest.mark.parametrize(("flags", "address"), [([], "127.0.0.1"), (["--classroom"], "0.0.0.0")])
def test_it_listens_where_it_says_and_contacts_no_other_host(flags, address):
    environment = os.environ | {"STREAMLIT_SERVER_ADDRESS": "0.0.0.0"}
    command = [sys.executable, "-c", WATCHED, "--no-browser"]
    with served(*flags, command=command, env=environment) as server:
        assert listening_on(server) == {address}
        assert socket_status(server, server.url) == 101
        assert socket_status(server, "http://elsewhere.invalid") == 403
        assert b"Plotly" in urllib.request.urlopen(f"{server.url}/tuning-lab/slides.html").read()
        log = server.log.read_text()
    assert "OUTSIDE" not in log
    assert ("Anyone on this network" in log or "no network" in log) == bool(flags)
