"""What Two dimensions sends to the browser."""

import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given, settings

from objectives import SURFACES
from strategies import BayesianOptimization, search
from tests.films import queries, shown
from tuning_lab.addresses import film_of
from tuning_lab.links.links import address_of, read_link
from tuning_lab.two_dimensions.settings import MapSettings


def test_nine_grid_points_try_three_values_and_nine_random_ones_try_nine():
    film = shown("/two-dimensions?view=grid-and-random")
    assert "Grid search has tried 3 values of x in 9" in film.captions[-1]
    assert "Random search has tried 9 values of x in 9" in film.captions[-1]
    data = film.figure(9)["data"]
    ticks = [t["x"] for t in data if t.get("marker", {}).get("symbol") == "line-ns-open"]
    assert [len(set(x)) for x in ticks] == [3, 9]


def test_the_gp_learns_which_axis_matters():
    run = search(SURFACES["one-axis"], BayesianOptimization())
    along_x, along_y = run.final_evidence.posterior.gp.length_scales
    assert along_y > 5 * along_x
    assert f"{10 * along_x:.3g} along x" in shown("/two-dimensions?function=one-axis").notes[-1]


def test_the_maps_are_the_models_and_lie_the_right_way_round():
    run = search(SURFACES["branin"], BayesianOptimization())
    data = shown("/two-dimensions").figure(12)["data"]
    truth, _, sigma, _ = (t for t in data if t["type"] in ("contour", "heatmap"))
    row, column = np.unravel_index(truth["z"].argmax(), truth["z"].shape)
    assert SURFACES["branin"].formula({"x": truth["x"][column], "y": truth["y"][row]}) < 0.45
    expected = run.evidence[12].posterior.gp.predict(np.array([[i / 40, 0.25] for i in range(41)]))[
        1
    ]
    assert np.corrcoef(sigma["z"][10], expected)[0, 1] > 0.999


@pytest.mark.parametrize(
    ("key", "minimum", "places"),
    [("branin", 0.397887, 3), ("himmelblau", 0, 4), ("curved-valley", 0, 1), ("one-axis", -1, 1)],
)
def test_the_surfaces_have_their_known_minima(key, minimum, places):
    assert SURFACES[key].optimum.value == pytest.approx(minimum, abs=1e-6)
    assert len(SURFACES[key].landscape.optima) == places


@pytest.mark.parametrize(
    "query",
    ["acquisition=ei", "strategy=tpe", "strategy=hill-climbing", "view=grid-and-random&each=12"],
)
def test_maps_are_valid_plotly_figures(query):
    film = shown(f"/two-dimensions?{query}")
    first = go.Figure(film.figure(0, theme=0, size=0))
    last = go.Figure(film.figure(film.last, theme=1, size=2))
    assert len(first.data) == len(last.data) > 1


@settings(max_examples=60)
@given(queries(MapSettings))
def test_any_link_to_two_dimensions_gives_a_film_and_is_written_back_the_same(query):
    read = read_link(MapSettings, query).settings
    assert film_of(read).encode() == shown(address_of(read)).text
