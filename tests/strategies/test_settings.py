"""What a setting accepts, and how it is read and written."""

import math

import pytest

from objectives import from_formula
from strategies import TPE, BayesianOptimization, HillClimbing


@pytest.mark.parametrize(
    "build",
    [
        lambda: BayesianOptimization(kappa=-1),
        lambda: BayesianOptimization(kernel="x"),
        lambda: HillClimbing(step_size=0),
        lambda: TPE(gamma=math.nan),
        lambda: from_formula("x", goal="min"),
    ],
)
def test_a_bad_setting_says_what_is_allowed(build):
    with pytest.raises(ValueError, match="must be"):
        build()
