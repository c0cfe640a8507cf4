"""The processes that do the heavy work, so that the server stays free to answer."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

import psutil

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
IDLE_SECONDS = 600  # after which a process ends, and gives its memory back
LOWEST_PRIORITY = 19


def start_serving(server: int) -> None:
    """In a worker: give way to the server, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        psutil.Process().nice(LOWEST_PRIORITY)
    threading.Thread(target=end_with, args=[server], daemon=True).start()


def end_with(server: int) -> None:
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(server)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(0)


class Worker:
    """One process, started when it is first needed. It can be killed without harm to others."""

    def __init__(self) -> None:
        self.executor: Any = None

    def start(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Future[Any]:
        # Loaded only now: the opening page does without it.
        from joblib.externals.loky import ProcessPoolExecutor

        if self.executor is None:
            self.executor = ProcessPoolExecutor(
                max_workers=1,
                timeout=IDLE_SECONDS,
                initializer=start_serving,
                initargs=(os.getpid(),),
                env=ONE_THREAD,
            )
        if sys.platform != "win32":
            # A process inherits this from its thread, so Ctrl+C cannot reach it while it starts.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        future: Future[Any] = self.executor.submit(function, *arguments)
        return future

    def kill(self) -> None:
        executor = self.executor
        self.executor = None
        if executor is not None:
            executor.shutdown(kill_workers=True)
