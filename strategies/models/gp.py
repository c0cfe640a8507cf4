"""Gaussian process regression, after Rasmussen and Williams (R&W), Algorithm 2.1.

n, m, d   the numbers of evaluations, of points to predict, and of input columns
X  (n, d) inputs, scaled to [0, 1]
z  (n,)   values, standardized
K  (n, n) kernel correlations between the inputs, plus `noise` on the diagonal
L  (n, n) the Cholesky factor of K
s²        the signal variance: the prior covariance is s² K
"""

from collections.abc import Callable

import numpy as np
from scipy.linalg import blas

from objectives.space import Array

Kernel = Callable[[Array], Array]
JITTER = 1e-10  # the least noise: it keeps K invertible when two inputs coincide


def standardize(values: Array) -> tuple[Array, float, float]:
    """z, mean and scale. Values that are equal up to rounding give z = 0."""
    mean = float(values.sum()) / len(values)
    centered = values - mean
    size = float(np.abs(centered).max())
    if size <= 1e-14 * abs(mean) or size < 1e-200:
        return np.zeros_like(values), mean, 1.0
    centered /= size  # so that tiny values survive squaring
    deviation = (float(centered @ centered) / len(values)) ** 0.5
    return centered / deviation, mean, size * deviation


class GaussianProcess:
    def __init__(
        self, X: Array, values: Array, kernel: Kernel, length_scales: Array, noise: float = JITTER
    ) -> None:
        self.X, self.kernel, self.length_scales, self.noise = X, kernel, length_scales, noise
        z, self.offset, self.scale = standardize(values)
        K = self.correlation(X, X)
        K.flat[:: len(X) + 1] += noise
        self.L = np.linalg.cholesky(K)  # line 2
        self.whitened = blas.dtrsv(self.L, z, lower=1)  # L⁻¹z
        # The most likely s² is zᵀK⁻¹z / n. Flat data say nothing about it, so then it is 1.
        self.signal_variance = float(self.whitened @ self.whitened) / len(X) or 1.0

    def correlation(self, A: Array, B: Array) -> Array:
        A, B = A / self.length_scales, B / self.length_scales
        if A.shape[1] == 1:
            return self.kernel(np.abs(A - B.T))
        squares = np.zeros((len(A), len(B)))
        for a, b in zip(A.T, B.T, strict=True):
            squares += (a[:, None] - b) ** 2
        return self.kernel(np.sqrt(squares))

    def project(self, points: Array) -> Array:
        """v = L⁻¹k* for each point, as rows (line 5)."""
        k = self.correlation(self.X, points).T
        return np.asarray(blas.dtrsm(1, self.L, k, side=1, lower=1, trans_a=1, overwrite_b=1))

    def predict(self, points: Array) -> tuple[Array, Array]:
        """The posterior mean μ and standard deviation σ of the function, noise excluded."""
        v = self.project(points)
        mean = v @ self.whitened  # line 4
        variance = self.signal_variance * np.maximum(1 - np.einsum("ij,ij->i", v, v), 0)  # line 6
        return self.offset + self.scale * mean, self.scale * np.sqrt(variance)

    def sample(self, points: Array, normals: Array) -> Array:
        """Posterior functions (m, k), one for each column of standard normals (R&W A.2)."""
        v = self.project(points)
        covariance = self.correlation(points, points) - v @ v.T + 10 * JITTER * np.eye(len(points))
        draws = self.signal_variance**0.5 * np.linalg.cholesky(covariance) @ normals
        return np.asarray(self.offset + self.scale * ((v @ self.whitened)[:, None] + draws))
