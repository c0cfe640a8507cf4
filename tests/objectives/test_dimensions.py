"""A dimension is refused when it is made, or else works with every strategy."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from objectives import BlackBox, Categorical, Integer, Ordinal, Real
from strategies import STRATEGIES, search


@pytest.mark.parametrize(
    ("kind", "arguments", "cause"),
    [
        (Integer, (100, 500, 100), "log=True or log=False, not 100"),
        (Real, (1, 1000, "uniform"), "log=True or log=False"),
        (Real, (1e-320, 1e4, True), "at least 1e-100"),
        (Real, (0, 1e-320), "clearly above"),
        (Integer, (0, 10**18), "within"),
        (Categorical, ("rbf",), "must be a list"),
        (Ordinal, ({"a", "b"},), "must be a list"),
        (Ordinal, (5,), "must be a list"),
        (Categorical, (range(5000),), "may have 200"),
    ],
)
def test_a_slip_is_refused(kind, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        kind("a", *arguments)


BOUNDS = (
    st.floats() | st.integers() | st.sampled_from([np.float32(0.1), np.int8(99), Fraction(1, 3)])
)
VALUES = st.sampled_from(
    [1, 1.0, True, 0, None, "1", float("nan"), (1, 2), [1, 2], {"a": 1}, np.ones(2), abs, "<b>"]
)
ARGUMENTS = st.one_of(
    st.tuples(st.sampled_from([Real, Integer]), BOUNDS, BOUNDS, st.booleans()),
    st.tuples(st.sampled_from([Ordinal, Categorical]), st.lists(VALUES, max_size=6)),
)


@settings(max_examples=200)
@given(ARGUMENTS, st.booleans())
def test_whatever_is_accepted_can_be_searched(arguments, with_another):
    kind, *rest = arguments
    try:
        dimension = kind("a", *rest)
    except ValueError:
        return
    space = [dimension, Integer("b", 1, 3)] if with_another else [dimension]
    objective = BlackBox(lambda point: (objective.space.unit(point)[0] - 0.3) ** 2, space)
    for strategy in STRATEGIES.values():
        run = search(objective, strategy(), budget=8)
        assert not any(each.failure for each in run.evaluations)
        assert len({repr(point) for point in run.points}) == len(run)
