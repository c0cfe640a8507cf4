"""Lessons: a question, a prediction, a live view and the explanation."""

import re
from dataclasses import dataclass, field, replace
from html import escape
from pathlib import Path

import streamlit as st

from tuning_lab.explore.settings import POINTS, ExploreSettings
from tuning_lab.lessons.lesson import MARKDOWN, Lesson, View
from tuning_lab.lessons.library import SHIPPED, Library, library
from tuning_lab.lessons.settings import LessonSettings, read_view
from tuning_lab.player.action import Action
from tuning_lab.widgets.address import keep_address
from tuning_lab.widgets.controls import Controls, catch_up
from tuning_lab.widgets.notice import notice
from tuning_lab.widgets.player import Offer, play
from tuning_lab.widgets.session import remembered
from tuning_lab.widgets.waiting import show_film

MOST_NOTICES = 8
PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~])")


@dataclass
class Memory:
    predictions: dict[str, int | None] = field(default_factory=dict)  # by the lesson's id


def page() -> None:
    controls = Controls(LessonSettings, scope="lessons")
    found = library()
    key, number = settle_on_a_view(controls, found)
    lesson = found.lessons[key]

    text, picture = st.container(key="lesson").columns([3, 7], gap="medium")
    with text, st.container(key="lesson-text"):
        for problem in [*controls.notices, *found.problems][:MOST_NOTICES]:
            notice(problem)
        pick_lesson(controls, found, key)
        prediction = ask(key, lesson)
        with st.container(key="explanation"):
            explain(key, lesson, prediction)
    with picture:
        pick_view(controls, key, lesson)
        show(controls, lesson.views[number - 1], found.files[key])


def settle_on_a_view(controls: Controls[LessonSettings], found: Library) -> tuple[str, int]:
    """The lesson's id and the view's number, or the nearest that there are."""
    asked = controls.settings
    key = asked.lesson.lower()
    if key in found.lessons:
        number = min(asked.view, len(found.lessons[key].views))
    else:
        if key:
            controls.notices.append("The link's “lesson” names none here, so the first is shown.")
        key = next(iter(found.lessons))
        number = 1
    controls.adopt(replace(asked, lesson=key, view=number))
    return key, number


def go_to(controls: Controls[LessonSettings], key: str, number: int = 1) -> None:
    controls.adopt(LessonSettings(key, number))
    controls.forget_jump()  # so that the view's own step is used


def pick_lesson(controls: Controls[LessonSettings], found: Library, key: str) -> None:
    keys = list(found.lessons)
    position = keys.index(key)
    binding = controls.binding("lesson", lambda chosen: go_to(controls, chosen))
    with st.container(horizontal=True, gap="xsmall"):
        st.selectbox(
            "Lesson",
            keys,
            index=position,
            format_func=lambda each: f"{keys.index(each) + 1}. {found.lessons[each].title}",
            label_visibility="collapsed",
            filter_mode=None,
            **binding,
        )
        catch_up(binding, key)
        st.button(
            "Next lesson",
            on_click=lambda: go_to(controls, keys[position + 1]),
            disabled=key == keys[-1],
        )


def pick_view(controls: Controls[LessonSettings], key: str, lesson: Lesson) -> None:
    number = controls.settings.view
    view = lesson.views[number - 1]
    binding = controls.binding("view", lambda chosen: go_to(controls, key, chosen), part=key)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.segmented_control(
            "View",
            range(1, len(lesson.views) + 1),
            default=number,
            required=True,
            format_func=lambda each: plain(lesson.views[each - 1].label),
            label_visibility="collapsed",
            **binding,
        )
        catch_up(binding, number)
        link = f"./{view.page}?{view.query}"
        st.link_button("Open with all its controls", link, type="tertiary")


def plain(text: str) -> str:
    """Streamlit reads labels as Markdown, images included. Escaped, they stay text."""
    return PUNCTUATION.sub(r"\\\1", text)


def ask(key: str, lesson: Lesson) -> int | None:
    st.html(
        f'<div class="lab-lesson"><h1 class="lab-title">{escape(lesson.title)}</h1>'
        f"{MARKDOWN.render(lesson.question)}</div>"
    )
    predictions = remembered(Memory).predictions
    options = range(len(lesson.answers))
    earlier = predictions.get(key)
    predictions[key] = st.radio(
        "**Your prediction**",
        options,
        index=earlier if earlier in options else None,  # an edit may have removed that answer
        format_func=lambda index: plain(lesson.answers[index]),
        key=f"prediction-{key}",
    )
    return predictions[key]


def explain(key: str, lesson: Lesson, prediction: int | None) -> None:
    if not st.toggle("Show the explanation", key=f"explained-{key}"):
        return
    verdict = ""
    if lesson.right:
        answer = " / ".join(lesson.answers[index] for index in sorted(lesson.right))
        lead = "You were right" if prediction in lesson.right else "The answer"
        verdict = f'<p role="status"><b>{lead}:</b> {escape(answer)}</p>'
    st.html(f'<div class="lab-lesson">{verdict}{MARKDOWN.render(lesson.explanation)}</div>')


def show(controls: Controls[LessonSettings], view: View, file: Path) -> None:
    shipped = file.parent == SHIPPED

    def refuse(cause: str) -> None:
        notice(f"This view in “{file.name}” cannot be shown. {cause}")

    def play_it(film: str) -> None:
        play(film, controls, controls.settings, Offer(buttons=[], act=note_the_game))

    def note_the_game(action: Action) -> None:
        if action.kind == "revealed":
            points = POINTS.parse(action.text)
            controls.adopt(replace(controls.settings, points=points, revealed=True))

    try:
        reading = read_view(view)
        if controls.jump is None:
            controls.open_at(reading.place)
        if view.page == "tune":
            from tuning_lab.tune.running import show_in_a_lesson  # which loads scikit-learn

            show_in_a_lesson(controls, view.query, shipped)
            return
    except ValueError as error:
        refuse(str(error))
        keep_address(controls.settings, key="refused")
        return

    settings = reading.settings
    played = controls.settings
    if isinstance(settings, ExploreSettings) and settings.game and played.points:
        settings = replace(settings, points=played.points, hidden=not played.revealed)
    show_film(settings, play_it, address=controls.settings, for_a_lesson=shipped, refuse=refuse)
