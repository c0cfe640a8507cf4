"""Each caption's numbers and verdict, read back against what is drawn with it."""

import re

import numpy as np
import pytest
from hypothesis import example, given, settings

from tests.films import settings_of, shown
from tests.tuning_lab.explore.reading import (
    BAYESIAN_QUERIES,
    SINGLE_PRECISION,
    TPE_QUERIES,
    doubt_at,
    queries_with,
    sigma_of,
    stated,
)

FIRST_MODEL = 5
KNOWN = 0.25
BETWEEN_DRAWN_POINTS = 0.02  # what the thinned curves may hide of the doubt
DRAWN_SPACING = 0.04
SMALL_GAIN = 0.003
CURVES = {"ei": "EI", "pi": "PI"}


class Reader:
    """One film, and the little that a viewer knows from its controls."""

    def __init__(self, query):
        chosen = settings_of(f"/?{query}")
        self.film = shown(f"/?{query}")
        self.sign = 1 if chosen.goal == "minimize" else -1
        self.noisy = chosen.noise > 0
        self.strategy = chosen.strategies[chosen.strategy]

    @property
    def curve(self):
        return CURVES.get(self.strategy.acquisition, "LCB" if self.sign > 0 else "UCB")

    def gain(self, frame):
        """How far an optimist's bound goes beyond the best point, in standard deviations."""
        kappa = self.strategy.kappa if self.strategy.acquisition == "lcb" else 2
        _, values = frame.evaluations()
        _, mean = frame.xy("GP mean")
        _, sigma = sigma_of(frame)
        gain = (self.sign * values).min() - (self.sign * mean - kappa * sigma).min()
        return gain / (values.std() or 1)

    def promises_little(self, frame):
        return self.gain(frame) < SMALL_GAIN

    def mean_beats_the_points(self, frame, x):
        """By how much μ at x is better than μ at every point so far."""
        tried, heights = frame.evaluations()
        if self.noisy:  # or else μ passes through the points
            heights = frame.height("GP mean", tried)
        return (self.sign * heights).min() - self.sign * frame.height("GP mean", x)

    def blur(self, frame):
        """How far μ at the best point may be from the drawn line, which cuts its corners."""
        if not self.noisy:
            return SINGLE_PRECISION
        tried, _ = frame.evaluations()
        best = tried[(self.sign * frame.height("GP mean", tried)).argmin()]
        around = best + np.linspace(-DRAWN_SPACING, DRAWN_SPACING, 9)
        return np.ptp(frame.height("GP mean", around)) + SINGLE_PRECISION


def check_the_numbers(reader, frame, caption):
    x, height = frame.point("Next")
    assert x == stated("x =", caption)
    assert frame.height("GP mean", x) == stated("μ =", caption)
    assert np.interp(x, *sigma_of(frame)) == stated("σ =", caption)
    assert height == pytest.approx(frame.height(reader.curve, x), abs=1e-4)
    assert frame.trace("Next")["yaxis"] == frame.trace(reader.curve)["yaxis"]
    if reader.curve in CURVES.values():
        assert height == stated(f"{reader.curve} =", caption)


def check_the_extreme(reader, frame, caption):
    direction = 1 if reader.curve == "LCB" else -1
    assert f"The {reader.curve}" in caption
    assert ("lowest" if direction > 0 else "highest") in caption
    x, y = frame.xy(reader.curve)
    next_x, height = frame.point("Next")
    better = x[direction * (height - y) > SINGLE_PRECISION * max(abs(height), 1)]
    tried, _ = frame.evaluations()
    if "already tried" in caption:
        assert not reader.noisy
        assert np.abs(tried - next_x).min() > 0
        assert all(np.abs(tried - each).min() < 1e-5 for each in better)
    else:
        assert len(better) == 0


def check_the_motive(reader, frame, caption):
    x, _ = frame.point("Next")
    doubt = doubt_at(frame, x)
    lead = reader.mean_beats_the_points(frame, x)
    means = reader.sign * frame.xy("GP mean")[1]
    mean_here = reader.sign * frame.height("GP mean", x)
    better = "lower" if reader.sign > 0 else "higher"
    if "converged" in caption:
        assert not reader.noisy
        assert reader.promises_little(frame)
    elif "exploits" in caption:
        assert doubt < KNOWN + BETWEEN_DRAWN_POINTS
        assert mean_here <= np.median(means) + SINGLE_PRECISION
    elif "explores" in caption:
        assert doubt > KNOWN - BETWEEN_DRAWN_POINTS
        assert lead < reader.blur(frame)
    elif f"no other choice has a {better} μ" in caption:
        assert doubt > KNOWN - BETWEEN_DRAWN_POINTS
        assert mean_here == pytest.approx(means.min(), abs=1e-4)
    else:
        assert f"unsure there, yet μ is {better} than at any point tried" in caption
        assert doubt > KNOWN - BETWEEN_DRAWN_POINTS
        assert lead > -reader.blur(frame)


def check_the_arrow(reader, frame, caption):
    kappa = reader.strategy.kappa
    if "raised" in caption:
        kappa = float(re.search(r"κ is raised to (\d+(\.\d+)?)", caption)[1])
    x, head = frame.point("Next")
    shaft_x, shaft_y = frame.xy("κσ")
    sigma = np.interp(x, *sigma_of(frame))
    assert set(shaft_x) == {x}
    assert shaft_y[-1] == head
    assert shaft_y[0] == pytest.approx(frame.height("GP mean", x), abs=1e-4)
    assert reader.sign * (shaft_y[0] - head) == pytest.approx(kappa * sigma, abs=1e-3)


def check_the_beats(reader, step):
    film = reader.film
    points, _, band, _, _, evaluation, answer = [beat["caption"] for beat in film.beats(step)]
    assert len(film.frame(step, beat=0).evaluations()[0]) == stated("knows of f is", points)
    _, sigma = sigma_of(film.frame(step, beat=2))
    assert sigma.max() == pytest.approx(stated("grows to", band).expected, rel=0.03)
    check_the_new_point(film.frame(step, beat=5), evaluation)
    check_the_answer(reader, step, answer)
    if "budget of" not in film.captions[step + 1]:
        assert ("Yes" in answer) == ("converged" in film.captions[step + 1])


def check_the_new_point(frame, sentence):
    x, y = frame.point("New")
    assert x == frame.point("Next")[0]
    assert x == stated("x =", sentence)
    assert y == stated("gives", sentence)


def check_the_answer(reader, step, answer):
    frame = reader.film.frame(step, beat=6)
    if reader.noisy:
        assert "No. With noise" in answer
    elif "Yes" in answer:
        assert reader.promises_little(frame)
    elif "still goes" in answer:
        _, bound = frame.xy(reader.curve)
        gain = (reader.sign * (frame.height("Value to beat", 0) - bound)).max()
        assert gain == stated("best value, by", answer)
        assert ("below" if reader.sign > 0 else "above") in answer
        assert frame.height("Value to beat", 0) == frame.point("Best so far")[1]
    else:
        assert "knows little" in answer or "real gain" in answer
        if step + 1 < reader.film.last:  # or else no next choice is drawn
            choice, _ = reader.film.frame(step + 1).point("Next")
            doubt = doubt_at(frame, choice)
            if "knows little" in answer:
                assert doubt > KNOWN - BETWEEN_DRAWN_POINTS
            else:
                assert doubt < KNOWN + BETWEEN_DRAWN_POINTS


def check_the_result(reader):
    film = reader.film
    frame = film.frame(film.last)
    caption = film.captions[-1]
    x, y = frame.point("Best so far")
    _, values = frame.evaluations()
    assert reader.sign * y == (reader.sign * values).min()
    assert y == stated("Best", caption)
    assert x == stated("at x =", caption.partition("Best")[2])
    if caption.startswith("It has converged"):
        assert reader.promises_little(frame)

    star_xs, star_ys = frame.xy("True optimum")
    extreme = "true minimum" if reader.sign > 0 else "true maximum"
    assert star_ys[0] == stated(extreme, caption)
    assert star_xs[np.abs(star_xs - x).argmin()] == stated("x =", caption.partition(extreme)[2])

    true_value = stated("true value is", caption).expected if reader.noisy else y
    _, truth = frame.xy("True function")
    assert truth_near(frame, x).min() - 1e-3 <= true_value <= truth_near(frame, x).max() + 1e-3
    shortfall = reader.sign * (true_value - star_ys[0]) / np.ptp(truth)
    rounding = 0.001 if reader.noisy else 1e-5
    if "It found" in caption:
        assert shortfall <= 0.001 + rounding
        assert np.abs(star_xs - x).min() <= 0.3
    elif "It missed" in caption:
        assert shortfall > 0.01 - rounding
    elif "equals" in caption:
        assert shortfall <= rounding
    else:
        assert "close to" in caption
        assert shortfall <= 0.01 + rounding


def truth_near(frame, at):
    x, truth = frame.xy("True function")
    return truth[np.abs(x - at) < 0.011]


def is_on_the_scale(frame):
    return "Off the scale" not in frame.names


@settings(max_examples=150)
@given(BAYESIAN_QUERIES)
@example("")
@example("noise=20&kernel=rbf")
@example("noise=20")
@example("kernel=rbf&acquisition=ei")
@example("function=edge&goal=maximize&noise=50&seed=1&budget=8&kernel=matern12&kappa=0")
def test_bayesian_captions_say_what_is_drawn(query):
    reader = Reader(query)
    film = reader.film
    for step in range(FIRST_MODEL, film.last):
        frame = film.frame(step)
        caption = film.captions[step]
        check_the_motive(reader, frame, caption)
        check_the_beats(reader, step)
        if is_on_the_scale(frame):  # or else the marker may sit at the edge
            check_the_numbers(reader, frame, caption)
            check_the_extreme(reader, frame, caption)
            if reader.strategy.acquisition == "lcb":
                check_the_arrow(reader, frame, caption)
    check_the_result(reader)


def check_the_split(reader, frame, caption):
    _, values = frame.evaluations()
    _, good = frame.xy("Good")
    assert len(good) == stated("With", caption)
    assert len(values) - len(good) == stated("good and", caption)
    assert sorted(reader.sign * good) == sorted(reader.sign * values)[: len(good)]


def check_the_ratio(frame, caption):
    x, height = frame.point("Next")
    assert x == stated("x =", caption)
    assert height == stated("l/g", caption)
    assert height == pytest.approx(frame.height("l(x)", x) / frame.height("g(x)", x), rel=1e-4)
    assert height == pytest.approx(frame.height("Ratio l/g", x), rel=1e-4)
    _, candidates = frame.xy("Candidates")
    assert len(candidates) == stated(") of", caption)
    assert height == pytest.approx(candidates.max(), rel=1e-4)
    assert frame.trace("Next")["yaxis"] == frame.trace("Ratio l/g")["yaxis"]


@settings(max_examples=40)
@given(TPE_QUERIES)
@example("strategy=tpe")
def test_tpes_captions_say_what_is_drawn(query):
    reader = Reader(query)
    film = reader.film
    for step in range(FIRST_MODEL, film.last):
        frame = film.frame(step)
        check_the_split(reader, frame, film.captions[step])
        check_the_ratio(frame, film.captions[step])

        split, *_, evaluation = [beat["caption"] for beat in film.beats(step)]
        assert len(frame.evaluations()[0]) == stated("Of", split)
        assert len(film.frame(step, beat=0).xy("Good")[0]) == stated("points,", split)
        assert ("lowest" if reader.sign > 0 else "highest") in split
        check_the_new_point(film.frame(step, beat=4), evaluation)
    check_the_result(reader)


@settings(max_examples=40)
@given(queries_with(strategy=["grid", "random"]))
def test_a_point_is_kept_when_the_ring_moves_to_it(query):
    reader = Reader(query)
    film = reader.film
    for step in range(film.last):
        _, evaluation, decision = [beat["caption"] for beat in film.beats(step)]
        evaluated = film.frame(step, beat=1)
        check_the_new_point(evaluated, evaluation)
        ring = film.frame(step, beat=2).point("Best so far")
        assert ring[1] == stated("", decision)
        assert ("is kept" in decision) == (ring == evaluated.point("New"))
    check_the_result(reader)


@settings(max_examples=40)
@given(queries_with(strategy=["hill-climbing"], restarts=[0, 2], step_size=[0.2, 1]))
def test_the_climber_is_where_its_path_ends(query):
    reader = Reader(query)
    film = reader.film
    for step in range(1, film.last):
        decision = film.beats(step)[2]["caption"]
        before, _ = film.frame(step, beat=1).xy("Path")
        after, _ = film.frame(step, beat=2).xy("Path")
        assert after[-2] == stated("x =", decision)  # a gap follows each path
        assert ("stays" in decision) == (len(after) == len(before))
    check_the_result(reader)


@pytest.mark.parametrize("kernel", ["rbf", "matern52"])
@pytest.mark.parametrize("noise", [5, 20, 50])
def test_with_noise_it_never_explores_inside_a_dense_cluster(kernel, noise):
    inside = []
    for seed in range(6):
        film = shown(f"/?noise={noise}&kernel={kernel}&seed={seed}")
        for step in range(FIRST_MODEL, film.last):
            frame = film.frame(step)
            tried, _ = frame.evaluations()
            x, _ = frame.point("Next")
            if np.sum(np.abs(tried - x) <= 0.1) >= 4:
                inside.append(film.captions[step])
    assert inside
    assert [caption for caption in inside if "exploits" not in caption] == []


@pytest.mark.parametrize("acquisition", ["lcb", "ei", "pi"])
def test_with_noise_best_means_only_the_best_observed(acquisition):
    """The model's own yardstick is its mean at the points tried, which is another value."""
    film = shown(f"/?noise=20&acquisition={acquisition}")
    for step in range(FIRST_MODEL, film.last):
        assert film.frame(step).point("Best so far")[1] == stated("Best observed", film.notes[step])
        for beat in film.beats(step):
            assert "best" not in beat["caption"].lower()
