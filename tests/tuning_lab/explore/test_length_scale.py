"""The panel that shows how the length scale was chosen."""

import numpy as np
import pytest

from strategies.models.priors import ONE_LENGTH_SCALE
from tests.films import settings_of, shown
from tests.strategies.models.oracle import log_likelihood, log_prior
from tests.tuning_lab.explore.reading import stated
from tuning_lab.explore.film import run_of


def share_of_the_peak(logarithms):
    return np.exp(logarithms - np.max(logarithms))


@pytest.mark.parametrize(
    "query", ["", "function=six-peaks&kernel=matern12", "noise=20&kernel=rbf&budget=12"]
)
def test_the_curves_are_the_likelihood_the_prior_and_their_product(query):
    settings = settings_of(f"/?{query}")
    film = shown(f"/?fitting=on&{query}")
    run = run_of(settings)
    for step in range(5, film.last + 1):
        frame = film.frame(step)
        x, values = frame.evaluations()
        scales, _ = frame.xy("Their product")
        noise = run.evidence[step].posterior.gp.noise
        likelihood = [
            log_likelihood(x[:, None], values, [scale], noise, run.strategy.kernel)
            for scale in scales
        ]
        prior = log_prior(ONE_LENGTH_SCALE, scales / 10)
        expected = {"Likelihood": likelihood, "Prior": prior, "Their product": likelihood + prior}
        for name, logarithms in expected.items():
            assert frame.xy(name)[1] == pytest.approx(share_of_the_peak(logarithms), abs=1e-4)


@pytest.mark.parametrize(
    "query",
    [
        "",
        "function=bowl",
        "function=gramacy-lee&kernel=rbf",
        "noise=20",
        "noise=5&budget=55",
        "formula=ln(x-5)",
        "warmup=1",
    ],
)
def test_the_choice_is_the_peak_of_the_product(query):
    film = shown(f"/?fitting=on&{query}")
    for step in range(5, film.last + 1):
        frame = film.frame(step)
        scales, product = frame.xy("Their product")
        (chosen, _), _ = frame.xy("Chosen")
        assert chosen == pytest.approx(scales[product.argmax()])
        assert chosen == stated("", frame.trace("Chosen")["text"][-1])
        assert chosen == stated("length scale", film.notes[step])


def test_flat_values_leave_the_choice_to_the_prior():
    frame = shown("/?fitting=on&formula=1").frame(5)
    assert set(frame.xy("Likelihood")[1]) == {1}
    assert frame.xy("Their product")[1] == pytest.approx(frame.xy("Prior")[1])
    assert frame.xy("Chosen")[0] == pytest.approx(10 * ONE_LENGTH_SCALE.median)


@pytest.mark.parametrize("scale", [0.05, 3, 20])
def test_a_length_scale_set_by_hand_is_marked_in_view(scale):
    frame = shown(f"/?fitting=on&length_scale={scale}").frame(5)
    x, _ = frame.xy("Chosen")
    low, high = frame.layout[frame.trace("Chosen")["xaxis"].replace("x", "xaxis")]["range"]
    assert x == pytest.approx([scale, scale])
    assert low < np.log10(scale) < high


@pytest.mark.parametrize("query", ["", "fitting=on&strategy=tpe", "fitting=on&budget=3"])
def test_there_is_no_panel_unless_it_is_asked_for_and_there_is_a_gp(query):
    assert not shown(f"/?{query}").traces(0, "Likelihood")
