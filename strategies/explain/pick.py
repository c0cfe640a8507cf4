"""Why Bayesian optimization picks its next point, in words."""

from objectives.wording import number
from strategies.explain.evidence import Pick
from strategies.history import History

CONVERGED = "It has converged: no candidate promises a real gain."


def explain(pick: Pick, history: History) -> str:
    return f"{where_and_why(pick, history)} {motive(pick)}"


def explain_going_on(pick: Pick, history: History) -> str:
    going_on = "The search is stuck: it expects next to no gain, but continues."
    return f"{where_and_why(pick, history)} {going_on}"


def explain_looking_further(pick: Pick, history: History) -> str:
    raised = f"The search was stuck, so κ is raised to {pick.kappa:g}."
    return f"{where_and_why(pick, history)} {raised}"


def where_and_why(pick: Pick, history: History) -> str:
    name = pick.label(history.sign)
    extreme = "lowest" if name == "LCB" else "highest"
    place = f"{history.where(pick.unit)} ({numbers(pick, history)})"
    if pick.scores[pick.index] > pick.scores.min():
        return f"The {name}'s {extreme} point was already tried; the next {extreme} is {place}."
    if pick.posterior.avoided.any():
        return f"Away from the failures, the {name} is {extreme} at {place}."
    return f"The {name} is {extreme} at {place}."


def numbers(pick: Pick, history: History) -> str:
    belief = f"μ = {history.show(pick.mean)}, σ = {number(pick.sigma, digits=3)}"
    if pick.acquisition == "lcb":
        return belief
    worth = pick.as_read(pick.scores, history.sign)[pick.index]
    return f"{pick.label(history.sign)} = {number(worth, digits=3)}, {belief}"


def motive(pick: Pick) -> str:
    if pick.posterior.knows_well(pick.index):
        return "The model knows this area and expects a good value, so it exploits."
    if pick.mean <= pick.posterior.best_loss:
        return "The model is unsure there, yet expects a value at least as good as the best."
    return "The model knows little there, so it explores."
