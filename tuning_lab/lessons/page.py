"""Lessons: a question, a prediction, a live view and the explanation."""

import re
from html import escape
from importlib import import_module
from typing import Any

import streamlit as st

from strategies.settings import Number, Setting, Text
from tuning_lab.lessons import lesson as lessons
from tuning_lab.lessons.lesson import MARKDOWN, Lesson, View
from tuning_lab.links.links import Links
from tuning_lab.player.cache import encoded
from tuning_lab.server import network
from tuning_lab.widgets import shared
from tuning_lab.widgets.controls import Controls, notice
from tuning_lab.widgets.player import play

SETTINGS: dict[str, Setting] = {"lesson": Text("Lesson", ""), "view": Number("View", 1, 1, 6)}
LINKS = Links("lessons", SETTINGS, lambda values: SETTINGS)


def page() -> None:
    controls, library = Controls(LINKS, "lessons"), lessons.library()
    keys = list(library.lessons)
    if controls["lesson"].lower() not in keys:
        if controls["lesson"]:
            controls.notices.append("The link's “lesson” names none here, so the first is shown.")
        controls.set(lesson=keys[0], view=1)
    key = controls["lesson"].lower()
    lesson, position = library.lessons[key], keys.index(key)
    controls.set(view=min(controls["view"], len(lesson.views)))
    view = lesson.views[controls["view"] - 1]

    def go_to(key: str, number: int = 1) -> None:
        controls.set(lesson=key, view=number)
        st.session_state.pop(f"jump/{LINKS.path}", None)  # so that the view's own step is used

    text, picture = st.container(key="lesson").columns([3, 7], gap="medium")
    with text, st.container(key="lesson-text"):
        for problem in [*controls.notices, *library.problems][:8]:
            notice(problem)
        with st.container(horizontal=True, gap="xsmall"):
            titles = {k: f"{i}. {library.lessons[k].title}" for i, k in enumerate(keys, start=1)}
            st.selectbox(
                "Lesson", keys, position, titles.__getitem__, label_visibility="collapsed",
                filter_mode=None, **controls.bound("lesson", go_to),
            )  # fmt: skip
            following = keys[position + 1 : position + 2]
            st.button("Next lesson", on_click=go_to, args=following, disabled=not following)
        guess = ask(key, lesson)
        with st.container(key="explanation"):
            explain(key, lesson, guess)
    with picture:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.segmented_control(
                "View", range(1, len(lesson.views) + 1), default=controls["view"], required=True,
                format_func=lambda number: plain(lesson.views[number - 1].label),
                label_visibility="collapsed",
                **controls.bound("view", lambda number: go_to(key, number), key),
            )  # fmt: skip
            link = f"{network.base_path()}/{view.page}?{view.query}"
            st.link_button("Open with all its controls", link, type="tertiary")
        try:
            show(controls, view)
        except ValueError as error:
            notice(f"This view in “{library.files[key]}” cannot be shown. {error}")


def plain(text: str) -> str:
    """Streamlit reads labels as Markdown, images included. Escaped, they stay text."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)


def ask(key: str, lesson: Lesson) -> int | None:
    st.html(
        f'<div class="lab-lesson"><h1 class="lab-title">{escape(lesson.title)}</h1>'
        f"{MARKDOWN.render(lesson.question)}</div>"
    )
    made = st.session_state.setdefault("predictions", {})
    options = range(len(lesson.answers))
    guess = made[key] = st.radio(
        "**Your prediction**", options, made.get(key) if made.get(key) in options else None,
        lambda i: plain(lesson.answers[i]), key=f"prediction-{key}",
    )  # fmt: skip
    return guess


def explain(key: str, lesson: Lesson, guess: int | None) -> None:
    if st.toggle("Show the explanation", key=f"explained-{key}"):
        verdict = ""
        if lesson.right:
            answer = escape(" / ".join(lesson.answers[i] for i in sorted(lesson.right)))
            lead = "You were right" if guess in lesson.right else "The answer"
            verdict = f'<p role="status"><b>{lead}:</b> {answer}</p>'
        st.html(f'<div class="lab-lesson">{verdict}{MARKDOWN.render(lesson.explanation)}</div>')


def show(controls: Controls, view: View) -> None:
    modules = {"": "explore.film", "compare": "comparison.film", "tune": "tune.settings"}
    source: Any = import_module(f"tuning_lab.{modules.get(view.page, 'two_dimensions.film')}")
    values, step, problems = source.LINKS.read(view.settings)
    if problems:
        raise ValueError(problems[0].replace("gave way to its default", "is wrong"))
    if f"jump/{LINKS.path}" not in st.session_state:
        controls.jump(step)
    if view.page == "tune":
        from tuning_lab.tune import running

        plan = source.plan(values)
        plan.check()
        plan.study.objective()  # each of these may refuse, which must name this lesson's file
        running.show(controls, values, "lesson", lambda plan: None, at_once=True)
        return
    if view.page == "compare":
        shared.with_progress((done for done, _ in source.batches(values)), "Running the seeds")
    play(encoded(source.LINKS, source.film, values), controls, controls.values)
