"""Under the chart: the best specification, its scores, and a script that reproduces them."""

from html import escape

import streamlit as st

from objectives.learning.script import script
from tuning_lab.tune.report import Report
from tuning_lab.tune.wording import result_row, verdict

HEADER = ["Model", "Cross-validation", "Over the folds", "Hold-out"]


def show_result(report: Report) -> None:
    point = report.winner
    if point is None:
        return
    study = report.plan.study
    st.html(
        '<div class="lab-result"><h2>The best specification</h2>'
        f"<p>{escape(study.space.show(point))}</p>{scores(report)}</div>"
    )
    source = script(study, point)
    with st.expander("A scikit-learn script that reproduces it"):
        st.code(source)
    st.download_button("Download the script", source, "winner.py", on_click="ignore")


def scores(report: Report) -> str:
    if report.tuned is None or report.untuned is None:
        return "<p>The search ended before its winner got a hold-out score. Run goes on.</p>"
    rows = [
        html_row("th", HEADER),
        html_row("td", result_row("Tuned", report.tuned)),
        html_row("td", result_row("Untuned", report.untuned)),
    ]
    held_out = len(report.plan.study.hold_out().test)
    caution = (
        f"The search never saw these {held_out} rows. So few give a noisy score, "
        "but an unbiased one. The best cross-validation score tends to be optimistic: it was "
        "picked for being the best."
    )
    return (
        '<div class="lab-scores" role="region" aria-label="Scores" tabindex="0">'
        f"<table>{''.join(rows)}</table></div>"
        f"<p>{escape(verdict(report))} {caution}</p>"
    )


def html_row(tag: str, texts: list[str]) -> str:
    cells = "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
    return f"<tr>{cells}</tr>"
