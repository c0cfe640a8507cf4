"""Real models as objectives: a point is a specification, and its value a cross-validation score."""

from objectives.learning.cross_validation import CrossValidation
from objectives.learning.metrics import METRICS

__all__ = ["METRICS", "CrossValidation"]
