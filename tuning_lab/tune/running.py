"""A background search on a page: Run, progress and Stop, the player, and the result."""

from collections.abc import Callable
from html import escape

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from objectives.learning.script import script
from objectives.wording import count
from tuning_lab.links.links import Values
from tuning_lab.tune import film as tuning_report
from tuning_lab.tune import settings as tune
from tuning_lab.tune.plan import Plan, Report
from tuning_lab.tune.searches import Search, encoded, finished, start
from tuning_lab.widgets.controls import Controls, notice
from tuning_lab.widgets.player import play
from tuning_lab.work import workers
from tuning_lab.work.jobs import QUEUE, Job


def still_open() -> Callable[[], bool]:
    """A way to ask, from any thread, whether this session's page is still in a browser."""
    context = get_script_run_ctx()
    session = context.session_id if context else ""
    return lambda: not runtime.exists() or runtime.get_instance().is_active_session(session)


def duration(seconds: float) -> str:
    if seconds < 90:
        return count(max(round(seconds if seconds < 10 else round(seconds, -1)), 1), "second")
    return count(round(seconds / 60), "minute")


def estimate(plan: Plan) -> str:
    space, fits = plan.study.space, plan.specifications * plan.study.folds
    work = count(plan.specifications, "specification")
    if plan.specifications == space.size and len(space) > 1:
        sizes = [f"{d.size:.0f}" for d in sorted(space, key=lambda d: d.name != "trees")]
        work = f"{' × '.join(sizes)} = {work}"
    time = duration(plan.seconds / workers.COUNT)
    return f"{work} × {plan.study.folds} folds = {fits:,} fits, about {time}"


def show(
    controls: Controls,
    values: Values,
    slot: str,
    heading: Callable[[Plan | None], None],
    at_once: bool,
) -> None:
    """A session keeps the latest search of each `slot`, whatever its settings become."""
    searches: dict[str, Search] = st.session_state.setdefault("searches", {})
    link, plan, problem = tune.LINKS.write(values), None, ""
    try:
        plan = tune.plan(values)
        plan.check()
        latest = searches.get(slot)
        idle = latest is None or latest.job.done.is_set()
        asked = st.session_state.pop("asked", False) and idle
        fresh = latest is None or latest.link != link
        free = idle and (finished(link) or (latest and latest.job.state.covers(plan)))
        if asked or (fresh and (at_once or free)):
            if latest:
                QUEUE.stop(latest.job)
            searches[slot] = start(link, plan, still_open())
    except ValueError as error:
        problem = str(error)
    search = searches.get(slot)
    running = search is not None and not search.job.done.is_set()
    blank = Report.blank(plan) if plan and not search else None

    @st.fragment(run_every=0.7 if running else None)
    def live() -> None:
        if running and search and search.job.done.is_set():
            st.rerun()
        report = search.job.state if search else blank
        with st.container(key="run", horizontal=True, vertical_alignment="center"):
            if search and running:
                progress(search.job)
            elif problem:
                notice(problem)
            elif plan:
                offer(plan, search, link)
        if report:
            unfinished = not all(run.ending for run in report.runs)
            play(encoded(report), controls, controls.values, unfinished=unfinished)

    shown = search.job.state if search else blank
    heading(shown.plan if shown else None)
    live()
    with st.container():
        if shown and not running:
            result(shown)


def progress(job: Job[Report]) -> None:
    st.button("Stop", on_click=QUEUE.stop, args=[job], icon=":material/stop:")
    done, planned = job.state.evaluations, job.state.plan.evaluations
    text = f"{done} of {count(planned, 'evaluation')}"
    if job.state.plan.true_curve:
        text += ", counting those that draw the true curve"
    if ahead := QUEUE.ahead_of(job):
        text = f"Waiting: you are number {ahead} in the queue"
    elif all(run.ending for run in job.state.runs):
        text = "Scoring the winner on the hold-out set"
    st.progress(min(done / planned, 1.0), text)


def offer(plan: Plan, search: Search | None, link: str) -> None:
    current = search is not None and search.link == link
    if search and current and search.job.state.tuned and not search.job.state.stopped:
        st.text("Finished. The result and a script that reproduces it are below the chart.")
        return
    if st.button("Run", type="primary", icon=":material/play_arrow:"):
        st.session_state["asked"] = True
        st.rerun()  # the whole page, which starts the search and begins to poll it
    st.text(f"{estimate(plan)}.")
    if search and not current:
        notice("The chart is from earlier settings. Run brings it up to date.")
    if search and search.job.problem:
        notice(search.job.problem)


def result(report: Report) -> None:
    if not (report.tuned and report.untuned):
        return
    study, point = report.plan.study, report.tuned.point
    header, *rows = tuning_report.result_rows(report.tuned, report.untuned)
    cells = "".join(f"<th>{name}</th>" for name in header)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    st.html(
        f'<div class="lab-result"><h2>The best specification</h2>'
        f"<p>{escape(study.space.show(point))}</p><table><tr>{cells}</tr>{body}</table>"
        f"<p>{escape(tuning_report.verdict(report, report.tuned, report.untuned))} The search "
        f"never saw these {len(study.hold_out().test)} rows. So few give a noisy score, but an "
        "unbiased one. The best cross-validation score tends to be optimistic: it was picked for "
        "being the best.</p></div>"
    )
    source = script(study, point)
    with st.expander("A scikit-learn script that reproduces it"):
        st.code(source)
    st.download_button("Download the script", source, "winner.py", on_click="ignore")
