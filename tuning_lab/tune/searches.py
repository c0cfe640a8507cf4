"""Starting a search on Tune, and remembering finished ones for all visitors."""

import threading
from collections.abc import Callable, Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from objectives.learning.fitting import Mapper
from tuning_lab.tune.film import film
from tuning_lab.tune.plan import Plan
from tuning_lab.tune.report import Report, carry_out
from tuning_lab.work.jobs import QUEUE, Job

QUICK = 0.6  # seconds. A search that ends within them appears whole.

# Finished reports by link, so that a class that opens one link does not queue for it.
FINISHED: LRUCache[str, Report] = LRUCache(128 * 2**20, lambda report: report.size)
FILMS = WeakKeyDictionary[Report, str]()
LOCK = threading.Lock()


class Search(NamedTuple):
    link: str
    job: Job[Report]

    @property
    def running(self) -> bool:
        return not self.job.done.is_set()


def finished(link: str) -> Report | None:
    with LOCK:
        return FINISHED.get(link)


def start(link: str, plan: Plan, watched: Callable[[], bool]) -> Search:
    def work(mapper: Mapper) -> Iterator[Report]:
        report = finished(link)  # by somebody who was ahead in the queue
        if report is not None:
            yield report
            return
        for report in carry_out(plan, mapper):
            yield report
        if report is not None and not report.stopped:
            with LOCK:
                FINISHED[link] = report

    known = finished(link)
    if known is not None:
        job = Job(work, known, watched)
        job.done.set()
    else:
        plan.check()
        job = QUEUE.submit(Job(work, Report.blank(plan), watched))
        job.done.wait(QUICK)
    return Search(link, job)


def encoded(report: Report) -> str:
    if report not in FILMS:
        FILMS[report] = film(report).encode()
    return FILMS[report]
