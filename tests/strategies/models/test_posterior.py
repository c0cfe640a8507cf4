"""What the GP believes about the candidates."""

import math

import numpy as np
import pytest

from strategies import BayesianOptimization, search
from strategies.models.posterior import Posterior
from tests.strategies.examples import BOWL, LINE, history_of
from tests.strategies.models.oracle import their_gp


def test_with_noise_the_loss_to_beat_is_the_models_and_not_a_lucky_observation():
    run = search(BOWL.with_noise(0.5), BayesianOptimization(when_stuck="continue"), budget=20)
    posterior = run.final_evidence.posterior
    means, _ = their_gp(posterior.gp, "matern52", run.values).predict(posterior.gp.X)
    assert posterior.best_loss == pytest.approx(means.min())


@pytest.mark.parametrize("floor", [0, 3])
def test_a_place_is_well_known_beside_the_places_that_may_still_be_tried(floor):
    """Noise puts a floor under σ."""
    history = history_of(LINE, units=[0.1, 0.9], values=[1, math.nan])
    candidates = np.array([[0.1], [0.2], [0.3], [0.4], [1]])
    sigma = floor + np.array([0, 0.24, 0.26, 1, 50])
    posterior = Posterior.of(history, None, candidates, mean=np.zeros(5), sigma=sigma)
    assert [posterior.knows_well(index) for index in range(4)] == [True, True, False, False]
