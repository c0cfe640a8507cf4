"""Starting a search on Tune, and remembering finished ones for all sessions."""

import threading
from collections.abc import Callable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from objectives.learning.fitting import Mapper
from tuning_lab.tune import film as tuning_report
from tuning_lab.tune.plan import Plan, Report, carry_out
from tuning_lab.work.jobs import QUEUE, Job

# Finished reports by link, so that a class that opens one link does not queue for it.
FINISHED: LRUCache[str, Report] = LRUCache(128 * 2**20, lambda report: report.size)
FILMS = WeakKeyDictionary[Report, str]()
LOCK = threading.Lock()


class Search(NamedTuple):
    link: str
    job: Job[Report]


def finished(link: str) -> Report | None:
    with LOCK:
        return FINISHED.get(link)


def start(link: str, plan: Plan, watched: Callable[[], bool]) -> Search:
    def work(mapper: Mapper) -> Iterator[Report]:
        if report := finished(link):  # by somebody who was ahead in the queue
            yield report
            return
        for report in carry_out(plan, mapper):
            yield report
        if report and not report.stopped:
            with LOCK:
                FINISHED[link] = report

    job = Job(work, finished(link) or Report.blank(plan), watched)
    if job.state.evaluations:
        job.done.set()
    else:
        plan.check()
        QUEUE.submit(job).done.wait(0.6)  # a quick search then appears whole
    return Search(link, job)


def encoded(report: Report) -> str:
    if report not in FILMS:
        FILMS[report] = tuning_report.film(report).encode()
    return FILMS[report]
