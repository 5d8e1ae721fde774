"""Trying again after a failure, ever more slowly."""

from __future__ import annotations

from collections.abc import Callable

from web.browser import dom


class Backoff:
    """Each wait is twice the last, up to `longest` seconds. One retry is due at a time."""

    def __init__(self, retry: Callable[[], None], first: float, longest: float) -> None:
        self._retry, self._seconds, self._longest = retry, first, longest
        self._is_due = False

    def retry_later(self) -> None:
        if not self._is_due:
            self._is_due = True
            dom.later(self._seconds, self._run)
            self._seconds = min(self._seconds * 2, self._longest)

    def _run(self) -> None:
        self._is_due = False
        self._retry()
