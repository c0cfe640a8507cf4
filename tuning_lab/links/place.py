"""Where in its film a link opens. The player writes these parameters, on every page."""

from dataclasses import dataclass

from strategies.settings import Number, Switch, declared

STEP: Number[int | None] = Number("The step", None, 0, 1000)
SLOW = Switch("Slow motion", False)
BEAT = Number("The beat", 1, 1, 20)
PANEL = Number("The enlarged panel", 0, 0, 20)


@dataclass(frozen=True)
class Place:
    step: int | None = STEP.field()  # None is the film's opening
    slow: bool = SLOW.field()
    beat: int = BEAT.field()
    panel: int = PANEL.field()  # from 1; 0 shows them all


PLACE = declared(Place)
