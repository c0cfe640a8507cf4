"""Firefox and WebKit as Debian ships them, each driven by the standard protocol that it speaks.

Playwright drives only its own builds of these two, and Debian has no geckodriver.
"""

import json
import os
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from websockets.sync.client import connect

from tests.programs import PATIENCE_SECONDS, free_port, program, started

FIREFOX_OFFLINE = {
    "network.dns.disabled": True,  # whatever the others miss, no host's name is looked up
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
NO_DESKTOP = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}


class Driver:
    """A subclass supplies `open`, `evaluate` and `perform`."""

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, self.evaluate("document.body.innerText")
            time.sleep(0.05)

    def press(self, key):
        strokes = [{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]
        self.perform({"type": "key", "id": "keyboard", "actions": strokes})

    def click(self, selector):
        element = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f"{element}.scrollIntoView({{block: 'center'}})")
        box = json.loads(self.evaluate(f"JSON.stringify({element}.getBoundingClientRect())"))
        x = round(box["x"] + box["width"] / 2)
        y = round(box["y"] + box["height"] / 2)
        motions = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.perform({"type": "pointer", "id": "mouse", "actions": motions})


class Firefox(Driver):
    """WebDriver BiDi."""

    def __init__(self, socket):
        self.socket = socket
        self.ask("session.new", capabilities={})
        self.tab = self.ask("browsingContext.getTree")["contexts"][0]["context"]

    def ask(self, method, **parameters):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        answer = json.loads(self.socket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.tab}
        answer = self.ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"].get("value")

    def perform(self, actions):
        self.ask("input.performActions", context=self.tab, actions=[actions])


class WebKit(Driver):
    """Classic WebDriver."""

    def __init__(self, port):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        self.session = "/session/" + self.ask("/session", capabilities={})["sessionId"]
        self.ask(f"{self.session}/window/rect", width=1280, height=900)

    def ask(self, path, **parameters):
        self.connection.request("POST", path, json.dumps(parameters))
        with self.connection.getresponse() as response:
            answer = json.load(response)
            assert response.status == 200, answer
        return answer["value"]

    def open(self, url):
        self.ask(f"{self.session}/url", url=url)

    def evaluate(self, expression):
        return self.ask(f"{self.session}/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.ask(f"{self.session}/actions", actions=[actions])


def environment(folder):
    return os.environ | NO_DESKTOP | {"HOME": str(folder), "TMPDIR": str(folder)}


@contextmanager
def firefox(folder):
    with (folder / "user.js").open("w") as preferences:
        for name, value in FIREFOX_OFFLINE.items():
            print(f'user_pref("{name}", {json.dumps(value)});', file=preferences)
    port = free_port()
    command = [program("firefox-esr", "firefox-esr"), "--headless", "--no-remote"]
    command += ["--profile", folder, f"--remote-debugging-port={port}"]
    with (
        started(command, port, folder / "log", env=environment(folder)),
        connect(f"ws://127.0.0.1:{port}/session", max_size=None) as socket,
    ):
        yield Firefox(socket)


@contextmanager
def webkit(folder):
    """Its small browser has no updates, telemetry or other networking of its own."""
    port = free_port()
    command = [program("xvfb-run", "xvfb"), "--auto-servernum"]
    command += [program("WebKitWebDriver", "webkit2gtk-driver"), f"--port={port}"]
    without_graphics_card = environment(folder) | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with started(command, port, folder / "log", env=without_graphics_card):
        yield WebKit(port)
