"""A job is one piece of heavy work, which any number of visitors may be waiting for."""

import logging
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future
from enum import Enum
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

LONG = 20  # seconds of one core. A job that takes more is a long one.
TASKS_AHEAD = 16  # enough to keep every worker busy
BETWEEN_TASKS = 0.1  # seconds that a job may take to hand in its next task, and keep its turn

State = TypeVar("State")
Result = TypeVar("Result")
IsPresent = Callable[[], bool]  # whether a visitor's page is still in a browser


class Lane(Enum):
    """Each has workers of its own, so a job never waits for one in another lane."""

    LESSONS = "lessons"
    SHORT = "short"
    LONG = "long"


class Ended(Exception):
    """Raised inside a job's work once the job has been ended."""


class Task(NamedTuple):
    """One call for a worker to make."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    result: Future[Any]


class Job(Generic[State]):
    """`work` runs on a thread of the server. It hands all that is heavy to `map` or `call`."""

    def __init__(
        self,
        work: Callable[["Job[State]"], None],
        state: State,
        seconds: float,
        grace: float,
    ) -> None:
        self.work = work
        self.state = state  # the work puts here what there is to show
        self.share = 0.0  # of the work that is done, if it says
        self.problem = ""
        self.done = threading.Event()
        self.ended = False  # before its work was done

        self.estimate = seconds  # of one core
        self.used = 0.0
        self.asked_at = time.monotonic()
        self.place = 0  # in line; 0 once its turn has come
        self.for_a_lesson = False
        self.tasks = deque[Task]()
        self.tasks_at_work = 0
        self.last_served = -math.inf
        self.changed = threading.Condition()  # the queue puts its own here

        self.watchers: dict[Hashable, IsPresent] = {}
        self.grace = grace  # seconds that it goes on after its watchers' connections are lost
        self.last_seen = self.asked_at

    @property
    def seconds(self) -> float:
        return max(self.estimate, self.used, 0.01)

    @property
    def lane(self) -> Lane:
        if self.for_a_lesson:
            return Lane.LESSONS
        return Lane.LONG if self.seconds > LONG else Lane.SHORT

    def urgency(self, now: float) -> float:
        """The wait, as a multiple of the work. So short jobs overtake, and long ones catch up.

        This is "highest response ratio next". Equal jobs go in the order in which they came.
        """
        return (now - self.asked_at) / self.seconds

    def is_between_tasks(self, now: float) -> bool:
        return self.tasks_at_work == 0 and now - self.last_served < BETWEEN_TASKS

    def is_watched(self) -> bool:
        return any(is_present() for is_present in list(self.watchers.values()))

    def map(
        self, function: Callable[..., Result], arguments: Iterable[tuple[Any, ...]]
    ) -> Iterator[Result]:
        """The results in order. Later ones are worked on ahead."""
        submitted = (self.submit(function, each) for each in arguments)
        ahead = deque(islice(submitted, TASKS_AHEAD))
        while ahead:
            result: Result = ahead.popleft().result()
            ahead.extend(islice(submitted, 1))
            yield result

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        result: Result = self.submit(function, arguments).result()
        return result

    def submit(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Future[Any]:
        task = Task(function, arguments, Future())
        with self.changed:
            if self.ended:
                raise Ended
            self.tasks.append(task)
            self.changed.notify_all()
        return task.result

    def end(self) -> None:
        with self.changed:
            self.ended = True
            while self.tasks:
                self.tasks.popleft().result.set_exception(Ended())

    def run(self) -> None:
        try:
            self.work(self)
        except Ended:
            pass
        except ValueError as error:  # whose message is fit to show
            self.problem = str(error)
        except Exception as error:  # such as a worker that ran out of memory
            self.problem = f"The work broke off ({type(error).__name__}). Try it again."
            logging.getLogger(__name__).warning("A job broke off: %s", error)
