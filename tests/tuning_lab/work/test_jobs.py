"""The queue, and the processes behind it."""

import os
import threading
import time

import pytest

from tuning_lab.work import jobs


@pytest.fixture
def queue():
    queue = jobs.Queue()
    yield queue
    queue.close()


def test_the_queue_is_bounded_and_shows_each_place(queue, monkeypatch):
    monkeypatch.setattr(jobs, "LONGEST_QUEUE", 3)
    gate = threading.Event()
    first, second, third = (
        queue.submit(jobs.Job(lambda mapper: iter([gate.wait()]), None)) for _ in range(3)
    )
    assert [queue.ahead_of(job) for job in (first, second, third)] == [0, 1, 2]
    with pytest.raises(ValueError, match="queue is full"):
        queue.submit(jobs.Job(iter, None))
    queue.stop(second)
    assert queue.ahead_of(third) == 1
    gate.set()
    assert third.done.wait(30) and (first.state, second.state, third.state) == (True, None, True)


def test_a_search_that_nobody_watches_gives_way(queue):
    left = queue.submit(jobs.Job(lambda run: run(time.sleep, [(600,)]), None, lambda: False))
    assert not left.done.wait(0.5)
    assert queue.submit(jobs.Job(lambda run: iter([1]), None)).done.wait(60)


def test_a_long_fit_can_be_stopped_and_a_dead_worker_is_replaced(queue):
    def job(function, *task):
        return queue.submit(jobs.Job(lambda mapper: mapper(function, [task]), None))

    endless = job(time.sleep, 600)
    crash = job(os._exit, 1)
    last = job(os.getpid)
    queue.stop(endless)
    assert last.done.wait(60) and last.state not in (None, os.getpid())
    assert (endless.problem, last.problem) == ("", "") and "broke off" in crash.problem
