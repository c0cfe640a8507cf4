"""The priors on length scales and noise."""

import numpy as np
import pytest
from scipy import stats

from strategies.models.priors import MANY_LENGTH_SCALES, NOISE, ONE_LENGTH_SCALE


@pytest.mark.parametrize("prior", [ONE_LENGTH_SCALE, MANY_LENGTH_SCALES, NOISE])
def test_the_penalty_is_minus_twice_a_normal_log_density(prior):
    normal = stats.norm(np.log(prior.median), prior.sigma)
    expected = -2 * (normal.logpdf(np.log(prior.values)) - normal.logpdf(normal.mean()))
    assert prior.penalty(prior.values) == pytest.approx(expected)
