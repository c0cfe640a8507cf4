"""The one search loop. It owns the budget, the noise, the user's own points and the record."""

from collections import deque
from collections.abc import Iterator, Sequence

from objectives.objective import Objective
from objectives.space import Point
from objectives.wording import count
from strategies.history import History
from strategies.run import Evaluation, Run
from strategies.settings import Number
from strategies.strategy import Proposal, Proposals, Stop, Strategy

BUDGET = Number("Budget", 30, 1, 200, help="The most evaluations that the search may spend.")
SEED = Number("Seed", 0, 0, 2**32 - 1, help="The same seed always gives the same search.")
NOISE_STREAM = 1000  # strategies use streams up to the budget


def search(
    objective: Objective,
    strategy: Strategy,
    budget: int = BUDGET.default,
    seed: int = SEED.default,
    starting_points: Sequence[Point | Proposal] = (),
) -> Run:
    """Run a search to its end. Starting points are evaluated first, out of the same budget."""
    return deque(searching(objective, strategy, budget, seed, starting_points), maxlen=1).pop()


def searching(
    objective: Objective,
    strategy: Strategy,
    budget: int = BUDGET.default,
    seed: int = SEED.default,
    starting_points: Sequence[Point | Proposal] = (),
) -> Iterator[Run]:
    """Yield the run so far after each evaluation, and once more with its ending."""
    if not (isinstance(objective, Objective) and isinstance(strategy, Strategy)):
        raise ValueError('Call it as search(FUNCTIONS["bowl"], GridSearch()), brackets included.')
    budget, seed, space = BUDGET.check(budget), SEED.check(seed), objective.space
    if len(starting_points) > budget:
        raise ValueError(f"{len(starting_points)} starting points exceed the budget of {budget}.")
    given = [p if isinstance(p, Proposal) else yours(objective, p) for p in starting_points]
    history, record = History(objective, budget, seed), list[Evaluation]()
    noise = objective.noise * history.rng(NOISE_STREAM).standard_normal(budget)

    def evaluate(batch: list[Proposal]) -> Iterator[Run]:
        points = [space.point(proposal.unit) for proposal in batch]
        for proposal, point, outcome in zip(batch, points, objective.evaluate(points), strict=True):
            value = outcome.value if outcome.failure else outcome.value + float(noise[len(record)])
            _, reason, evidence, role = proposal
            record.append(Evaluation(point, value, *outcome, reason, role, evidence))
            history.record(space.unit(point), value)
            yield Run(objective, strategy, budget, seed, tuple(record))

    for proposal in given:
        # The strategy has no say here, but what it makes of the data so far is still shown.
        opinion = ask(strategy.propose(history), history)
        evidence = (opinion if isinstance(opinion, Stop) else opinion[0]).evidence
        yield from evaluate([proposal._replace(evidence=evidence)])
        if proposal.role == "yours":
            history.chosen_by_user = proposal.unit

    proposals = strategy.propose(history)
    while not isinstance(answer := ask(proposals, history), Stop):
        allowed = answer[: history.remaining]
        yield from evaluate(allowed)
        if len(allowed) < len(answer):
            spent = f"The budget of {count(budget, 'evaluation')} is spent."
            answer = Stop(spent, answer[len(allowed)].evidence)
            break
    yield Run(objective, strategy, budget, seed, tuple(record), *answer)


def ask(proposals: Proposals, history: History) -> list[Proposal] | Stop:
    """The strategy's next proposals, or why there are none."""
    if history.exhausted:
        return Stop(f"The space is exhausted: all {history.space.size:,.0f} points were tried.")
    try:
        while not (answer := next(proposals)):
            pass
    except StopIteration as stop:
        return stop.value or Stop("The strategy has nothing more to try.")
    return [answer] if isinstance(answer, Proposal) else answer


def yours(objective: Objective, point: Point) -> Proposal:
    unit = objective.space.unit(point)
    return Proposal(unit, f"You chose {objective.space.show(point)}.", role="yours")
