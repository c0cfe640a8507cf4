"""Links: a page's settings to a query string, and back."""

import base64
import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from objectives.wording import quoted
from strategies.settings import Number, Setting

Values = dict[str, Any]
STEP = Number("The step", None, 0, 1000)
SECRET = ("function", "formula", "mystery")  # what a link to a hidden function must not show


class Reading(NamedTuple):
    values: Values
    step: int | None
    notices: list[str]


@dataclass(frozen=True)
class Links:
    """The links to one page."""

    path: str
    settings: Mapping[str, Setting]
    # Which settings matter, given the values of all. Only they are written.
    relevant: Callable[[Values], Mapping[str, Setting]]
    # Defaults that depend on what else the link gave.
    implied: Callable[[Values], Values] = lambda given: {}

    def read(self, query: Mapping[str, str]) -> Reading:
        """Never fails: a bad value gives way to its default, with a notice."""
        texts, notices, given = dict(query), list[str](), Values()
        if "secret" in texts and "hidden" in self.settings:
            try:
                texts |= {**unsealed(texts.pop("secret")), "hidden": "on"}
            except ValueError:
                notices.append("The link's “secret” is damaged, so the default function is shown.")
        for name, text in texts.items():
            setting = STEP if name == "step" else self.settings.get(name)
            if setting is None:
                notices.append(f"The link's {quoted(name)} is no setting of this page.")
                continue
            try:
                given[name] = setting.parse(text)
            except ValueError as error:
                notices.append(f"The link's {quoted(name)} gave way to its default. {error}")
        step = given.pop("step", None)
        defaults = {name: setting.default for name, setting in self.settings.items()}
        return Reading(defaults | given | self.implied(given), step, notices)

    def write(self, values: Values) -> str:
        """Defaults are written too, so that a link outlives a change of default."""
        texts = {
            name: setting.format(values[name])
            for name, setting in self.relevant(values).items()
            if setting.applies(values) and (setting.format(values[name]) or setting.default)
        }
        if texts.pop("hidden", "off") == "on":
            secret = {name: texts.pop(name) for name in SECRET if name in texts}
            texts = {"secret": sealed(secret, values["seed"]), **texts}
        return urlencode(texts, quote_via=quote, safe=",")


def masked(data: bytes, salt: bytes) -> bytes:
    return bytes(
        a ^ b for a, b in zip(data, hashlib.shake_128(salt).digest(len(data)), strict=True)
    )


def sealed(texts: Mapping[str, str], seed: int) -> str:
    """Unreadable from across a room, and of a length that tells nothing. It is not encryption."""
    text = urlencode(texts).encode()
    text += b"&" * (-len(text) % 36)
    salt = hashlib.shake_128(b"%d%s" % (seed, text)).digest(3)
    check = hashlib.shake_128(text).digest(3)
    return base64.urlsafe_b64encode(salt + masked(check + text, salt)).decode()


def unsealed(secret: str) -> dict[str, str]:
    data = base64.urlsafe_b64decode(secret)
    plain = masked(data[3:], data[:3])
    if plain[:3] != hashlib.shake_128(plain[3:]).digest(3):
        raise ValueError("damaged")
    return dict(parse_qsl(plain[3:].decode()))
