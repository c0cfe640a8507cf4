"""Parzen densities."""

import numpy as np
import pytest
from scipy import stats

from objectives import Categorical, Real, Space
from strategies.models.parzen import Parzen

LINE = Space([Real("x", 0, 1)])


def test_a_parzen_density_is_the_density_of_its_own_samples():
    parzen = Parzen(LINE, np.array([[0.02], [0.1], [0.7]]), evaluations=10)
    units = np.linspace(0, 1, 4001)
    density = parzen.density(units[:, None])
    assert np.trapezoid(density, units) == pytest.approx(1, abs=1e-5)

    samples = parzen.sample(4000, np.random.default_rng(0))[:, 0]
    cumulative = np.cumsum(density) / density.sum()
    assert stats.kstest(samples, lambda unit: np.interp(unit, units, cumulative)).pvalue > 0.01


def test_a_parzen_density_over_categories_matches_its_samples():
    space = Space([Categorical("c", list("abcd"))])
    parzen = Parzen(space, space.fine_grid[[0, 0, 2]], evaluations=10)
    samples = parzen.sample(20_000, np.random.default_rng(0))
    shares = [np.mean(samples == unit) for unit in space.fine_grid]
    assert shares == pytest.approx(parzen.density(space.fine_grid) / 4, abs=0.015)


def test_a_bump_is_as_wide_as_the_larger_gap_beside_it():
    parzen = Parzen(LINE, np.array([[0.7], [0.1], [0.2], [0.9]]), evaluations=50)
    assert parzen.widths[:, 0] == pytest.approx([0.5, 0.1, 0.5, 0.2])


@pytest.mark.parametrize(("evaluations", "width"), [(4, 0.1), (49, 0.01), (199, 0.005)])
def test_more_evaluations_allow_sharper_bumps_up_to_a_limit(evaluations, width):
    parzen = Parzen(LINE, np.array([[0.5], [0.5]]), evaluations)
    assert parzen.widths[:, 0] == pytest.approx([width, width])
