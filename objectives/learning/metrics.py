"""scikit-learn's metrics, each with its own direction and its natural sign."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from sklearn import metrics

NUMBERS, TWO_CLASSES, CLASSES = "a numeric target", "two classes", "classes"


@dataclass(frozen=True)
class Metric:
    name: str
    goal: str
    needs: str
    function: Callable[..., float]
    responses: tuple[str, ...] = ("predict",)  # it scores the first of these that the model has
    about: str = ""  # the "positive" or the "negative" class

    def fits(self, classes: int) -> bool:
        return {NUMBERS: not classes, TWO_CLASSES: classes == 2, CLASSES: classes > 1}[self.needs]

    def options(self, labels: list[Any], positive: Any) -> dict[str, Any]:
        if not self.about:
            return {}
        label = next(each for each in labels if (each == positive) == (self.about == "positive"))
        return {"pos_label": label, "zero_division": 0}

    def score(self, truth: Any, outputs: Mapping[str, Any], **options: Any) -> float:
        response = next((name for name in self.responses if name in outputs), None)
        if response is None:
            raise ValueError(f"{self.name} needs a model with {' or '.join(self.responses)}.")
        output = outputs[response]
        if response == "predict_proba" and output.shape[1] == 2:
            output = output[:, 1]
        return float(self.function(truth, output, **options))


METRICS = {
    "rmse": Metric("RMSE", "minimize", NUMBERS, metrics.root_mean_squared_error),
    "mse": Metric("MSE", "minimize", NUMBERS, metrics.mean_squared_error),
    "r2": Metric("R²", "maximize", NUMBERS, metrics.r2_score),
    "mape": Metric("MAPE", "minimize", NUMBERS, metrics.mean_absolute_percentage_error),
    "accuracy": Metric("Accuracy", "maximize", CLASSES, metrics.accuracy_score),
    "sensitivity": Metric(
        "Sensitivity", "maximize", TWO_CLASSES, metrics.recall_score, about="positive"
    ),
    "specificity": Metric(
        "Specificity", "maximize", TWO_CLASSES, metrics.recall_score, about="negative"
    ),
    "precision": Metric(
        "Precision", "maximize", TWO_CLASSES, metrics.precision_score, about="positive"
    ),
    "f1": Metric("F1", "maximize", TWO_CLASSES, metrics.f1_score, about="positive"),
    "kappa": Metric("Cohen's kappa", "maximize", CLASSES, metrics.cohen_kappa_score),
    "auc": Metric(
        "AUC",
        "maximize",
        TWO_CLASSES,
        metrics.roc_auc_score,
        ("decision_function", "predict_proba"),
    ),
    "log-loss": Metric("Log loss", "minimize", CLASSES, metrics.log_loss, ("predict_proba",)),
}


def metrics_for(classes: int) -> list[str]:
    return [key for key, metric in METRICS.items() if metric.fits(classes)]
