"""What a setting accepts, and how it is read and written."""

import math

import pytest

from objectives import from_formula
from strategies import TPE, BayesianOptimization, HillClimbing
from strategies.settings import Choice, Number, Switch

SHARE = Number("Share", default=0.5, low=0, high=2, step=0.1)
COUNT = Number("Count", default=5, low=1, high=5000)
SWITCH = Switch("Switch", default=False)
KIND = Choice("Kind", default="a", options={"a": "A", "six-peaks": "Six peaks"})


@pytest.mark.parametrize(
    "build",
    [
        lambda: BayesianOptimization(kappa=-1),
        lambda: BayesianOptimization(kernel="x"),
        lambda: HillClimbing(step_size=0),
        lambda: TPE(gamma=math.nan),
        lambda: from_formula("x", goal="min"),
    ],
)
def test_a_bad_setting_says_what_is_allowed(build):
    with pytest.raises(ValueError, match="must be"):
        build()


@pytest.mark.parametrize("value", [0, 5001, 2.5, True, "3", None])
def test_a_whole_number_refuses_anything_else(value):
    with pytest.raises(ValueError, match="Count must be a whole number from 1 to 5,000"):
        COUNT.check(value)


@pytest.mark.parametrize(
    ("setting", "value"),
    [(SHARE, 0), (SHARE, 0.1 + 0.2), (SHARE, 2), (COUNT, 5000), (SWITCH, True), (SWITCH, False)],
)
def test_what_is_written_is_read_back(setting, value):
    assert setting.parse(setting.format(value)) == value


@pytest.mark.parametrize(
    ("setting", "typed", "value"),
    [(SHARE, "1,250", 1.25), (COUNT, "1,250", 1250), (KIND, " Six_Peaks", "six-peaks")],
)
def test_text_is_read_as_people_mean_it(setting, typed, value):
    assert setting.parse(typed) == value


@pytest.mark.parametrize(("acquisition", "used"), [("lcb", "kappa"), ("ei", "xi"), ("pi", "xi")])
def test_a_setting_applies_only_where_it_is_used(acquisition, used):
    settings = BayesianOptimization.settings()
    values = {"acquisition": acquisition}
    assert [name for name in ("kappa", "xi") if settings[name].applies(values)] == [used]
