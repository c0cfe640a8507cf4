"""The studies that the Tune page makes."""

from tests.films import settings_of
from tuning_lab.tune.plan import Plan


def study_of(query):
    return Plan.of(settings_of(f"/tune?{query}")).study


def searched_rows(study):
    """All of X and y, and the numbers of the rows that are not held out."""
    return study.dataset.data.X, study.dataset.data.y, study.hold_out.train
