"""The points among which Bayesian optimization chooses."""

import math

import numpy as np

from strategies.models.candidates import draw_candidates, near_failures
from tests.strategies.examples import LINE, SQUARE, history_of


def test_candidates_stay_in_the_space_and_crowd_around_the_best_point():
    best = [0.99, 0.3]
    worst = [0.2, 0.8]
    candidates = draw_candidates(history_of(SQUARE, units=[worst, best], values=[2, 1]))
    assert candidates.min() >= 0
    assert candidates.max() <= 1
    assert np.mean(np.linalg.norm(candidates - best, axis=1) < 0.05) > 0.1
    assert np.mean(np.linalg.norm(candidates - worst, axis=1) < 0.05) < 0.03


def test_a_candidate_is_avoided_if_its_nearest_evaluation_failed():
    history = history_of(LINE, units=[0.1, 0.5, 0.9], values=[math.nan, 1, 2])
    candidates = np.array([[0], [0.29], [0.31], [1]])
    assert near_failures(history, candidates).tolist() == [True, True, False, False]


def test_nothing_is_avoided_when_there_is_nowhere_else_to_go():
    history = history_of(LINE, units=[0.1, 0.5], values=[math.nan, 1])
    assert not near_failures(history, np.array([[0], [0.2], [0.5]])).any()
