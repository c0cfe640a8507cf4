"""The processes that fit models, so that the server stays free to answer."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from itertools import islice
from typing import Any

import joblib
import psutil
from joblib.externals.loky import ProcessPoolExecutor

COUNT = max(joblib.cpu_count() - 1, 1)
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def serve(server: int) -> None:
    """In a worker: give way to the server, and end with it even if it is killed."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(server)
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19))


class Workers:
    """joblib's executor, used directly: `Parallel` would run a lone worker inside the server."""

    def __init__(self) -> None:
        self.pool: Any = None

    def map(
        self, function: Callable[..., Any], tasks: Iterable[Any], checkpoint: Callable[[], None]
    ) -> Iterator[Any]:
        """Results in order. `checkpoint` is called while waiting, and may raise to give up."""
        if self.pool is None:
            self.pool = ProcessPoolExecutor(
                COUNT, initializer=serve, initargs=(os.getpid(),), env=ONE_THREAD
            )
        pool = self.pool
        submitted = (pool.submit(function, *task) for task in tasks)
        ahead = deque[Future[Any]]()
        try:
            ahead += islice(submitted, 2 * COUNT)
            while ahead:
                checkpoint()
                if wait([ahead[0]], 0.1).done:
                    ahead += islice(submitted, 1)
                    yield ahead.popleft().result()
        except Exception:
            # A short fit is cheaper to wait for than new workers are to start.
            if not ahead or wait(ahead, 1).not_done or any(f.exception() for f in ahead):
                self.close()
            raise

    def close(self) -> None:
        pool = self.pool
        self.pool = None
        if pool:
            pool.shutdown(kill_workers=True)
