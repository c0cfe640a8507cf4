"""Counting the fits that a test causes."""

import pytest

from objectives.learning import fitting
from objectives.learning.identity import lineage
from objectives.learning.memory import MEMORY


@pytest.fixture
def fits(monkeypatch):
    """Every fit that is really made, from an empty memory."""
    made = []
    fit = fitting.fit
    MEMORY.clear()

    def counted(task):
        made.extend((lineage(task.model).family, size, task.fold.key) for size in task.sizes)
        return fit(task)

    monkeypatch.setattr(fitting, "fit", counted)
    return made
