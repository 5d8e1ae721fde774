"""The box of toy blocks: which shapes there are, and how often each is picked."""

from __future__ import annotations

from functools import cache

from wizardduel.base import grid
from wizardduel.base.grid import STRIDE, Mask
from wizardduel.base.value import Value
from wizardduel.maze.styles import MazeStyle

_WEIGHT_OF_USUAL_AREA = 16


class BlockShape(Value):
    width: int
    height: int
    is_sliver: bool
    weight: int
    # The block with the path to its east and south, and the path all round it. Both from square 0.
    plot: Mask
    ring: Mask


class ShapeBox:
    def __init__(self, style: MazeStyle, path_width: int) -> None:
        self.path_width = path_width
        self.ample_room = style.longest_side + 2 * path_width + 2
        sides = range(1, style.longest_side + 1)
        self._shapes = [
            _shape(width, height, style, path_width)
            for width in sides
            for height in sides
            if width * height <= style.largest_area
            and (min(width, height) > 1 or width * height in style.sliver_lengths)
        ]
        self._fitting: dict[tuple[int, int], list[tuple[BlockShape, int]]] = {}

    def fitting(self, width: int, depth: int) -> list[tuple[BlockShape, int]]:
        """The shapes that can go in a gap, each with its weight there."""
        if (width, depth) not in self._fitting:
            self._fitting[width, depth] = [
                (shape, shape.weight * ease)
                for shape in self._shapes
                if (ease := self._ease(shape.width, width) * self._ease(shape.height, depth))
            ]
        return self._fitting[width, depth]

    def _ease(self, side: int, room: int) -> int:
        """A perfect fit is best, and a strip that only a sliver could fill is worst."""
        spare = room - side - self.path_width
        if spare == 0:
            return 30
        if spare <= self.path_width:
            return 0
        return 1 if spare == self.path_width + 1 else 10


@cache
def shape_box(style: MazeStyle, path_width: int) -> ShapeBox:
    return ShapeBox(style, path_width)


def _shape(width: int, height: int, style: MazeStyle, path_width: int) -> BlockShape:
    is_sliver = min(width, height) == 1
    oddness = abs(width * height - style.usual_area)
    weight = 1 if is_sliver else max(2, _WEIGHT_OF_USUAL_AREA - oddness)
    plot = grid.rectangle(0, width + path_width, height + path_width)
    with_ring = grid.rectangle(0, width + 2 * path_width, height + 2 * path_width)
    ring = with_ring ^ grid.rectangle(path_width * (STRIDE + 1), width, height)
    return BlockShape(width, height, is_sliver, weight, plot, ring)
