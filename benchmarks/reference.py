"""The published univariate problems, and the protocol by which a strategy is scored on them."""

import json
import re
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from objectives import KnownFunction, from_formula
from strategies import Strategy, search, searching

PROBLEMS = json.loads(Path(__file__).with_name("univariate.json").read_text("utf-8"))["problems"]
BUDGET = 30
TOLERANCE = 0.001  # of a problem's range


class Score(NamedTuple):
    solved: float  # the share of runs
    needed: float  # the mean number of evaluations to solve one; an unsolved run counts as 31


def objective(problem: dict[str, Any]) -> KnownFunction:
    """The problem, mapped from its own bounds on to [0, 10]."""
    low, high = problem["bounds"]
    mapped = f"({low} + {(high - low) / 10}*x)"
    return from_formula(re.sub(r"\bx\b", mapped, problem["formula"]))


def evaluations_needed(problem: dict[str, Any], strategy: Strategy, seeds: range) -> list[int]:
    function = objective(problem)
    good_enough = problem["minimum"] + TOLERANCE * (problem["maximum"] - problem["minimum"])
    needed = []
    for seed in seeds:
        runs = searching(function, strategy, BUDGET, seed)
        solved_at = (len(run) for run in runs if run.values[-1] <= good_enough)
        needed.append(next(solved_at, BUDGET + 1))
    return needed


def score(strategy: Strategy, seeds: range) -> Score:
    needed = []
    for problem in PROBLEMS:
        needed += evaluations_needed(problem, strategy, seeds)
    return Score(solved=fmean(each <= BUDGET for each in needed), needed=fmean(needed))


def evaluations_spent(strategy: Strategy, seeds: range) -> float:
    """The mean length of a run. A search does not know when it has solved its problem."""
    lengths = []
    for problem in PROBLEMS:
        function = objective(problem)
        lengths += [len(search(function, strategy, BUDGET, seed)) for seed in seeds]
    return fmean(lengths)
