"""A short scikit-learn script that reproduces a specification's scores."""

from objectives.learning.cross_validation import CrossValidation
from objectives.learning.source import SourceWriter
from objectives.learning.study import HELD_OUT, Study
from objectives.space import Point

TEMPLATE = """\
{imports}
X, y = {data}
X_train, X_test, y_train, y_test = train_test_split(
    X, y, {split_options}
)
model = {model}
folds = {folds}
scorer = make_scorer({scorer_arguments})

scores = cross_val_score(model, X_train, y_train, cv=folds, scoring=scorer)
print("Cross-validation {metric}:", scores.mean())
print("Hold-out {metric}:", scorer(model.fit(X_train, y_train), X_test, y_test))
"""
TEMPLATE_IMPORTS = (
    ("sklearn.metrics", "make_scorer"),
    ("sklearn.model_selection", "cross_val_score"),
    ("sklearn.model_selection", "train_test_split"),
)


def script(study: Study, point: Point) -> str:
    objective = study.objective()
    writer = SourceWriter()
    for module, name in TEMPLATE_IMPORTS:
        writer.imported(module, name)

    data = writer.call(study.dataset.loader, return_X_y=True, **study.dataset.options)
    model = writer.expression(objective.model(point))
    splitter = type(objective.splitter)
    folds = writer.call(splitter, study.folds, shuffle=True, random_state=study.seed)
    scoring = scorer_arguments(objective, writer)
    return TEMPLATE.format(
        imports=writer.imports(),
        data=data,
        split_options=split_options(study),
        model=model,
        folds=folds,
        scorer_arguments=scoring,
        metric=objective.metric.name,
    )


def split_options(study: Study) -> str:
    options = [f"test_size={HELD_OUT}"]
    if study.dataset.shape.has_classes:
        options.append("stratify=y")
    options.append(f"random_state={study.seed}")
    return ", ".join(options)


def scorer_arguments(objective: CrossValidation, writer: SourceWriter) -> str:
    metric = objective.metric
    arguments = [writer.expression(metric.function)]
    if metric.responses != ("predict",):  # which is what a scorer uses anyway
        arguments.append(f"response_method={metric.responses!r}")
    for name, value in objective.options.items():
        arguments.append(f"{name}={value!r}")
    return ", ".join(arguments)
