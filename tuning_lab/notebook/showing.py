"""Any run, in the chart that suits its objective."""

from objectives import KnownFunction
from strategies import Run
from tuning_lab.explore.film import film_of_run
from tuning_lab.explore.settings import ExploreSettings
from tuning_lab.narration.notes import notes
from tuning_lab.notebook.output import Output
from tuning_lab.player.film import Film
from tuning_lab.tune.runs_film import figure_of, run_captions, table_of
from tuning_lab.two_dimensions.film import one_strategy


def show(run: Run) -> Output:
    """Plays as the last line of a notebook's cell. `.save("run.html")` writes it to a file."""
    if not isinstance(run, Run):
        raise ValueError("show takes a run: show(search(objective, strategy)).")
    objective = run.objective
    if isinstance(objective, KnownFunction) and objective.space.is_a_line:
        return Output(film_of_run(objective, run, ExploreSettings()))
    if isinstance(objective, KnownFunction) and objective.space.names == ["x", "y"]:
        return Output(one_strategy(objective, run))
    return Output(film_without_a_formula(run))


def film_without_a_formula(run: Run) -> Film:
    value_name = run.objective.value_name
    return Film(
        title=f"{run.strategy.name}: {run.objective.goal} {value_name}",
        figure=figure_of([run], value_name),
        captions=run_captions(run, assessment=""),
        table=table_of([run], value_name),
        notes=notes(run),
    )
