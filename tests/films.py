"""Reading an encoded film the way the browser does, so that tests check what is really sent."""

import base64
import json

import numpy as np
from hypothesis import strategies as st

from strategies.settings import Choice, Number, Switch
from tuning_lab.addresses import film_of, read_address
from tuning_lab.explore.pins import PinList
from tuning_lab.links.links import write_link

AWKWARD_FORMULAS = [
    "0",
    "x",
    "1/(x-5)",
    "ln(x-9)",
    "exp(x^3)",
    "1e-300x",
    "1e99 sin(x)",
    "tan(9x)",
    "9^9^9",
    "sign(x-5)",
    "1e15+x",
    "1/x",
    "sqrt(-|x-5|)",
    "x+",
]


class Shown:
    def __init__(self, film):
        self.text = film.encode()
        self.film = json.loads(self.text)
        self.captions = self.film["captions"]
        self.notes = self.film["notes"]
        self.last = len(self.captions) - 1

    def figure(self, step, theme=0, size=1):
        at = {"step": step, "theme": theme, "size": size}

        def pick(node):
            if isinstance(node, list):
                return [pick(item) for item in node]
            if not isinstance(node, dict):
                return node
            if "packed" in node:
                array = np.frombuffer(base64.b64decode(node["data"]), node["packed"])
                return array.reshape(-1, node["columns"]) if node["columns"] else array
            if "track" in node:
                track = self.film["tracks"][node["track"]]
                if track["counts"]:
                    return track["values"][: track["counts"][step]] or [None]
                return pick(track["values"][at[track["by"]]])
            return {key: pick(item) for key, item in node.items()}

        return pick({key: self.film["figure"][key] for key in ("data", "layout")})

    def traces(self, step, name):
        data = self.figure(step)["data"]
        return [trace for trace in data if (trace.get("legendgroup") or "").startswith(name)]

    def xy(self, step, name):
        trace = self.traces(step, name)[0]
        return np.array(trace["x"], float), np.array(trace["y"], float)


def settings_of(address):
    """The settings of an address such as "/compare?seeds=10", which must have no fault."""
    path, _, query = address.partition("?")
    reading = read_address(path.strip("/"), query)
    assert reading.faults == []
    return reading.settings


def address_of(settings):
    return f"/{settings.path}?{write_link(settings)}"


def shown(address="/"):
    return Shown(film_of(settings_of(address)))


def valid(setting):
    match setting:
        case Choice():
            return st.sampled_from(list(setting.options))
        case Number(step=int()):
            return st.integers(setting.low, min(setting.high, 25)).map(str)
        case Number():
            return st.floats(setting.low, setting.high).map(repr)
        case Switch():
            return st.sampled_from(["on", "off"])
        case PinList():
            return st.lists(st.sampled_from(["0", "5y", "5w", "10y", "3.3"]), max_size=8).map(
                ",".join
            )
    return st.sampled_from(AWKWARD_FORMULAS)


def queries(kind):
    """Any link to the page with this kind of settings, with mostly valid values."""
    optional = {
        name: valid(setting) | valid(setting) | st.text(max_size=6)
        for name, setting in kind.table().items()
    }
    return st.fixed_dictionaries({}, optional=optional)
