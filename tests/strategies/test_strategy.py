"""The registry of strategies: an id belongs to one of them."""

import pytest

from strategies import STRATEGIES, Strategy

SHIPPED = {key: STRATEGIES[key] for key in ("grid", "random", "hill-climbing", "bayesian", "tpe")}


@pytest.fixture(autouse=True)
def restored_registry():
    before = dict(STRATEGIES)
    yield
    STRATEGIES.clear()
    STRATEGIES.update(before)


def define(strategy_id, module="__main__", name="Mine", base=Strategy):
    """What a class statement in that module does. A notebook's module is `__main__`."""
    return type(name, (base,), {"id": strategy_id, "__module__": module})


def assert_refused(message, strategy_id, **where):
    before = list(STRATEGIES.items())
    with pytest.raises(ValueError, match=message):
        define(strategy_id, **where)
    assert list(STRATEGIES.items()) == before


def test_a_class_with_an_id_joins_the_end_of_the_menu():
    mine = define("mine")
    assert list(STRATEGIES.items())[-1] == ("mine", mine)
    assert list(STRATEGIES)[:5] == list(SHIPPED)
    assert mine.name == "Mine"


def test_a_subclass_with_no_id_of_its_own_replaces_nothing():
    before = dict(STRATEGIES)
    type("Variant", (SHIPPED["random"],), {})
    assert before == STRATEGIES


@pytest.mark.parametrize("taken", SHIPPED)
def test_a_shipped_id_is_refused(taken):
    owner = SHIPPED[taken]
    assert_refused(owner.name, taken)
    assert_refused(owner.name, taken, base=owner)
    assert_refused(owner.name, taken, name=owner.__name__)


def test_an_id_that_a_link_would_read_as_a_shipped_one_is_refused():
    assert_refused("Hill climbing", "Hill_Climbing")


@pytest.mark.parametrize("reserved", ["", " ", "all", "All"])
def test_a_reserved_id_is_refused(reserved):
    assert_refused("reserved", reserved)


@pytest.mark.parametrize("module", ["__main__", "strategies.other"])
def test_another_modules_id_is_refused(module):
    define("mine", module="strategies.mine")
    assert_refused("belongs to Mine", "mine", module=module, name="Other")


def test_a_copy_of_a_file_does_not_replace_the_original():
    define("mine", module="strategies.mine")
    assert_refused("belongs to Mine", "mine", module="strategies.mine_copy")


@pytest.mark.parametrize("name", ["Mine", "Renamed"])
def test_a_notebook_cell_may_define_its_own_class_again(name):
    define("mine")
    again = define("mine", name=name)
    assert STRATEGIES["mine"] is again


@pytest.mark.parametrize("program", ["__main__", "__mp_main__"])
def test_a_file_on_the_menu_may_also_be_run_as_a_program(program):
    define("mine", module="strategies.mine")
    again = define("mine", module=program)
    assert STRATEGIES["mine"] is again
