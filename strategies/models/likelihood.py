"""How badly each of several GPs explains the values: the marginal likelihood (R&W eq. 2.30).

A search spends most of its time here, so this is the one file that is written for speed. A test
holds it to the plain version, which is

    K = kernel(distances / length_scale) + noise · I
    c = 1ᵀ K⁻¹ z / 1ᵀ K⁻¹ 1
    misfit = n · log((z − c)ᵀ K⁻¹ (z − c)) + log |K|

That is −2 log likelihood at the most likely level and signal variance, less a constant. The
symbols are those of gp.py, and t is the number of GPs on trial.
"""

import numpy as np

from objectives.space import Array
from strategies.models.kernels import Kernel

CORNER = 1e30 * np.eye(2)  # any that keeps the bordered matrix positive definite will do


class Likelihood:
    def __init__(self, X: Array, z: Array, kernel: Kernel) -> None:
        self.n = len(z)
        self.border = np.zeros((2, self.n + 2))
        self.border[0, : self.n] = 1
        self.border[1, : self.n] = z
        self.border[:, self.n :] = CORNER
        self.kernel = kernel
        # The differences between inputs are the same in every trial, so they are found once.
        differences = X.T[:, :, None] - X.T[:, None, :]  # (d, n, n)
        self.squares = (differences**2).reshape(X.shape[1], -1)  # (d, n²)

    def misfit_of_scales(self, length_scales: Array, noise: float) -> Array:
        """One misfit for each row of length scales (t, d)."""
        return self.misfit(self.correlations(length_scales), noise)

    def misfit_of_noises(self, length_scales: Array, noises: Array) -> Array:
        """One misfit for each of the noises (t,)."""
        correlations = self.correlations(length_scales[None])
        return self.misfit(correlations.repeat(len(noises), axis=0), noises[:, None])

    def correlations(self, length_scales: Array) -> Array:
        """All the kernel matrices at once (t, n, n)."""
        if len(self.squares) == 1:
            r = np.sqrt(self.squares) / length_scales
        else:
            r = np.sqrt(length_scales**-2 @ self.squares)
        return self.kernel(r).reshape(-1, self.n, self.n)

    def misfit(self, correlations: Array, noise: Array | float) -> Array:
        """Factoring K with 1 and z as extra rows leaves L⁻¹1 and L⁻¹z in those rows.

        So one batched Cholesky factorization gives every term, for all the trials.
        """
        trials, n, _ = correlations.shape
        bordered = np.empty((trials, n + 2, n + 2))  # only its lower triangle is read
        bordered[:, :n, :n] = correlations
        bordered[:, n:] = self.border
        diagonals = bordered.reshape(trials, -1)[:, :: n + 3]
        diagonals += noise

        L = np.linalg.cholesky(bordered)
        ones = L[:, n, :n]
        z = L[:, n + 1, :n]
        residuals = z - ones * (np.vecdot(ones, z) / np.vecdot(ones, ones))[:, None]
        log_determinant = 2 * np.log(L.diagonal(axis1=1, axis2=2)[:, :n]).sum(axis=1)
        return np.asarray(n * np.log(np.vecdot(residuals, residuals)) + log_determinant)
