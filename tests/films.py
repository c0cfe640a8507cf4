"""Reading an encoded film the way the browser does, so that tests check what is really sent."""

import base64
import json
from urllib.parse import parse_qsl

import numpy as np
from hypothesis import strategies as st

from strategies.settings import Choice, Number, Switch
from tuning_lab.explore import pins


class Shown:
    def __init__(self, film):
        self.text = film.encode()
        self.film = json.loads(self.text)
        self.captions, self.notes = self.film["captions"], self.film["notes"]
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


def values_of(view, query):
    reading = view.LINKS.read(dict(parse_qsl(query, keep_blank_values=True)))
    assert reading.notices == []
    return reading.values


def shown(view, query=""):
    return Shown(view.film(values_of(view, query)))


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
        case pins.Pins():
            return st.lists(st.sampled_from(["0", "5y", "5w", "10y", "3.3"]), max_size=8).map(
                ",".join
            )
    return st.sampled_from(
        ["0", "x", "1/(x-5)", "ln(x-9)", "exp(x^3)", "1e-300x", "1e99 sin(x)", "tan(9x)", "9^9^9",
         "sign(x-5)", "1e15+x", "1/x", "sqrt(-|x-5|)", "x+"]
    )  # fmt: skip


def queries(view):
    table = view.LINKS.settings
    optional = {
        name: valid(each) | valid(each) | st.text(max_size=6) for name, each in table.items()
    }
    return st.fixed_dictionaries({}, optional=optional)


def link_and_film(path, query):
    """The link as the app writes it back, and its film once all work is done."""
    from objectives.learning.fitting import with_joblib
    from tuning_lab.tune import film, plan, settings

    if path == "/tune":
        values = settings.LINKS.read(query).values
        *_, report = plan.carry_out(settings.plan(values), with_joblib(1))
        return settings.LINKS.write(values), film.film(report)
    name = {"/": "explore", "/compare": "comparison", "/two-dimensions": "two_dimensions"}[path]
    page = __import__(f"tuning_lab.{name}.film", fromlist=["film"])
    values = page.LINKS.read(query).values
    return page.LINKS.write(values), page.film(values)
