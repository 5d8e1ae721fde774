"""Small pictures that are painted once, and from then on cost one call each."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import ceil
from typing import Any

from web.board.brush import Brush, new_canvas
from web.board.geometry import Point

_MOST_KEPT = 160


class Sprites:
    """A cache of small pictures.

    They are painted for squares of `cell` pixels, and stretched only while a pinch lasts.
    """

    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._kept: dict[Hashable, tuple[Any, Point, Point]] = {}

    def stamp(
        self,
        brush: Brush,
        at: Point,
        paint: Callable[..., None],
        *look: Hashable,
        size: float = 1,
        room: Point = (1.6, 1.6),
    ) -> None:
        """Show what `paint(brush, *look)` draws around its origin, within `room` squares."""
        key = (paint, look, brush.is_turned)
        # Putting it back makes it the most recently used.
        sprite = self._kept.pop(key) if key in self._kept else self._paint(key, room)
        canvas, pixels, middle = self._kept[key] = sprite
        brush.paste(canvas, at, pixels, middle, size * brush.cell / self._cell)

    def release(self) -> None:
        """Safari counts a canvas against its memory limit until it is made empty."""
        while self._kept:
            self._drop_oldest()

    def _drop_oldest(self) -> None:
        self._kept.pop(next(iter(self._kept)))[0].width = 0

    def _paint(
        self, key: tuple[Callable[..., None], tuple[Hashable, ...], bool], room: Point
    ) -> tuple[Any, Point, Point]:
        if len(self._kept) >= _MOST_KEPT:
            self._drop_oldest()
        # As odd or even as a square, so that their middles coincide.
        width, height = (2 * ceil(side * self._cell / 2) + int(self._cell) % 2 for side in room)
        brush = Brush(new_canvas(width, height), self._cell, (width / 2, height / 2))
        paint, look, brush.is_turned = key
        paint(brush, *look)
        return brush.canvas, (width, height), (width / 2, height / 2)
