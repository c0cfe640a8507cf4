"""Links: a page's settings to a query string, and back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import parse_qsl, quote, urlencode

from objectives.wording import quoted
from strategies.settings import Number
from tuning_lab.links.record import Settings
from tuning_lab.links.secret import seal, unseal

STEP: Number[int | None] = Number("The step", None, 0, 1000)
SECRET = ("function", "formula", "mystery")  # what a link to a hidden function must not show

Record = TypeVar("Record", bound=Settings, covariant=True)


@dataclass(frozen=True)
class Fault:
    """A part of a link that could not be used."""

    name: str
    verdict: str  # what became of it
    cause: str = ""

    def __str__(self) -> str:
        return f"The link's {quoted(self.name)} {self.verdict}. {self.cause}".strip()


@dataclass(frozen=True)
class Reading(Generic[Record]):
    settings: Record
    step: int | None
    faults: list[Fault]


def texts_of(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


def read_link(kind: type[Record], query: Mapping[str, str]) -> Reading[Record]:
    """Never fails: a bad value gives way to its default, and is reported."""
    table = kind.table() | {"step": STEP}
    texts = dict(query)
    faults = []
    if "secret" in texts and "hidden" in table:
        try:
            texts |= unseal(texts.pop("secret"))
            texts["hidden"] = "on"
        except ValueError:
            faults.append(Fault("secret", "is damaged, so the default function is shown"))

    given = {}
    for name, text in texts.items():
        if name not in table:
            faults.append(Fault(name, "is no setting of this page"))
            continue
        try:
            given[name] = table[name].parse(text)
        except ValueError as error:
            faults.append(Fault(name, "gave way to its default", cause=str(error)))
    step = given.pop("step", None)
    return Reading(kind.of({**given, **kind.implied(given)}), step, faults)


def write_link(settings: Settings) -> str:
    """Defaults are written too, so that a link outlives a change of default."""
    table = settings.table()
    values = settings.values()
    texts = {}
    for name in settings.written():
        setting = table[name]
        text = setting.format(values[name])
        blank_as_usual = not text and not setting.default
        if setting.applies(values) and not blank_as_usual:
            texts[name] = text

    if texts.pop("hidden", "off") == "on":
        secret = {name: texts.pop(name) for name in SECRET if name in texts}
        texts = {"secret": seal(secret, values["seed"]), **texts}
    return urlencode(texts, quote_via=quote, safe=",")
