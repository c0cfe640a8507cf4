"""A short scikit-learn script that reproduces a specification's scores."""

import inspect
import math
from typing import Any

from sklearn.pipeline import Pipeline

from objectives.learning.study import HELD_OUT, Study
from objectives.space import Point


class Source:
    """Writes objects as the Python that would make them, and collects the imports needed."""

    def __init__(self) -> None:
        self.imports: dict[str, set[str]] = {}

    def name(self, module: str, name: str) -> str:
        self.imports.setdefault(module.split("._")[0], set()).add(name)
        return name

    def call(self, function: Any, *given: str, **options: Any) -> str:
        arguments = [*given, *(f"{name}={self(value)}" for name, value in options.items())]
        line = f"{self(function)}({', '.join(arguments)})"
        return line if len(line) < 80 else self.lines(self(function), arguments)

    def lines(self, function: str, arguments: list[str]) -> str:
        body = "".join(f"\n{argument}," for argument in arguments).replace("\n", "\n    ")
        return f"{function}({body}\n)"

    def __call__(self, thing: Any) -> str:
        if isinstance(thing, Pipeline):
            steps = [self(step) for _, step in thing.steps]
            return self.lines(self.name("sklearn.pipeline", "make_pipeline"), steps)
        if callable(thing):
            return self.name(getattr(thing, "__module__", "numpy"), thing.__name__)
        if hasattr(thing, "get_params"):
            # By their text, because to scikit-learn 1 (a count) is not 1.0 (a share).
            defaults = inspect.signature(type(thing)).parameters
            own = thing.get_params(deep=False).items()
            changed = {k: v for k, v in own if repr(v) != repr(defaults[k].default)}
            return self.call(type(thing), **changed)
        return 'float("inf")' if thing == math.inf else repr(thing)


def script(study: Study, point: Point) -> str:
    objective, source, data = study.objective(), Source(), study.dataset
    metric, splitter = objective.metric, objective.splitter
    responses = {} if metric.responses == ("predict",) else {"response_method": metric.responses}
    scoring = [source(metric.function)]
    scoring += [f"{name}={value!r}" for name, value in (responses | objective.options).items()]
    for name in ("train_test_split", "cross_val_score"):
        source.name("sklearn.model_selection", name)
    body = f"""
X, y = {source.call(data.loader, return_X_y=True, **data.options)}
X_train, X_test, y_train, y_test = train_test_split(
    X, y, test_size={HELD_OUT}, {"stratify=y, " * bool(data.shape.classes)}random_state={study.seed}
)
model = {source(objective.model(point))}
folds = {source.call(type(splitter), str(study.folds), shuffle=True, random_state=study.seed)}
scorer = {source.name("sklearn.metrics", "make_scorer")}({", ".join(scoring)})

scores = cross_val_score(model, X_train, y_train, cv=folds, scoring=scorer)
print("Cross-validation {metric.name}:", scores.mean())
print("Hold-out {metric.name}:", scorer(model.fit(X_train, y_train), X_test, y_test))
"""
    imports = sorted(source.imports.items())
    return "".join(f"from {m} import {', '.join(sorted(names))}\n" for m, names in imports) + body
