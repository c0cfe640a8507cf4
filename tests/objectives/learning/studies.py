"""The studies that the Tune page makes."""

from tests.films import values_of
from tuning_lab.tune import settings as tune


def study_of(query):
    return tune.plan(values_of(tune, query)).study
