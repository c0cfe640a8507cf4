from dataclasses import dataclass

from strategies import bayesian_settings as settings
from strategies.history import History
from strategies.models.kernels import KERNELS
from strategies.models.posterior import posterior
from strategies.models.warm_up import WARMUP, warm_up
from strategies.settings import RULER
from strategies.strategy import Proposal, Proposals, Stop, Strategy

LARGEST_KAPPA = 64


@dataclass(frozen=True)
class BayesianOptimization(Strategy):
    """Fit a Gaussian process (GP) to the results so far, and go where it is most hopeful.

    The GP gives every candidate a mean μ and an uncertainty σ. The lower confidence bound,
    LCB = μ − κσ, is low where the mean is good (exploiting) or little is known (exploring).
    """

    id = "bayesian"
    name = "Bayesian optimization"

    kappa: float = settings.KAPPA.field()
    xi: float = settings.XI.field()
    when_stuck: str = settings.WHEN_STUCK.field()
    warmup: int = WARMUP.field()
    acquisition: str = settings.ACQUISITION.field()
    kernel: str = settings.KERNEL.field()
    length_scale: float | None = settings.LENGTH_SCALE.field()

    def propose(self, history: History) -> Proposals:
        yield from warm_up(history, self.warmup)
        kernel, scale = KERNELS[self.kernel], self.length_scale and self.length_scale / RULER
        while True:
            model = posterior(history, kernel, scale, self.acquisition, self.kappa, self.xi)
            best = history.best_untried(model.candidates, model.scores)
            motive = model.motive(best)
            if model.is_stuck(best):
                if self.when_stuck == "stop":
                    return Stop("It has converged: no candidate promises a real gain.", model)
                motive = "The search is stuck: it expects next to no gain, but continues."
                if self.when_stuck == "explore" and self.acquisition == "lcb":
                    while model.knows_well(best) and model.acquisition.kappa < LARGEST_KAPPA:
                        model = model.with_kappa(2 * max(model.acquisition.kappa, 1))
                        best = history.best_untried(model.candidates, model.scores)
                    motive = f"The search was stuck, so κ is raised to {model.acquisition.kappa:g}."
            yield Proposal(
                model.candidates[best], f"{model.explain(best, history)} {motive}", model
            )
