"""Two caches for where `functools.lru_cache` is too slow."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Key = TypeVar("Key")
Result = TypeVar("Result")


class Table(dict[Key, Result]):
    """A dict that works out each entry when first asked. Its keys must be limited in number."""

    def __init__(self, work_out: Callable[[Key], Result]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Result:
        result = self[key] = self._work_out(key)
        return result


def by_identity(most: int) -> Callable[[Callable[[Key], Result]], Callable[[Key], Result]]:
    """Keep a function's results for up to `most` unchanging objects, without hashing them."""

    def decorate(work_out: Callable[[Key], Result]) -> Callable[[Key], Result]:
        kept: dict[int, tuple[Result, Key]] = {}

        @wraps(work_out)
        def look_up(key: Key) -> Result:
            entry = kept.get(id(key))
            if entry is None:
                if len(kept) >= most:
                    kept.clear()
                # While the key is held, no other object can take its id.
                entry = kept[id(key)] = work_out(key), key
            return entry[0]

        return look_up

    return decorate
