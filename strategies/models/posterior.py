"""What the GP believes about every candidate at one step. It is the evidence that figures draw."""

from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from objectives.space import FINE, Array
from objectives.wording import number
from strategies.history import History
from strategies.models.acquisition import Acquisition
from strategies.models.gp import GaussianProcess, Kernel
from strategies.models.gp_fitting import fit

CANDIDATES = FINE
KNOWN = 0.25  # the model knows a place well if σ there is under this share of the largest σ
STUCK_MARGIN = 0.003  # in standard deviations of the values so far

# These matrices are so small that more BLAS threads only burn time waiting for one another.
BLAS = ThreadpoolController().select(user_api="blas").select(num_threads=list(range(2, 1025)))


@dataclass(frozen=True)
class Posterior:
    gp: GaussianProcess
    candidates: Array  # units (m, d)
    mean: Array  # of the loss
    sigma: Array
    avoided: NDArray[np.bool_]  # candidates whose nearest evaluation failed
    best_loss: float
    acquisition: Acquisition
    scores: Array = field(init=False)  # lower is better

    def with_kappa(self, kappa: float) -> "Posterior":
        return replace(self, acquisition=self.acquisition._replace(kappa=kappa))

    def __post_init__(self) -> None:
        scores = self.acquisition.score(self.mean, self.sigma)
        scores[self.avoided] = np.inf
        object.__setattr__(self, "scores", scores)

    def knows_well(self, index: int) -> bool:
        return bool(self.sigma[index] < KNOWN * self.sigma.max(where=~self.avoided, initial=0))

    def is_stuck(self, index: int) -> bool:
        """Even an optimist expects next to nothing from this well-known place."""
        kappa = self.acquisition.kappa if self.acquisition.kind == "lcb" else 2
        gain = self.best_loss - (self.mean[index] - kappa * self.sigma[index])
        return bool(gain < STUCK_MARGIN * self.gp.scale) and self.knows_well(index)

    def explain(self, index: int, history: History) -> str:
        """Why the candidate at `index` comes next."""
        name, lcb = self.acquisition.label(history.sign), self.acquisition.kind == "lcb"
        extreme = "lowest" if name == "LCB" else "highest"
        mean, sigma, scores = self.mean[index], self.sigma[index], self.scores
        numbers = f"μ = {history.show(mean)}, σ = {number(sigma, digits=3)}"
        if not lcb:
            worth = self.acquisition.curve(self.mean, self.sigma)[index]
            numbers = f"{name} = {number(worth, digits=3)}, {numbers}"
        where = f"{history.where(self.candidates[index])} ({numbers})"
        if scores[index] > scores.min():
            return f"The {name}'s {extreme} point was already tried; the next {extreme} is {where}."
        away = "Away from the failures, the" if self.avoided.any() else "The"
        return f"{away} {name} is {extreme} at {where}."

    def motive(self, index: int) -> str:
        if self.knows_well(index):
            return "The model knows this area and expects a good value, so it exploits."
        if self.mean[index] <= self.best_loss:
            return "The model is unsure there, yet expects a value at least as good as the best."
        return "The model knows little there, so it explores."


def posterior(
    history: History, kernel: Kernel, length_scale: float | None, kind: str, kappa: float, xi: float
) -> Posterior:
    """Fit a GP to the evaluations that succeeded, and predict every candidate."""
    space, succeeded = history.space, np.isfinite(history.losses)
    X, candidates = space.features(history.units), draw_candidates(history)
    features, losses = space.features(candidates), history.losses[succeeded]
    with BLAS.limit(limits=1):
        gp = fit(X[succeeded], losses, kernel, history.noisy, length_scale)
        mean, sigma = gp.predict(features)
        # With noise the best observation is partly luck; the model's view of it is not.
        best = float((gp.predict(gp.X)[0] if history.noisy else losses).min())
    avoided = np.zeros(len(candidates), bool)
    if not succeeded.all():
        avoided = ~succeeded[((features[:, None] - X) ** 2).sum(axis=2).argmin(axis=1)]
        if all(map(history.tried, candidates[~avoided])):
            avoided[:] = False  # there is nowhere else to go
    acquisition = Acquisition(kind, kappa, best - xi * gp.scale)
    return Posterior(gp, candidates, mean, sigma, avoided, best, acquisition)


def draw_candidates(history: History) -> Array:
    """A line or a small space is covered whole. Otherwise: random points, 30% near the best."""
    space = history.space
    if len(space) == 1 or space.size <= CANDIDATES:
        return space.fine_grid
    rng, near = history.rng(len(history)), int(0.3 * CANDIDATES)
    units = rng.random((CANDIDATES, len(space)))
    spread = 10 ** rng.uniform(-2.7, -0.7, (near, 1))
    best = history.units[history.losses.argmin()]
    units[:near] = (best + spread * rng.standard_normal((near, len(space)))).clip(0, 1)
    return space.snap(units)
