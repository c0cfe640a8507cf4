"""Searches in the background. They take turns, in a queue of bounded length."""

import logging
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from objectives.learning.fitting import Mapper
    from tuning_lab.work.workers import Workers

LONGEST_QUEUE = 100
LONGEST_TURN = 30 * 60  # seconds; for when the estimate of the work was far too low
State = TypeVar("State")


class Stopped(Exception):
    """Raised inside a job's work, once for each request to stop."""


class Job(Generic[State]):
    """`work` is given a way to run fits, and yields its state each time there is more to show."""

    def __init__(
        self,
        work: Callable[["Mapper"], Iterator[State]],
        state: State,
        watched: Callable[[], bool] = lambda: True,
    ) -> None:
        self.work = work
        self.state = state
        self.watched = watched
        self.problem = ""
        self.done = threading.Event()
        self.stopping = threading.Event()
        self.deadline = math.inf

    def checkpoint(self) -> None:
        if self.stopping.is_set() or time.monotonic() > self.deadline:
            self.stopping.clear()
            self.deadline = time.monotonic() + LONGEST_TURN
            raise Stopped


class Queue:
    def __init__(self) -> None:
        self.jobs = deque[Job[Any]]()
        self.changed = threading.Condition()
        self.closed = False
        self.workers: Workers | None = None

    def start_serving(self) -> None:
        from tuning_lab.work.workers import Workers  # joblib is slow to load; Explore does without

        self.workers = Workers()
        threading.Thread(target=self.serve, args=[self.workers], daemon=True).start()

    def submit(self, job: Job[State]) -> Job[State]:
        with self.changed:
            if len(self.jobs) >= LONGEST_QUEUE:
                raise ValueError(
                    f"The queue is full, with {LONGEST_QUEUE} searches. Try again soon."
                )
            if self.workers is None:
                self.start_serving()
            self.jobs.append(job)
            self.changed.notify()
        return job

    def ahead_of(self, job: Job[Any]) -> int:
        with self.changed:
            return self.jobs.index(job) if job in self.jobs else 0

    def stop(self, job: Job[Any]) -> None:
        with self.changed:
            if self.ahead_of(job):
                self.jobs.remove(job)
                job.done.set()
            job.stopping.set()

    def serve(self, workers: "Workers") -> None:
        while not self.closed:
            with self.changed:
                self.changed.wait_for(lambda: self.jobs)
            job = self.jobs[0]
            self.run(job, workers)
            with self.changed:
                self.jobs.popleft()
            job.done.set()

    def run(self, job: Job[Any], workers: "Workers") -> None:
        def checkpoint() -> None:
            if len(self.jobs) > 1 and not job.watched():  # its page was closed, and others wait
                raise Stopped
            job.checkpoint()

        def mapper(function: Callable[..., Any], tasks: Iterable[Any]) -> Iterator[Any]:
            return workers.map(function, tasks, checkpoint)

        job.deadline = time.monotonic() + LONGEST_TURN
        try:
            for state in job.work(mapper):
                job.state = state
        except Stopped:
            pass
        except Exception as error:  # such as a worker that ran out of memory
            job.problem = f"The search broke off ({type(error).__name__}). Run it again to go on."
            if not self.closed:
                logging.getLogger(__name__).warning("A search broke off: %s", error)

    def close(self) -> None:
        self.closed = True
        if self.workers is not None:
            self.workers.close()


QUEUE = Queue()
