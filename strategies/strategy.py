"""What every strategy is: its settings, and one generator that proposes points."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass, fields
from typing import ClassVar, NamedTuple

from objectives.space import Array
from strategies.history import History
from strategies.settings import Setting


class Proposal(NamedTuple):
    unit: Array  # where to evaluate next
    reason: str  # why, in a sentence with this step's numbers
    evidence: object = None  # what the choice rested on, for a figure to draw
    role: str = ""  # "warm-up" or "yours", for points that look different


class Stop(NamedTuple):
    reason: str
    evidence: object = None


# A list holds proposals that do not depend on one another's results, so they can run in parallel.
Proposals = Generator[Proposal | list[Proposal], None, Stop]

STRATEGIES: dict[str, type["Strategy"]] = {}


@dataclass(frozen=True)
class Strategy(ABC):
    """Subclass this as a frozen dataclass. Its docstring is the app's "How it works"."""

    id: ClassVar[str]  # in links
    name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            STRATEGIES[cls.id] = cls

    def __post_init__(self) -> None:
        for name, setting in self.settings().items():
            object.__setattr__(self, name, setting.check(getattr(self, name)))

    @classmethod
    def settings(cls) -> dict[str, Setting]:
        return {f.name: f.metadata["setting"] for f in fields(cls) if "setting" in f.metadata}

    @abstractmethod
    def propose(self, history: History) -> Proposals:
        """Yield proposals, and return why there are no more. Results appear in `history`."""
