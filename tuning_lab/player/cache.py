"""Encoded films, shared by all visitors and bounded in size."""

from collections.abc import Callable
from threading import Condition
from typing import Any

from cachetools import LRUCache, cached

from tuning_lab.links.links import write_link
from tuning_lab.links.record import Settings
from tuning_lab.player.film import Film

LARGEST = 48 * 2**20  # characters in all


def address(settings: Settings, film: object) -> tuple[str, str]:
    return settings.path, write_link(settings)


# With the condition, a class that opens one link together computes it once.
@cached(LRUCache(LARGEST, getsizeof=len), key=address, condition=Condition())
def encoded(settings: Settings, film: Callable[[Any], Film]) -> str:
    return film(settings).encode()
