"""Searches in the background. They take turns, in a queue of bounded length."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

LONGEST_QUEUE = 100
LONGEST_TURN = 30 * 60  # seconds; for when the estimate of the work was far too low
State = TypeVar("State")


class Stopped(Exception):
    """Raised inside a job's work, once for each request to stop."""


class Job(Generic[State]):
    """`work` is given a way to run fits, and yields its state each time there is more to show."""

    def __init__(
        self,
        work: Callable[[Any], Iterator[State]],
        state: State,
        watched: Callable[[], bool] = lambda: True,
    ) -> None:
        self.work, self.state, self.watched, self.problem = work, state, watched, ""
        self.done, self.stopping = threading.Event(), threading.Event()
        self.deadline = float("inf")

    def checkpoint(self) -> None:
        if self.stopping.is_set() or time.monotonic() > self.deadline:
            self.stopping.clear()
            self.deadline = time.monotonic() + LONGEST_TURN
            raise Stopped


class Queue:
    def __init__(self) -> None:
        self.jobs, self.changed = deque[Job[Any]](), threading.Condition()
        self.closed = False

    @cached_property
    def workers(self) -> Any:
        from tuning_lab.work.workers import (
            Workers,  # joblib is slow to load, and Explore does without
        )

        threading.Thread(target=self.serve, daemon=True).start()
        return Workers()

    def submit(self, job: Job[State]) -> Job[State]:
        with self.changed:
            if len(self.jobs) >= LONGEST_QUEUE:
                raise ValueError(
                    f"The queue is full, with {LONGEST_QUEUE} searches. Try again soon."
                )
            self.workers  # noqa: B018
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

    def serve(self) -> None:
        while not self.closed:
            with self.changed:
                self.changed.wait_for(lambda: self.jobs)
            job = self.jobs[0]
            self.run(job)
            with self.changed:
                self.jobs.popleft()
            job.done.set()

    def run(self, job: Job[Any]) -> None:
        def checkpoint() -> None:
            if len(self.jobs) > 1 and not job.watched():  # its page was closed, and others wait
                raise Stopped
            job.checkpoint()

        def mapper(function: Callable[..., Any], tasks: Iterable[Any]) -> Any:
            return self.workers.map(function, tasks, checkpoint)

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
        if "workers" in vars(self):
            self.workers.close()


QUEUE = Queue()
