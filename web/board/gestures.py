"""Telling a tap from a drag, a pinch or a brush."""

from __future__ import annotations

from math import hypot

TAP_SLOP = 10  # CSS pixels


class TapDetector:
    """A tap is one finger that comes down and lifts in the same place, with no other beside it."""

    def __init__(self) -> None:
        self._fingers: dict[int, tuple[float, float]] = {}
        self._spoiled = False

    def down(self, pointer: int, x: float, y: float, *, is_first: bool) -> None:
        if is_first:
            self._fingers.clear()
        self._spoiled = bool(self._fingers)
        self._fingers[pointer] = (x, y)

    def move(self, pointer: int, x: float, y: float) -> None:
        start_x, start_y = self._fingers.get(pointer, (x, y))
        self._spoiled |= hypot(x - start_x, y - start_y) > TAP_SLOP

    def up(self, pointer: int, x: float, y: float) -> tuple[float, float] | None:
        """Where the tap was, if this ends one."""
        self.move(pointer, x, y)
        start = self._fingers.pop(pointer, None)
        return None if self._spoiled else start

    def cancel(self) -> None:
        self._spoiled = True
