"""Spread the mystery markers evenly, each in a lane of its own where the maze allows."""

from __future__ import annotations

from math import isqrt

from wizardduel.base import grid
from wizardduel.base.grid import STRIDE, Mask, Square
from wizardduel.base.rng import Rng
from wizardduel.model.terrain import Terrain

# A marker stays within this range of its share of the table's centre.
_FARTHEST_STRAY = 3
# Costs, against the square of the distance strayed.
_COST_OF_DOUBLE_REVEAL = 8


def scatter(rng: Rng, terrain: Terrain, count: int, allowed: Mask) -> tuple[Square, ...] | None:
    """`count` of the allowed squares, in reading order, or None if they will not spread out."""
    markers = []
    views: list[Mask] = []
    for target in rng.shuffled(_even_targets(terrain, count)):
        marker = _best_square(rng, terrain, target, allowed, views)
        if marker is None:
            return None
        markers.append(marker)
        views.append(terrain.view_from(marker))
        allowed &= ~grid.surroundings(grid.surroundings(1 << marker))
    return tuple(sorted(markers))


def _even_targets(terrain: Terrain, count: int) -> list[Square]:
    """The centres of `count` equal shares of the table, in rows."""
    rows = max(1, isqrt(count * terrain.height // terrain.width + 1))
    targets = []
    for row in range(rows):
        columns = count * (row + 1) // rows - count * row // rows
        y = terrain.height * (2 * row + 1) // (2 * rows)
        for column in range(columns):
            targets.append(y * STRIDE + terrain.width * (2 * column + 1) // (2 * columns))
    return targets


def _best_square(
    rng: Rng, terrain: Terrain, target: Square, allowed: Mask, views: list[Mask]
) -> Square | None:
    near = 1 << target
    for _ in range(_FARTHEST_STRAY):
        near = grid.surroundings(near)
    candidates = [(_strayed(square, target), square) for square in grid.squares_in(near & allowed)]
    best, lowest_cost = None, 0
    for strayed, square in sorted(rng.shuffled(candidates), key=lambda pair: pair[0]):
        if best is not None and strayed >= lowest_cost:
            break
        doubles = _double_reveals(terrain.view_from(square), views, terrain.safe_floor)
        cost = strayed + _COST_OF_DOUBLE_REVEAL * doubles
        if best is None or cost < lowest_cost:
            best, lowest_cost = square, cost
    return best


def _strayed(square: Square, target: Square) -> int:
    across, down = square % STRIDE - target % STRIDE, square // STRIDE - target // STRIDE
    return across * across + down * down


def _double_reveals(view: Mask, others: list[Mask], floor: Mask) -> int:
    """Count the squares where one step brings both this marker and another into sight."""
    return sum(
        [
            (view & other & grid.neighbours(floor & ~(view | other))).bit_count()
            for other in others
            if view & other
        ]
    )
