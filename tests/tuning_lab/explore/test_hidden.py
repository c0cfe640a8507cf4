"""A hidden function gives nothing away."""

import pytest

from tests.films import shown


@pytest.mark.parametrize(
    "extra", ["", "&strategy=hill-climbing&start=1&step_size=1&basin=on&budget=3"]
)
def test_a_hidden_film_depends_on_the_evaluations_alone(extra):
    """Two functions that differ only where nobody looked must give the very same film."""
    query = f"hidden=on&budget=8{extra}&formula=sin(x)"
    plain = shown(f"/?{query}")
    with_well = shown(f"/?{query}-max(0,9-1e4|x-7.7775|)")
    assert plain.text == with_well.text
    assert "sin" not in plain.text.replace("closest", "")


def test_a_hidden_axis_knows_nothing_of_later_steps():
    short, long = (
        shown(f"/?hidden=on&function=decoy&when_stuck=continue&budget={n}") for n in (9, 40)
    )
    for step in range(9):
        assert short.figure(step)["layout"]["yaxis"] == long.figure(step)["layout"]["yaxis"]
