"""Counting the fits that a test causes."""

import pytest

from objectives.learning import fitting
from objectives.learning.identity import lineage


@pytest.fixture
def fits(monkeypatch):
    """Every fit that is really made, from an empty memory."""
    made = []
    fit = fitting.fit
    fitting.MEMORY.clear()

    def counted(model, sizes, fold):
        made.extend((lineage(model).family, size, fold.key) for size in sizes)
        return fit(model, sizes, fold)

    monkeypatch.setattr(fitting, "fit", counted)
    return made
