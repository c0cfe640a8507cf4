"""Faults that other tools in this field have had in what they show."""

import numpy as np
import pytest

from objectives import from_formula
from strategies import STRATEGIES
from tests.films import shown


@pytest.mark.parametrize("formula", ["log(x - 5)", "1/(x - 5)"])
def test_failures_are_marked_and_poles_leave_the_axes_readable(formula):
    film = shown(f"/?formula={formula}&strategy=grid&budget=11")
    low, high = film.figure(11)["layout"]["yaxis"]["range"]
    assert high - low < 20
    x, y = film.xy(11, "Failed")
    assert 5 in x
    assert all(low <= height <= high for height in y)
    assert "Evaluation 6 failed" in film.captions[6]
    assert "unbounded near x = 5" in film.captions[-1]


def test_all_failing_gives_a_message():
    film = shown("/?formula=sqrt(x-9.999)&budget=6")
    assert "Every evaluation failed" in film.captions[-1]
    with pytest.raises(ValueError, match="undefined everywhere"):
        _ = from_formula("log(-1 - x)").optimum


def test_a_large_offset_leaves_the_plot_and_caption_readable():
    film = shown("/?formula=sin(x)%2B3e9&when_stuck=continue")
    x, y = film.xy(8, "True function")
    assert y - 3e9 == pytest.approx(np.sin(x), abs=1e-5)
    assert "minimum is 2,999,999,999 at x = 4.71" in film.captions[-1]


def test_when_maximizing_the_curve_is_a_ucb_in_natural_sign():
    film = shown("/?function=six-peaks&when_stuck=continue")
    assert not film.traces(8, "LCB")
    assert "LCB" not in " ".join(film.captions)
    assert "the LCB of −f" in film.traces(8, "UCB")[0]["name"]
    _, bound = film.xy(8, "UCB")
    _, mean = film.xy(8, "GP mean")
    assert (bound >= mean).all()


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_one_step_run_has_a_film(strategy):
    assert shown(f"/?strategy={strategy}&budget=1").last == 1
