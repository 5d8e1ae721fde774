"""A progress bar on standard error, drawn only on a terminal."""

from __future__ import annotations

import os
import sys
import time
from contextlib import suppress
from typing import Self

_WIDEST_BAR = 30
_SECONDS_BETWEEN_DRAWS = 0.1


class Progress:
    """`done` is the count at the start. It took no time, so it has no part in the estimate."""

    def __init__(self, label: str, total: int, done: int = 0) -> None:
        self._label, self._total = label, total
        self._done = self._done_at_start = done
        self._began = self._drawn = time.monotonic()
        self._is_shown = sys.stderr.isatty() and done < total

    def __enter__(self) -> Self:
        self._draw()
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_shown:
            print(f"\r{' ' * _columns()}\r", end="", file=sys.stderr, flush=True)

    def advance(self) -> None:
        self._done += 1
        if time.monotonic() - self._drawn >= _SECONDS_BETWEEN_DRAWS:
            self._draw()

    def _draw(self) -> None:
        self._drawn = time.monotonic()
        if self._is_shown:
            text = self.line(self._drawn - self._began, _columns())
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def line(self, seconds: float, columns: int) -> str:
        """The bar after so many seconds, padded to cover the one before."""
        figures = f"{self._done:,}/{self._total:,}"
        if fresh := self._done - self._done_at_start:
            figures += f", {_duration(seconds * (self._total - self._done) / fresh)} left"
        width = min(_WIDEST_BAR, columns - len(f"{self._label} [] {figures}"))
        if width < 1:
            return figures.ljust(columns)[:columns]
        filled = "#" * (width * self._done // self._total)
        return f"{self._label} [{filled:-<{width}}] {figures}".ljust(columns)


def _duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _columns() -> int:
    """One short of the terminal's width, since a full line wraps."""
    columns = 0
    with suppress(OSError):
        columns = os.get_terminal_size(sys.stderr.fileno()).columns
    return (columns or 80) - 1
