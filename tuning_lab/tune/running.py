"""A background search on a page: Run, progress and Stop, the player, and the result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from objectives.wording import count
from tuning_lab.links.links import read_link, texts_of, write_link
from tuning_lab.tune.plan import Plan
from tuning_lab.tune.report import Report
from tuning_lab.tune.result import show_result
from tuning_lab.tune.searches import Search, encoded, finished, start
from tuning_lab.tune.settings import TuneSettings
from tuning_lab.tune.wording import estimate
from tuning_lab.widgets.controls import Controls
from tuning_lab.widgets.notice import notice
from tuning_lab.widgets.player import play
from tuning_lab.widgets.session import remembered
from tuning_lab.work import workers
from tuning_lab.work.jobs import QUEUE, Job

POLL = 0.7  # seconds between looks at a running search


@dataclass
class Memory:
    searches: dict[str, Search] = field(default_factory=dict)  # the latest of each slot
    run_was_pressed: bool = False


class SearchPanel:
    """A visitor keeps the latest search of each `slot`, whatever its settings become."""

    def __init__(self, settings: TuneSettings, slot: str, at_once: bool) -> None:
        self.memory = remembered(Memory)
        self.link = write_link(settings)
        self.search = self.memory.searches.get(slot)
        self.plan: Plan | None = None
        self.problem = ""
        try:
            self.plan = Plan.of(settings)
            self.plan.check()
            if self.should_start(self.plan, at_once):
                if self.search is not None:
                    QUEUE.stop(self.search.job)
                self.search = start(self.link, self.plan, still_open())
                self.memory.searches[slot] = self.search
        except ValueError as error:
            self.problem = str(error)

    def should_start(self, plan: Plan, at_once: bool) -> bool:
        pressed = self.memory.run_was_pressed
        self.memory.run_was_pressed = False
        latest = self.search
        idle = latest is None or not latest.running
        if pressed and idle:
            return True
        if latest is not None and latest.link == self.link:
            return False
        if at_once:
            return True
        all_fits_are_made = latest is not None and latest.job.state.covers(plan)
        return idle and (all_fits_are_made or finished(self.link) is not None)

    @property
    def report(self) -> Report | None:
        if self.search is not None:
            return self.search.job.state
        if self.plan is not None:
            return Report.blank(self.plan)
        return None

    @property
    def plan_shown(self) -> Plan | None:
        return self.plan if self.search is None else self.search.job.state.plan

    def show(self, controls: Controls[Any]) -> None:
        running = self.search if self.search is not None and self.search.running else None

        @st.fragment(run_every=POLL if running else None)
        def live() -> None:
            if running and not running.running:
                st.rerun()  # the whole page, which stops the polling and shows the result
            with st.container(key="run", horizontal=True, vertical_alignment="center"):
                if running:
                    show_progress(running.job)
                elif self.problem:
                    notice(self.problem)
                elif self.plan:
                    self.offer(self.plan)
            report = self.report
            if report:
                play(encoded(report), controls, controls.settings, unfinished=not report.searched)

        live()
        with st.container():
            if self.search and not running:
                show_result(self.search.job.state)

    def offer(self, plan: Plan) -> None:
        search = self.search
        if search and search.link == self.link:
            report = search.job.state
            if report.tuned and not report.stopped:
                st.text("Finished. The result and a script that reproduces it are below the chart.")
                return
        if st.button("Run", type="primary", icon=":material/play_arrow:"):
            self.memory.run_was_pressed = True
            st.rerun()  # the whole page, which starts the search and begins to poll it
        st.text(estimate(plan, cores=workers.COUNT))
        if search and search.link != self.link:
            notice("The chart is from earlier settings. Run brings it up to date.")
        if search and search.job.problem:
            notice(search.job.problem)


def show_in_a_lesson(controls: Controls[Any], query: str) -> None:
    """Raises ValueError for a search that is refused, so that the lesson can name its file."""
    settings = read_link(TuneSettings, texts_of(query)).settings
    plan = Plan.of(settings)
    plan.check()
    plan.study.objective()
    SearchPanel(settings, slot="lesson", at_once=True).show(controls)


def show_progress(job: Job[Report]) -> None:
    st.button("Stop", on_click=QUEUE.stop, args=[job], icon=":material/stop:")
    report = job.state
    planned = report.plan.evaluations
    ahead = QUEUE.ahead_of(job)
    if ahead:
        text = f"Waiting: you are number {ahead} in the queue"
    elif report.searched:
        text = "Scoring the winner on the hold-out set"
    else:
        text = f"{report.evaluations} of {count(planned, 'evaluation')}"
        if report.plan.true_curve:
            text += ", counting those that draw the true curve"
    st.progress(min(report.evaluations / planned, 1.0), text)


def still_open() -> Callable[[], bool]:
    """A way to ask, from any thread, whether this visitor's page is still in a browser."""
    context = get_script_run_ctx()
    session = context.session_id if context else ""
    return lambda: not runtime.exists() or runtime.get_instance().is_active_session(session)
