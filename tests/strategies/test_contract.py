"""What every strategy promises, on every kind of dimension."""

import math

import numpy as np
import pytest

from objectives import BlackBox, Categorical, Integer, Ordinal, Real, Space
from strategies import STRATEGIES, BayesianOptimization, Proposal, search, searching
from tests.strategies.examples import BOWL, xs

DIMENSIONS = {
    "real": [Real("a", -3, 7)],
    "log": [Real("a", 1e-4, 0.2, log=True)],
    "integer": [Integer("a", 2, 60)],
    "log-integer": [Integer("a", 1, 1000, log=True)],
    "ordinal": [Ordinal("a", [1, 2, 4, 8, None])],
    "categorical": [Categorical("a", ["gini", "entropy", (1, 2)])],
    "single": [Categorical("a", ["only"])],
    "mixed": [
        Real("a", 0, 1),
        Real("b", 0.01, 100, log=True),
        Integer("c", 1, 9),
        Ordinal("d", [16, 32, 64]),
        Categorical("e", ["relu", "tanh"]),
    ],
}
UNDER_CONTRACT = {name: kind() for name, kind in STRATEGIES.items()}
UNDER_CONTRACT["bayesian"] = BayesianOptimization(when_stuck="continue")
UNDER_CONTRACT["bayesian-stopping"] = BayesianOptimization(when_stuck="stop")


@pytest.fixture(params=list(UNDER_CONTRACT))
def strategy(request):
    return UNDER_CONTRACT[request.param]


@pytest.fixture(params=list(DIMENSIONS))
def space(request):
    return Space(DIMENSIONS[request.param])


def bumpy(space):
    return lambda point: float(np.sum(np.sin(7 * space.unit(point)) + space.unit(point)))


def watched(space):
    """An objective, and the list of the points that it is called with."""
    calls = []

    def function(point):
        calls.append(point)
        return bumpy(space)(point)

    return BlackBox(function, space), calls


def assert_belongs(value, dimension):
    if isinstance(dimension, Ordinal):
        assert value in dimension.values
    else:
        assert dimension.low <= value <= dimension.high
        assert type(value) is (int if isinstance(dimension, Integer) else float)


@pytest.mark.parametrize("budget", [1, 2, 25])
def test_points_are_in_bounds_distinct_and_within_budget(strategy, space, budget):
    objective, calls = watched(space)
    run = search(objective, strategy, budget, seed=3)
    assert calls == run.points
    assert 1 <= len(run) <= budget
    assert len({repr(point) for point in run.points}) == len(run)
    assert run.ending
    assert all(evaluation.reason for evaluation in run.evaluations)
    for point in run.points:
        for dimension in space:
            assert_belongs(point[dimension.name], dimension)


def test_the_same_seed_gives_the_same_search_and_noise(strategy, space):
    objective = BlackBox(bumpy(space), space, noise=0.1)
    first = search(objective, strategy, budget=15, seed=4)
    again = search(objective, strategy, budget=15, seed=4)
    other = search(objective, strategy, budget=15, seed=5)
    assert first.points == again.points
    assert first.values == again.values
    assert first.values != other.values


def test_maximizing_f_is_minimizing_minus_f(strategy, space):
    f = bumpy(space)
    up = search(BlackBox(f, space, "maximize"), strategy, budget=15)
    down = search(BlackBox(lambda point: -f(point), space), strategy, budget=15)
    assert up.points == down.points
    assert up.values == [f(point) for point in up.points]
    assert up.best.value == max(up.values) == -down.best.value


@pytest.mark.parametrize("goal", ["minimize", "maximize"])
@pytest.mark.parametrize("failure", [lambda: math.nan, lambda: -math.inf, lambda: 1 / 0])
def test_failures_are_marked_counted_and_never_best(strategy, space, goal, failure):
    def fails(point):
        return space.unit(point)[0] < 0.4

    def function(point):
        return failure() if fails(point) else bumpy(space)(point)

    run = search(BlackBox(function, space, goal), strategy, budget=20, seed=1)
    assert len(run) <= 20
    for evaluation in run.evaluations:
        assert math.isnan(evaluation.value) == bool(evaluation.failure) == fails(evaluation.point)
    if all(fails(point) for point in run.points):
        assert run.best is None
    else:
        assert not fails(run.best.point)


def test_when_everything_fails_there_is_no_best(strategy, space):
    with pytest.warns(UserWarning, match="Every evaluation failed"):
        run = search(BlackBox(lambda point: math.nan, space), strategy, budget=12)
    assert len(run) > 0
    assert run.best is None


def test_starting_points_come_first_and_are_not_repeated(strategy, space):
    given = space.point(np.full(len(space), 0.5))
    run = search(BlackBox(bumpy(space), space), strategy, budget=12, starting_points=[given])
    assert run.points[0] == given
    assert given not in run.points[1:]
    assert len(run) <= 12


def test_a_strategy_never_proposes_a_point_that_it_was_given(strategy):
    own_points = search(BOWL, strategy, budget=5).points
    run = search(BOWL, strategy, budget=5, starting_points=own_points[1:2])
    assert len(set(xs(run))) == len(run)


@pytest.mark.parametrize("kept", [1, 3, 8])
def test_pinning_what_happened_anyway_changes_nothing(strategy, kept):
    run = search(BOWL, strategy, budget=20, seed=2)
    pins = [Proposal(BOWL.space.unit(point), "Kept.") for point in run.points[:kept]]
    again = search(BOWL, strategy, budget=20, seed=2, starting_points=pins)
    assert xs(again) == pytest.approx(xs(run), abs=1e-7)


def test_a_search_can_be_watched_and_dropped(strategy):
    objective, calls = watched(Space(DIMENSIONS["real"]))
    runs = searching(objective, strategy)
    assert [len(next(runs)) for _ in range(3)] == [1, 2, 3]
    assert len(calls) == 3


def test_a_run_cannot_be_changed_through_what_it_hands_out(strategy):
    run = search(BOWL, strategy, budget=6)
    before = repr([run.points, run.values, run.best_indices, run.best.point, len(run.evidence)])

    run.points[0]["x"] = -1
    run.best.point["x"] = -1
    run.evaluations[0].point["x"] = -1
    for handed_out in (run.points, run.values, run.best_indices, run.evidence):
        handed_out.clear()
    with pytest.raises(AttributeError):
        run.best.value = -1
    with pytest.raises(AttributeError):
        run.evaluations = ()
    with pytest.raises(TypeError):
        run.evaluations[0] = run.evaluations[1]

    after = repr([run.points, run.values, run.best_indices, run.best.point, len(run.evidence)])
    assert after == before


def changeable_parts(thing, path):
    """The path to each writable array, list, set or dict that can be reached from `thing`."""
    if isinstance(thing, np.ndarray):
        if thing.flags.writeable:
            yield path
    elif isinstance(thing, list | set | dict):
        yield path
    elif isinstance(thing, Space):
        return  # the caller's own
    elif isinstance(thing, tuple):
        for index, part in enumerate(thing):
            yield from changeable_parts(part, f"{path}[{index}]")
    else:
        for name, part in getattr(thing, "__dict__", {}).items():
            yield from changeable_parts(part, f"{path}.{name}")


@pytest.mark.parametrize("noise", [0, 0.1])
def test_everything_in_the_evidence_is_read_only(strategy, space, noise):
    run = search(BlackBox(bumpy(space), space, noise=noise), strategy, budget=8)
    assert list(changeable_parts(run.evaluations, "evaluations")) == []
    assert list(changeable_parts(run.final_evidence, "final_evidence")) == []


@pytest.mark.parametrize(
    "arguments",
    [
        {"budget": 0},
        {"budget": 201},
        {"budget": 2.5},
        {"seed": -1},
        {"seed": "a"},
        {"starting_points": [{"x": 11}]},
        {"starting_points": [{"y": 1}]},
    ],
)
def test_bad_input_is_a_value_error(strategy, arguments):
    with pytest.raises(ValueError, match="must be|is a dict"):
        search(BOWL, strategy, **arguments)
