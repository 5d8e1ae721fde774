"""Spread the mystery markers evenly, each in a lane of its own where the maze allows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import isqrt
from operator import itemgetter

from wizardduel.base import grid
from wizardduel.base.caching import by_identity
from wizardduel.base.grid import STRIDE, Mask, Square, union
from wizardduel.base.rng import Rng
from wizardduel.model.terrain import Terrain

# The range at which a marker may lie from the centre of its share of the table.
_FARTHEST_STRAY = 3
_NEAREST_NEIGHBOUR = 3
# Working out a view is the slow part, so only this many squares are weighed for each marker.
_SHORTLIST = 6
_NUDGES = 16
# These are weighed against the square of the distance strayed.
_COST_OF_CROWDING = 5
_COST_OF_EXPOSURE = 5
_COST_OF_SHARED_LANE = 12
_COST_OF_DOUBLE_REVEAL = 7


def scatterings(
    rng: Rng, terrain: Terrain, count: int, allowed: Mask
) -> Iterator[tuple[Square, ...]]:
    """Ways to put `count` markers on allowed squares, each one marker's move from the last."""
    targets = rng.shuffled(_even_targets(terrain, count))
    markers: list[Square] = []
    for target in targets:
        square = _best_square(rng, terrain, target, allowed, markers)
        if square is None:
            return
        markers.append(square)
    yield tuple(sorted(markers))
    for nudge in range(_NUDGES):
        index = nudge % count
        others = markers[:index] + markers[index + 1 :]
        square = _best_square(rng, terrain, targets[index], allowed ^ 1 << markers[index], others)
        if square is not None:
            markers[index] = square
            yield tuple(sorted(markers))


def seen_from(terrain: Terrain, markers: Iterable[Square]) -> Mask:
    """Every square that sees at least one of the markers."""
    return union(map(terrain.view_from, markers))


def _even_targets(terrain: Terrain, count: int) -> list[Square]:
    """The centres of `count` equal shares of the table, in rows."""
    rows = isqrt(count * terrain.height // terrain.width + 1)
    targets = []
    for row in range(rows):
        columns = count * (row + 1) // rows - count * row // rows
        y = terrain.height * (2 * row + 1) // (2 * rows)
        for column in range(columns):
            targets.append(y * STRIDE + terrain.width * (2 * column + 1) // (2 * columns))
    return targets


def _best_square(
    rng: Rng, terrain: Terrain, target: Square, allowed: Mask, others: list[Square]
) -> Square | None:
    views = list(map(terrain.view_from, others))
    watched = union(views)
    too_close = union([_within(other, _NEAREST_NEIGHBOUR - 1) for other in others])
    crowded = grid.neighbours(too_close)
    exposed = _exposed(terrain)
    strayed = _strayed(target)
    candidates = [
        (
            strayed[square]
            + _COST_OF_CROWDING * (crowded >> square & 1)
            + _COST_OF_EXPOSURE * (exposed >> square & 1)
            + _COST_OF_SHARED_LANE * (watched >> square & 1),
            square,
        )
        for square in grid.squares_in(_within(target, _FARTHEST_STRAY) & allowed & ~too_close)
    ]
    # Breaking ties by square would push every marker north-west.
    ranked = sorted(rng.shuffled(candidates), key=itemgetter(0))
    best, lowest_cost = None, 0
    for least_cost, square in ranked[:_SHORTLIST]:
        if best is not None and least_cost >= lowest_cost:
            break
        doubles = _double_reveals(terrain.view_from(square), views, terrain.safe_floor)
        cost = least_cost + _COST_OF_DOUBLE_REVEAL * doubles
        if best is None or cost < lowest_cost:
            best, lowest_cost = square, cost
    return best


@by_identity(most=1)
def _exposed(terrain: Terrain) -> Mask:
    """The squares with the widest views: the edge path, and any with no block alongside."""
    path = terrain.path_width
    inside = grid.rectangle(
        path * (STRIDE + 1), terrain.width - 2 * path, terrain.height - 2 * path
    )
    return terrain.table & ~(inside & grid.neighbours(terrain.opaque))


@lru_cache(maxsize=1024)
def _within(centre: Square, reach: int) -> Mask:
    mask = 1 << centre
    for _ in range(reach):
        mask = grid.surroundings(mask)
    return mask


@lru_cache(maxsize=64)
def _strayed(target: Square) -> dict[Square, int]:
    """The square of the distance to each place where the target's marker may lie."""
    steps = range(-_FARTHEST_STRAY, _FARTHEST_STRAY + 1)
    return {target + y * STRIDE + x: x * x + y * y for y in steps for x in steps}


def _double_reveals(view: Mask, others: list[Mask], floor: Mask) -> int:
    """Count the other markers that one step could bring into sight together with this one."""
    return sum(
        [
            view & other & grid.neighbours(floor & ~(view | other)) != 0
            for other in others
            if view & other
        ]
    )
