"""A lesson's parts as HTML, the same in the app and in the static course."""

from pathlib import Path

from tuning_lab.lessons.lesson import Lesson
from tuning_lab.lessons.markup import answer_as_html, as_html

STYLE = Path(__file__).with_name("text.css").read_text("utf-8")
NO_PREDICTION = -1  # the explanation was shown before any answer was chosen


def question(lesson: Lesson) -> str:
    return f'<h1 class="lab-title">{answer_as_html(lesson.title)}</h1>{as_html(lesson.question)}'


def settled_answers(lesson: Lesson, prediction: int) -> str:
    """Once one has been chosen, or the explanation shown, they can no longer be pressed."""
    items = []
    for index, answer in enumerate(lesson.answers):
        if index == prediction:
            items.append(
                f'<li class="yours">{answer_as_html(answer)} <b>(your prediction)</b></li>'
            )
        else:
            items.append(f"<li>{answer_as_html(answer)}</li>")
    return f'<ul class="lab-answers">{"".join(items)}</ul>'


def verdict(lesson: Lesson, prediction: int) -> str:
    if not lesson.right:
        return ""
    answer = " / ".join(answer_as_html(lesson.answers[index]) for index in sorted(lesson.right))
    lead = "You were right" if prediction in lesson.right else "The answer"
    return f'<p role="status"><b>{lead}:</b> {answer}</p>'
