"""The published univariate problems, and the protocol by which a strategy is scored on them."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np

from objectives import KnownFunction, from_formula
from strategies import Strategy, searching

PROBLEMS = json.loads(Path(__file__).with_name("univariate.json").read_text("utf-8"))["problems"]


def objective(problem: dict[str, Any]) -> KnownFunction:
    """The problem, mapped from its own bounds on to [0, 10]."""
    low, high = problem["bounds"]
    mapped = f"({low} + {(high - low) / 10}*x)"
    return from_formula(re.sub(r"\bx\b", mapped, problem["formula"]))


def score(strategy: Strategy, seeds: range) -> tuple[float, float]:
    """The share of runs solved in 30 evaluations, and the mean needed (31 if unsolved)."""
    needed = []
    for problem in PROBLEMS:
        function = objective(problem)
        good_enough = problem["minimum"] + 0.001 * (problem["maximum"] - problem["minimum"])
        for seed in seeds:
            runs = searching(function, strategy, 30, seed)
            needed.append(next((len(r) for r in runs if r.values[-1] <= good_enough), 31))
    return float(np.mean(np.array(needed) <= 30)), float(np.mean(needed))
