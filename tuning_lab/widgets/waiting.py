"""Getting a film, and waiting for it if it is heavy work."""

from collections.abc import Callable
from html import escape

import streamlit as st

from tuning_lab.films import at_hand, film_job
from tuning_lab.links.links import address_of
from tuning_lab.links.record import Settings
from tuning_lab.widgets.address import keep_address
from tuning_lab.widgets.controls import nothing
from tuning_lab.widgets.notice import notice
from tuning_lab.widgets.session import give_way, presence
from tuning_lab.work.jobs import Job
from tuning_lab.work.queue import QUEUE

PATIENCE = 0.25  # seconds before the page says that it is waiting
REFRESH = 0.5
# It comes and goes with the message. A `:has` rule for that would slow down every step.
DIMMING = "<style>.player :is(.picture, .words) { opacity: 0.3; }</style>"


def show_film(
    settings: Settings,
    play: Callable[[str], None],
    *,
    address: Settings,
    then: Callable[[], None] = nothing,
    for_a_lesson: bool = False,
    refuse: Callable[[str], None] = notice,
) -> bool:
    """Returns whether there is a film, rather than a refusal.

    `then` draws the rest of the page: after a film that is at hand, but before any wait.
    While the script waits, Streamlit leaves the earlier film where it is, and it is dimmed.
    """
    waiting = st.container(key="waiting")
    status = waiting.empty()
    stage = st.container()
    drawn = False
    film = None
    try:
        film = at_hand(settings)
        if film is None:
            then()
            drawn = True
            with waiting:
                keep_address(address, key="while-waiting")
            film = awaited(settings, status.html, for_a_lesson)
    except ValueError as error:
        with stage:
            refuse(str(error))
            keep_address(address, key="refused")
    else:
        with stage:
            play(film)
    status.empty()
    if not drawn:
        then()
    return film is not None


def awaited(settings: Settings, say: Callable[[str], object], for_a_lesson: bool) -> str:
    """Raises ValueError if the work is refused, or fails."""
    this_wait = object()
    job = QUEUE.request(
        address_of(settings), lambda: film_job(settings), this_wait, presence(), for_a_lesson
    )
    try:
        said = ""
        finished = job.done.wait(PATIENCE)
        while not finished:
            words = status_of(job)
            if words != said:
                say(f'<p class="lab-waiting" role="status">{escape(words)}</p>{DIMMING}')
                said = words
            give_way()
            finished = job.done.wait(REFRESH)
    finally:
        QUEUE.leave(job, this_wait)
    if not job.state:
        raise ValueError(job.problem or "The work was ended. Reload the page to go on.")
    return job.state


def status_of(job: Job[str]) -> str:
    if job.place > 0:
        return f"Waiting: you are number {job.place} in line."
    if job.share > 0:
        return f"Running the seeds: {job.share:.0%}"
    return "Working…"
