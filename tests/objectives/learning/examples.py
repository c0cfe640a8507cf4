"""Data and spaces that several tests share."""

from sklearn.datasets import load_breast_cancer, load_diabetes

from objectives import Integer, Real

DIABETES = load_diabetes(return_X_y=True, scaled=False)
CANCER = load_breast_cancer(return_X_y=True)
ALPHA = [Real("alpha", 0.01, 100, log=True)]
DEPTH = [Integer("max_depth", 1, 6)]
