"""The settings of Bayesian optimization, kept apart so that the algorithm fits on one screen."""

from strategies.models.kernels import KERNEL_NAMES
from strategies.settings import Choice, Number

KAPPA = Number(
    "κ (exploration)", 2.0, 0, 10, 0.1, needs=("acquisition", "lcb"),
    help="The weight of uncertainty in LCB = μ − κσ. At 0 the search follows the mean alone.",
)  # fmt: skip
WHEN_STUCK = Choice(
    "When stuck", "continue", {"continue": "Continue", "stop": "Stop", "explore": "Explore"},
    help="Stuck means that the best candidate is well known and promises next to nothing. "
    "Continue is the textbook; Stop ends the search; Explore (LCB only) raises κ for that step.",
)  # fmt: skip
ACQUISITION = Choice(
    "Acquisition", "lcb",
    {"lcb": "Confidence bound", "ei": "Expected improvement", "pi": "Probability of improvement"},
    help="How the mean and the uncertainty are combined to choose the next point.", fold="inside",
)  # fmt: skip
XI = Number(
    "ξ (margin)", 0.01, 0, 1, 0.01, needs=("acquisition", "ei", "pi"),
    help="Only gains beyond this count, in standard deviations of the values so far.",
)  # fmt: skip
KERNEL = Choice(
    "Kernel", "matern52", KERNEL_NAMES, fold="inside",
    help="How smooth the model takes the function to be: RBF most, Matérn 1/2 least.",
)  # fmt: skip
LENGTH_SCALE = Number(
    "Length scale", None, 0.05, 20, 0.1, "fitted", fold="inside",
    help="How far one evaluation's influence reaches. Leave it empty to fit it to the data.",
)  # fmt: skip
