"""Fits that have been made. What is kept is a model's predictions, so any metric can use them."""

import threading
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from cachetools import LRUCache

from objectives.learning.tasks import Fit, Result

ENTRY_BYTES = 4000  # roughly, for a key and the objects around the arrays


class FitKey(NamedTuple):
    """Fits with the same key are the same."""

    family: Hashable
    size: int
    fold: Hashable
    with_training: bool


def size_in_bytes(fit: Fit) -> int:
    recordings = [each for each in (fit.on_test, fit.on_training) if each is not None]
    return ENTRY_BYTES + sum(each.size for each in recordings)


class Memory:
    """It drops what was least recently used. A failure is not kept: its cause may pass."""

    def __init__(self, megabytes: float) -> None:
        self.megabytes = megabytes
        self.fits: LRUCache[FitKey, Fit] = LRUCache(megabytes * 2**20, getsizeof=size_in_bytes)
        self.lock = threading.Lock()

    def __reduce__(self) -> tuple[type["Memory"], tuple[float]]:
        """A pickled objective starts with an empty one."""
        return Memory, (self.megabytes,)

    def recall(self, keys: Iterable[FitKey]) -> dict[FitKey, Result]:
        with self.lock:
            return {key: self.fits[key] for key in keys if key in self.fits}

    def remember(self, results: Mapping[FitKey, Result]) -> None:
        with self.lock:
            for key, fit in results.items():
                if isinstance(fit, Fit) and size_in_bytes(fit) <= self.fits.maxsize:
                    self.fits[key] = fit

    def clear(self) -> None:
        with self.lock:
            self.fits.clear()


MEMORY = Memory(megabytes=256)  # for the whole process
