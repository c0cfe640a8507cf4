"""What Explore sends to the browser."""

import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given, settings

from objectives import FUNCTIONS, BlackBox
from strategies import STRATEGIES, search
from strategies.explain.evidence import Pick
from tests.films import address_of, queries, settings_of, shown
from tuning_lab.addresses import film_of
from tuning_lab.explore.film import run_of
from tuning_lab.explore.settings import ExploreSettings
from tuning_lab.links.links import read_link
from tuning_lab.narration.captions import captions
from tuning_lab.narration.notes import notes

MODELS = [
    ("", "LCB", np.nanmin),
    ("kappa=0&function=bowl", "LCB", np.nanmin),
    ("when_stuck=explore&function=decoy", "LCB", np.nanmin),
    ("formula=log(x-5)", "LCB", np.nanmin),
    ("noise=10&kernel=matern12", "LCB", np.nanmin),
    ("function=six-peaks", "UCB", np.nanmax),
    ("acquisition=ei&function=six-peaks", "EI", np.nanmax),
    ("acquisition=pi&function=forrester", "PI", np.nanmax),
]


@pytest.mark.parametrize(("query", "curve", "extreme"), MODELS)
def test_the_marker_is_the_optimum_of_the_drawn_curve_and_comes_next(query, curve, extreme):
    film = shown(f"/?{query}")
    run = run_of(settings_of(f"/?{query}"))
    xs = np.array([point["x"] for point in run.points])
    for step in range(5, len(run)):
        x, y = film.xy(step, curve)
        marker, height = film.xy(step, "Next")
        untried = np.abs(x[:, None] - xs[:step]).min(axis=1) > 1e-5
        assert marker == [xs[step]]
        assert y[np.abs(x - marker).argmin()] == extreme(y[untried])
        low, high = film.figure(step)["layout"]["yaxis"]["range"]
        if curve.endswith("CB"):
            assert height == pytest.approx(np.clip(extreme(y[untried]), low, high), abs=1e-5)
        # The drawn curve is a sample of the candidates; the claim holds for all of them.
        model = run.evidence[step]
        fresh = np.abs(10 * model.posterior.candidates - xs[:step]).min(axis=1) > 1e-5
        assert model.scores[round(xs[step] * 100)] == model.scores[fresh].min()
        assert ("already tried" in film.captions[step]) == (
            model.scores.min() < model.scores[fresh].min()
        )


def test_the_drawn_lcb_is_the_mean_less_kappa_sigma():
    film = shown("/?kappa=3")
    mean, upper, lcb = (film.xy(7, name)[1] for name in ("GP mean", "Uncertainty", "LCB"))
    assert lcb == pytest.approx(mean - 3 * (upper - mean) / 2, abs=1e-5)


def test_tpes_marker_is_its_best_candidate():
    film = shown("/?strategy=tpe")
    for step in range(5, 30):
        x, ratio = film.xy(step, "Candidates")
        assert film.xy(step, "Next")[0] == pytest.approx([x[ratio.argmax()]], abs=1e-5)


@pytest.mark.parametrize("key", STRATEGIES)
def test_a_step_uses_nothing_from_later_steps(key):
    function = FUNCTIONS["many-valleys"]
    strategy = STRATEGIES[key]()
    whole = search(function, strategy, 16)
    for step in range(len(whole)):
        values = iter([*whole.values[:step], *np.linspace(-900, 900, 16)])
        other = search(BlackBox(lambda point, v=values: next(v), function.space), strategy, 16)
        assert other.points[step] == whole.points[step]
        assert captions(other, "")[step] == captions(whole, "")[step]
        assert notes(other)[step] == notes(whole)[step]
        if isinstance(whole.evidence[step], Pick):
            assert (
                other.evidence[step].posterior.mean == whole.evidence[step].posterior.mean
            ).all()
            assert (
                other.evidence[step].posterior.sigma == whole.evidence[step].posterior.sigma
            ).all()


@pytest.mark.parametrize(
    "query",
    [
        *(f"strategy={key}" for key in STRATEGIES),
        "acquisition=ei&samples=2&hidden=on",
        "strategy=hill-climbing&basin=on&restarts=2",
        "formula=1/(x-5)&points=5y",
        "game=on&points=1y,2y,9y",
        "game=on&hidden=on",
    ],
)
def test_frames_are_valid_plotly_figures_with_the_same_traces(query):
    film = shown(f"/?{query}")
    figures = [
        go.Figure(film.figure(step, theme, size))
        for step, theme, size in [(0, 0, 0), (film.last // 2, 1, 1), (film.last, 0, 2)]
    ]
    assert len({tuple(trace.name for trace in figure.data) for figure in figures}) == 1


def test_the_next_point_can_be_hidden_for_a_guess():
    film = shown("/?guess=on")
    assert film.captions[5] == "Where will evaluation 6 be?" and not film.traces(5, "Next")
    assert film.captions[-1] == shown("/").captions[-1]


def test_axes_and_colors_stay_put():
    film = shown("/")
    assert film.figure(0)["layout"] == film.figure(30)["layout"]
    assert film.traces(8, "Evaluated")[0]["marker"] == film.traces(30, "Evaluated")[0]["marker"]


def test_the_last_step_sets_the_result_beside_the_truth():
    film = shown("/?function=six-peaks&strategy=hill-climbing&start=8.4&step_size=0.1")
    assert film.captions[-1] == (
        "No neighbor improves on x = 6.9 (value 0.402). Best found: 0.402 at x = 6.9. "
        "The true maximum is 1.589 at x = 4.08."
    )


def test_noise_tells_the_observed_value_from_the_true_one():
    best = run_of(settings_of("/?noise=10")).best
    caption = shown("/?noise=10").captions[-1].replace("−", "-")
    assert best.value < best.true_value
    assert (
        f"observed: {best.value:.4g}" in caption
        and f"true value is {best.true_value:.4g}" in caption
    )


@settings(max_examples=300)
@given(queries(ExploreSettings))
def test_any_link_gives_a_film_or_a_message_and_is_written_back_the_same(query):
    read = read_link(ExploreSettings, query).settings
    try:
        read.curve()
    except ValueError:
        assert read.function == "formula"
        return
    assert film_of(read).encode() == shown(address_of(read)).text
