"""The box of toy blocks: which shapes there are, and how often each is picked."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from wizardduel.base import grid
from wizardduel.base.grid import STRIDE, Mask
from wizardduel.base.value import Value
from wizardduel.maze.styles import MazeStyle

_SLIVER_LENGTHS = range(2, 6)


class BlockShape(Value):
    width: int
    height: int
    is_sliver: bool
    weight: int
    # The block with the path to its east and south, and the path all round it. Both from square 0.
    plot: Mask
    ring: Mask


@cache
def shapes_that_fit(
    style: MazeStyle, path_width: int
) -> Callable[[int, int], tuple[tuple[BlockShape, int], ...]]:
    """A look-up from a gap's width and depth to the shapes that leave no unusable strip in it."""
    sides = range(1, style.longest_side + 1)
    shapes = [
        _shape(width, height, style, path_width)
        for width in sides
        for height in sides
        if width * height <= style.largest_area
        and (min(width, height) > 1 or width * height in _SLIVER_LENGTHS)
    ]

    def ease(side: int, room: int) -> int:
        spare = room - side - path_width
        if spare == 0:
            return 30
        return 0 if spare <= path_width else 1 if spare == path_width + 1 else 10

    @cache
    def fitting(width: int, depth: int) -> tuple[tuple[BlockShape, int], ...]:
        weighted = [(s, s.weight * ease(s.width, width) * ease(s.height, depth)) for s in shapes]
        return tuple([pair for pair in weighted if pair[1]])

    return fitting


def _shape(width: int, height: int, style: MazeStyle, path_width: int) -> BlockShape:
    is_sliver = min(width, height) == 1
    weight = 1 if is_sliver else max(2, 16 - abs(width * height - style.usual_area))
    plot = grid.rectangle(0, width + path_width, height + path_width)
    with_ring = grid.rectangle(0, width + 2 * path_width, height + 2 * path_width)
    ring = with_ring ^ grid.rectangle(path_width * (STRIDE + 1), width, height)
    return BlockShape(width, height, is_sliver, weight, plot, ring)
