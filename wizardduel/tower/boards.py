"""Laying out a rival's board: which way round it lies, and where the pieces stand."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, islice

from wizardduel.base import grid
from wizardduel.base.grid import Square
from wizardduel.base.rng import Rng
from wizardduel.game.scenario_map import DrawnMap, read_map
from wizardduel.tower.rivals.parts import Rival

MARKERS = 6
_MARKERS_APART = 3


def laid_out(rival: Rival, rng: Rng) -> DrawnMap:
    """The board, mirrored at random. Each wizard has half of the markers nearer, and sees none."""
    across, down, ends = (rng.pick((1, -1)) for _ in range(3))
    rows = [row[::across] for row in rival.board.split()[::down]]
    drawn = read_map("\n".join(rows), rival.quirk.path_width)
    terrain, starts = drawn.terrain, drawn.starts[::ends]
    hidden = terrain.safe_floor & ~grid.union(map(terrain.view_from, starts))
    markers: list[Square] = []
    for near, far in islice(cycle([starts, starts[::-1]]), MARKERS):
        own = [s for s in grid.squares_in(hidden) if grid.distance(s, near) < grid.distance(s, far)]
        markers.append(max(rng.shuffled(own), key=lambda square: _room(square, markers)))
    return DrawnMap(terrain, starts, tuple(sorted(markers)))


def _room(square: Square, markers: list[Square]) -> int:
    return min([_MARKERS_APART, *(grid.distance(square, other) for other in markers)])


def free_squares_near(board: DrawnMap, centre: Square) -> Iterator[Square]:
    """Floor that holds no wizard or marker, nearest first."""
    free = board.terrain.safe_floor & ~grid.mask_of((*board.starts, *board.markers))
    for ring in grid.ripples(1 << centre, board.terrain.safe_floor):
        yield from grid.squares_in(ring & free)


def middle(board: DrawnMap) -> Square:
    terrain = board.terrain
    return grid.square_at((terrain.width + 1) // 2, (terrain.height + 1) // 2)
