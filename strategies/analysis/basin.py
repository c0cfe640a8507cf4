"""From which starts does a hill climber reach the global optimum? Run it from each, and see."""

from dataclasses import replace

import numpy as np

from objectives import KnownFunction
from strategies.hill_climbing import HillClimbing
from strategies.loop import search
from strategies.settings import RULER

STARTS = [i / 10 for i in range(101)]


def successful_starts(function: KnownFunction, climber: HillClimbing, budget: int) -> list[float]:
    """Success is ending within a step of a global optimum, with no ridge in between."""
    function, reached = function.with_noise(0), []
    optima, dust = function.landscape.optima, 1e-9 * function.landscape.span
    for start in STARTS:
        best = search(function, replace(climber, start=start, restarts=0), budget).best
        if best is None:
            continue
        end, loss = function.space.unit(best.point), function.sign * best.value
        nearest = optima[np.abs(optima - end).argmin()]
        between = function.sign * function.values_at(np.linspace(end, nearest, 20))
        close = abs(nearest - end).item() <= climber.step_size / RULER
        level = function.landscape.bounded and loss <= function.landscape.low + dust
        if level or (close and not (between > loss + dust).any()):
            reached.append(start)
    return reached
