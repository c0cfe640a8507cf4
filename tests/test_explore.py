"""What Explore sends to the browser."""

import csv
import io
from urllib.parse import parse_qsl

import numpy as np
import plotly.graph_objects as go
import pytest
from hypothesis import given, settings

from objectives import FUNCTIONS, BlackBox
from strategies import STRATEGIES, search
from tests.films import queries, shown, values_of
from tuning_lab.explore import film as explore
from tuning_lab.explore import pins
from tuning_lab.narration import narration
from tuning_lab.player.film import Table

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
    film, run = shown(explore, query), explore.run_of(values_of(explore, query))
    xs = np.array([point["x"] for point in run.points])
    for step in range(5, len(run)):
        (x, y), (marker, height) = film.xy(step, curve), film.xy(step, "Next")
        untried = np.abs(x[:, None] - xs[:step]).min(axis=1) > 1e-5
        assert marker == [xs[step]]
        assert y[np.abs(x - marker).argmin()] == extreme(y[untried])
        low, high = film.figure(step)["layout"]["yaxis"]["range"]
        if curve.endswith("CB"):
            assert height == pytest.approx(np.clip(extreme(y[untried]), low, high), abs=1e-5)
        # The drawn curve is a sample of the candidates; the claim holds for all of them.
        model = run.evidence[step]
        fresh = np.abs(10 * model.candidates - xs[:step]).min(axis=1) > 1e-5
        assert model.scores[round(xs[step] * 100)] == model.scores[fresh].min()
        assert ("already tried" in film.captions[step]) == (
            model.scores.min() < model.scores[fresh].min()
        )


def test_the_drawn_lcb_is_the_mean_less_kappa_sigma():
    film = shown(explore, "kappa=3")
    mean, upper, lcb = (film.xy(7, name)[1] for name in ("GP mean", "Uncertainty", "LCB"))
    assert lcb == pytest.approx(mean - 3 * (upper - mean) / 2, abs=1e-5)


def test_tpes_marker_is_its_best_candidate():
    film = shown(explore, "strategy=tpe")
    for step in range(5, 30):
        x, ratio = film.xy(step, "Candidates")
        assert film.xy(step, "Next")[0] == pytest.approx([x[ratio.argmax()]], abs=1e-5)


@pytest.mark.parametrize("key", STRATEGIES)
def test_a_step_uses_nothing_from_later_steps(key):
    function, strategy = FUNCTIONS["many-valleys"], STRATEGIES[key]()
    whole = search(function, strategy, 16)
    for step in range(len(whole)):
        values = iter([*whole.values[:step], *np.linspace(-900, 900, 16)])
        other = search(BlackBox(lambda point, v=values: next(v), function.space), strategy, 16)
        assert other.points[step] == whole.points[step]
        assert narration.captions(other, "")[step] == narration.captions(whole, "")[step]
        assert narration.notes(other)[step] == narration.notes(whole)[step]
        if hasattr(whole.evidence[step], "sigma"):
            assert (other.evidence[step].mean == whole.evidence[step].mean).all()
            assert (other.evidence[step].sigma == whole.evidence[step].sigma).all()


@pytest.mark.parametrize(
    "query",
    [*(f"strategy={key}" for key in STRATEGIES), "acquisition=ei&samples=2&hidden=on",
     "strategy=hill-climbing&basin=on&restarts=2", "formula=1/(x-5)&points=5y",
     "game=on&points=1y,2y,9y", "game=on&hidden=on"],
)  # fmt: skip
def test_frames_are_valid_plotly_figures_with_the_same_traces(query):
    film = shown(explore, query)
    figures = [
        go.Figure(film.figure(step, theme, size))
        for step, theme, size in [(0, 0, 0), (film.last // 2, 1, 1), (film.last, 0, 2)]
    ]
    assert len({tuple(trace.name for trace in figure.data) for figure in figures}) == 1


def test_the_next_point_can_be_hidden_for_a_guess():
    film = shown(explore, "guess=on")
    assert film.captions[5] == "Where will evaluation 6 be?" and not film.traces(5, "Next")
    assert film.captions[-1] == shown(explore).captions[-1]


def test_axes_and_colors_stay_put():
    film = shown(explore)
    assert film.figure(0)["layout"] == film.figure(30)["layout"]
    assert film.traces(8, "Evaluated")[0]["marker"] == film.traces(30, "Evaluated")[0]["marker"]


def test_the_last_step_sets_the_result_beside_the_truth():
    film = shown(explore, "function=six-peaks&strategy=hill-climbing&start=8.4&step_size=0.1")
    assert film.captions[-1] == (
        "No neighbor improves on x = 6.9 (value 0.402). Best found: 0.402 at x = 6.9. "
        "The true maximum is 1.589 at x = 4.08."
    )


def test_noise_tells_the_observed_value_from_the_true_one():
    best = explore.run_of(values_of(explore, "noise=10")).best
    caption = shown(explore, "noise=10").captions[-1].replace("−", "-")
    assert best.value < best.true_value
    assert (
        f"observed: {best.value:.4g}" in caption
        and f"true value is {best.true_value:.4g}" in caption
    )


@pytest.mark.parametrize(
    "extra", ["", "&strategy=hill-climbing&start=1&step_size=1&basin=on&budget=3"]
)
def test_a_hidden_film_depends_on_the_evaluations_alone(extra):
    """Two functions that differ only where nobody looked must give the very same film."""
    query = f"hidden=on&budget=8{extra}&formula=sin(x)"
    plain, with_well = shown(explore, query), shown(explore, query + "-max(0,9-1e4|x-7.7775|)")
    assert plain.text == with_well.text
    assert "sin" not in plain.text.replace("closest", "")


def test_a_hidden_axis_knows_nothing_of_later_steps():
    short, long = (shown(explore, f"hidden=on&function=decoy&budget={n}") for n in (9, 40))
    for step in range(9):
        assert short.figure(step)["layout"]["yaxis"] == long.figure(step)["layout"]["yaxis"]


def test_a_hidden_link_names_nothing_and_restores_everything():
    values = values_of(explore, "formula=sin(x)%2Bx/7&hidden=on&points=1.5w,2y&choose=on")
    link = explore.LINKS.write(values)
    assert not any(word in link for word in ("formula", "function", "sin"))
    assert values_of(explore, link) == values
    secrets = [
        dict(parse_qsl(explore.LINKS.write(values | {"function": name})))["secret"]
        for name in FUNCTIONS
    ]
    assert len(set(map(len, secrets))) == 1
    assert "damaged" in explore.LINKS.read({"secret": secrets[0][:-8]}).notices[0]


def test_a_bad_value_falls_back_with_a_notice_that_names_it():
    reading = explore.LINKS.read(
        {"kappa": "lots", "budget": "201", "seed": "7", "step": "-1", "k": ""}
    )
    assert (reading.values["kappa"], reading.values["budget"], reading.values["seed"]) == (2, 30, 7)
    assert [notice.split("“")[1].split("”")[0] for notice in reading.notices] == [
        "kappa", "budget", "step", "k",
    ]  # fmt: skip


def test_links_as_people_type_them():
    typed = values_of(explore, "function=Six_Peaks&kappa=%202,5&budget=20.0&hidden=True&seed=1,000")
    assert typed == values_of(explore, "function=six-peaks&kappa=2.5&budget=20&hidden=on&seed=1000")
    assert typed["goal"] == "maximize"


def test_choosing_a_point_pins_the_past_and_lets_the_strategy_go_on():
    values = values_of(explore, "")
    before = explore.run_of(values)
    after = explore.run_of(values | {"points": pins.with_choice(before, 7, " x = 2,5 ")})
    assert after.points[:8] == [*before.points[:7], {"x": 2.5}] and len(after) == 30
    assert [e.role for e in after.evaluations[4:9]] == ["warm-up", "", "", "yours", ""]
    assert len(after.evidence[7].gp.X) == 7
    for step, typed, cause in [(30, "1", "spent"), (9, "2.5", "been tried"), (3, "11", "0 to 10")]:
        with pytest.raises(ValueError, match=cause):
            pins.with_choice(after, step, typed)


def test_kept_points_stay_while_kappa_changes():
    values = values_of(explore, "")
    values["points"] = pins.kept(explore.run_of(values), 9)
    greedy, bold = (explore.run_of(values | {"kappa": kappa}) for kappa in (0, 8))
    assert greedy.points[:9] == bold.points[:9] and greedy.points[9] != bold.points[9]


def test_the_game_gives_all_four_strategies_your_budget():
    film = shown(explore, "game=on&function=bowl&points=1y,6.3y,9y")
    assert film.last == 3 and "best first: You 0;" in film.captions[-1]
    assert all(STRATEGIES[key].name in film.captions[-1] for key in list(STRATEGIES)[:4])


def test_the_csv_has_exact_values_and_no_live_formulas():
    rows = list(csv.DictReader(io.StringIO(shown(explore).film["table"]["csv"])))
    assert [float(row["value"]) for row in rows] == explore.run_of(values_of(explore, "")).values
    risky = Table("", ["=a"], [["=1+1"], [" @b"], ["-c"], [-1.5]], [], [])
    assert risky.csv().split("\r\n")[:5] == ["'=a", "'=1+1", "' @b", "'-c", "-1.5"]


@settings(max_examples=300)
@given(queries(explore))
def test_any_link_gives_a_film_or_a_message_and_is_written_back_the_same(query):
    values = explore.LINKS.read(query).values
    try:
        explore.common.curve_of(values)
    except ValueError:
        assert values["function"] == "formula"
        return
    again = values_of(explore, explore.LINKS.write(values))
    assert explore.film(values).encode() == explore.film(again).encode()
