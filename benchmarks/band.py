"""How often the GP's band holds the true function."""

from statistics import fmean

import numpy as np

from objectives import FUNCTIONS
from strategies import BayesianOptimization, Run, search
from strategies.explain.evidence import Pick

ALLOWANCE = 0.01  # of the function's range; beside a point, the band is thinner than a line


def coverage(run: Run) -> float:
    """The share of x at which the band holds the truth, averaged over the steps with a model."""
    function = run.objective
    shares = []
    for pick in run.evidence:
        if isinstance(pick, Pick):
            posterior = pick.posterior
            truth = function.sign * function.values_at(posterior.candidates)
            reach = 2 * posterior.sigma + ALLOWANCE * function.landscape.span
            shares.append(np.mean(np.abs(truth - posterior.mean) <= reach))
    return fmean(shares)


def shipped_coverage(seeds: range) -> float:
    """Of the default search, averaged over the shipped functions."""
    shares = []
    for function in FUNCTIONS.values():
        for seed in seeds:
            shares.append(coverage(search(function, BayesianOptimization(), seed=seed)))
    return fmean(shares)
