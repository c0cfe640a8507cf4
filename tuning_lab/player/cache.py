"""Encoded films, shared by all sessions and bounded in size."""

from collections.abc import Callable
from threading import Condition

from cachetools import LRUCache, cached

from tuning_lab.links.links import Links, Values
from tuning_lab.player.film import Film

LARGEST = 48 * 2**20  # characters in all


@cached(
    LRUCache(LARGEST, getsizeof=len),
    key=lambda links, film, values: (links.path, links.write(values)),
    condition=Condition(),  # a class that opens one link together computes it once
)
def encoded(links: Links, film: Callable[[Values], Film], values: Values) -> str:
    return film(values).encode()
