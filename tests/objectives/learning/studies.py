"""The studies that the Tune page makes."""

from tests.films import settings_of
from tuning_lab.tune.plan import Plan


def study_of(query):
    return Plan.of(settings_of(f"/tune?{query}")).study
