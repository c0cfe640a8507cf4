"""What is known of a function: its optima and its poles."""

import pickle

import pytest
from scipy.optimize import minimize_scalar

from objectives import FUNCTIONS, SURFACES, from_formula, mystery


@pytest.mark.parametrize("goal", ["minimize", "maximize"])
@pytest.mark.parametrize("name", [*FUNCTIONS, 0, 1])
def test_optima_agree_with_scipy(name, goal):
    function = (FUNCTIONS.get(name) or mystery(name)).with_goal(goal)

    def loss(x):
        return function.sign * function.formula({"x": x})

    options = {"method": "bounded", "options": {"xatol": 1e-12}}
    local = [
        minimize_scalar(loss, bounds=(i / 10, (i + 1) / 10), **options).fun for i in range(100)
    ]
    best = min(*local, *(loss(i / 10) for i in range(101)))
    assert function.sign * function.optimum.value == pytest.approx(best, abs=1e-6)
    assert loss(function.optimum.point["x"]) == pytest.approx(best, abs=1e-4)


def test_published_optima():
    peak = FUNCTIONS["six-peaks"].optimum
    assert (round(peak.value, 3), round(peak.point["x"], 2)) == (1.589, 4.08)
    assert FUNCTIONS["forrester"].optimum.value == pytest.approx(-6.02074, abs=1e-5)
    assert FUNCTIONS["gramacy-lee"].optimum.value == pytest.approx(-0.869011135)
    assert SURFACES["branin"].optimum.value == pytest.approx(0.397887, abs=1e-6)
    assert [len(SURFACES[name].landscape.optima) for name in ("branin", "himmelblau")] == [3, 4]


@pytest.mark.parametrize("text", ["1/(x - 5)", "log(x - 5)", "tan(x)", "ln|x - pi|", "-1/x"])
def test_a_pole_is_not_called_an_optimum(text):
    assert from_formula(text).optimum is None


def test_a_function_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(FUNCTIONS["kink"])) == FUNCTIONS["kink"]
