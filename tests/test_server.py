"""Where the server listens, what it contacts, and that every link opens a page."""

import os
import sys
import urllib.request
from http.client import HTTPConnection

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from streamlit.testing.v1 import AppTest

from tests.films import queries
from tests.serving import served
from tuning_lab.comparison import film as compare
from tuning_lab.explore import film as explore
from tuning_lab.lessons import page as lessons
from tuning_lab.tune import settings as tune
from tuning_lab.two_dimensions import film as two_dimensions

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
        "Connection": "Upgrade", "Upgrade": "websocket", "Origin": origin,
        "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "dHVuaW5nLWxhYi10ZXN0cw==",
    }  # fmt: skip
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


def page(name):
    from tuning_lab.server.frame import loader

    loader(name.replace("comparison", "compare"))()


@pytest.mark.parametrize("view", [explore, compare, two_dimensions, tune, lessons])
@settings(max_examples=15)
@given(data=st.data())
def test_any_link_opens_a_page(view, data):
    name, query = view.__name__.split(".")[1], data.draw(queries(view))
    app = AppTest.from_function(page, args=[name], default_timeout=120)
    app.query_params.update(query | ({"seeds": "10", "budget": "6"} if view is compare else {}))
    for label in ("More settings", "Take part", "Look inside"):
        app.session_state[f"fold/{label}"] = True
    app.run()
    assert not app.exception and app.get("html")
