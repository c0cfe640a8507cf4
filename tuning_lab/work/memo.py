"""Results that all visitors share, bounded in size."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

Value = TypeVar("Value")


class Memo(Generic[Value]):
    """It drops what was least recently used. What is too large for it is simply not kept."""

    def __init__(self, megabytes: int, size_of: Callable[[Value], int]) -> None:
        self.size_of = size_of
        self.cache: LRUCache[Hashable, Value] = LRUCache(megabytes * 2**20, size_of)
        self.lock = Lock()

    def get(self, key: Hashable) -> Value | None:
        with self.lock:
            return self.cache.get(key)

    def put(self, key: Hashable, value: Value) -> None:
        with self.lock:
            self.cache.pop(key, None)
            if self.size_of(value) <= self.cache.maxsize:
                self.cache[key] = value

    def clear(self) -> None:
        with self.lock:
            self.cache.clear()
