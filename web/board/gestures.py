"""Telling a tap from a drag or a pinch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import dist
from typing import TypeAlias

from web.board.geometry import Point, between
from wizardduel.base.grid import Square

TAP_SLOP = 10  # CSS pixels

# Which square a tap means, if any: given the one under it, and those that it just misses.
Aim: TypeAlias = Callable[[Square | None, Sequence[Square]], Square | None]


def nearest(under: Square | None, near: Sequence[Square]) -> Square | None:
    """The plainest aim, by which only a tap on the rim goes to another square."""
    return next(iter(near), None) if under is None else under


class Gestures:
    """Sorts pointer movements into taps, drags and pinches.

    A tap is one finger that comes down and lifts in the same place, with no other beside it.
    """

    def __init__(self) -> None:
        self._fingers: dict[int, Point] = {}
        self.may_be_tap = False

    @property
    def is_pinching(self) -> bool:
        return len(self._fingers) > 1

    def is_down(self, pointer: int) -> bool:
        return pointer in self._fingers

    def down(self, pointer: int, at: Point, *, is_first: bool) -> None:
        if is_first:
            self._fingers.clear()
        self.may_be_tap = not self._fingers
        self._fingers[pointer] = at

    def move(self, pointer: int, to: Point) -> tuple[Point, Point, float] | None:
        """Where the fingers' grip was, where it is now, and by what factor it has widened."""
        was = self._fingers.get(pointer)
        if was is None or (self.may_be_tap and dist(was, to) <= TAP_SLOP):
            return None
        self.may_be_tap = False
        grip, span = self._grip()
        self._fingers[pointer] = to
        new_grip, new_span = self._grip()
        return grip, new_grip, new_span / span

    def up(self, pointer: int, at: Point) -> Point | None:
        """Where the tap was, if this ends one."""
        self.move(pointer, at)
        start = self._fingers.pop(pointer, None)
        return start if self.may_be_tap else None

    def cancel(self, pointer: int) -> None:
        self._fingers.pop(pointer, None)
        self.may_be_tap = False

    def _grip(self) -> tuple[Point, float]:
        fingers = list(self._fingers.values())[:2]
        return between(fingers[0], fingers[-1], 0.5), max(TAP_SLOP, dist(fingers[0], fingers[-1]))
