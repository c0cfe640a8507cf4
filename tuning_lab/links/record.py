"""A page's settings: a typed record, whose fields are the parameters of its links."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from strategies.settings import Setting, declared

SettingsTable = dict[str, Setting[Any]]  # by the name that each has in a link
Values = Mapping[str, Any]  # the same names, each with a value that its setting has checked


@dataclass(frozen=True)
class Settings:
    """Pages use the fields. Only links and widgets, which go by name, use the flat values."""

    path: ClassVar[str]  # the page's, without its slash

    @classmethod
    def table(cls) -> SettingsTable:
        """Everything that this page has a value for."""
        return declared(cls)

    @classmethod
    def link_table(cls) -> SettingsTable:
        """Everything that a link to this page may hold. `implied` gives the extras a meaning."""
        return cls.table()

    @classmethod
    def of(cls, given: Values) -> Self:
        """What is not given gets its default."""
        own = {name: given[name] for name in declared(cls) if name in given}
        return cls(**own)

    @classmethod
    def implied(cls, given: Values) -> Values:
        """Values that follow from what else a link gave."""
        return {}

    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in declared(type(self))}

    def written(self) -> list[str]:
        """The names that matter to what is shown, in the order that a link has them."""
        return list(self.table())
