"""What a strategy's model adds to a 1-D chart. It is drawn as given, never fitted again."""

from dataclasses import dataclass, field

import numpy as np

from objectives.space import Array
from tuning_lab.charts.layout import MAIN_PANEL
from tuning_lab.player.film import Spec


@dataclass(frozen=True)
class Layers:
    traces: list[Spec] = field(default_factory=list)
    lower_panels: list[str] = field(default_factory=list)  # their titles, from the top
    marker_panel: int = MAIN_PANEL  # where the curve that chooses the next point is drawn
    marker_heights: dict[int, float] = field(default_factory=dict)  # that point's y, by step


def share_of_peak(curve: Array) -> Array:
    """Lower panels run from 0 to 1, so their curves are scaled to fit. Gaps stay gaps."""
    peak = np.fmax.reduce(curve)
    return np.asarray(curve / peak) if peak > 0 else curve
