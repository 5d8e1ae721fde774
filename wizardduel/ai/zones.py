"""Masks of where creatures could walk to and strike, remembered because they are asked so often."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache

from wizardduel.base.caching import Table
from wizardduel.base.grid import Mask, Square, neighbours, ripples, squares_in
from wizardduel.model.terrain import Terrain

# What cannot be reached counts as at least so many steps away.
FAR = 40


@lru_cache(maxsize=2048)
def squares(mask: Mask) -> tuple[Square, ...]:
    return tuple(squares_in(mask))


@lru_cache(maxsize=4096)
def walk(start: Mask, ground: Mask, steps: int, stops: Mask = 0) -> Mask:
    """All within so many steps. A square that `stops` can be entered, but not left."""
    reached = front = start
    unvisited, onward = ground & ~start, ~stops
    for _ in range(steps):
        front = neighbours(front) & unvisited
        if not front:
            break
        unvisited ^= front
        reached |= front
        if stops:
            front &= onward
    return reached


@lru_cache(maxsize=256)
def steps_from(start: Mask, ground: Mask) -> Mapping[Square, int]:
    """The length of the walk to each square that can be reached."""
    rings = enumerate(ripples(start, ground))
    return {square: steps for steps, ring in rings for square in squares_in(ring)}


@lru_cache(maxsize=16)
def _ranges(width: int, height: int, reach: int) -> Table[Square, Mask]:
    """Blocks have no bearing on range, so every maze on a table of this size shares these."""
    bare = Terrain(width, height, 1, ())
    return Table(lambda eye: bare.in_range(eye, reach))


def overlooked(terrain: Terrain, stands: Mask, reach: int) -> Mask:
    """All that can be seen within `reach` from any of these squares."""
    seen, ranges = 0, _ranges(terrain.width, terrain.height, reach)
    for eye in squares(stands):
        seen |= terrain.view_from(eye) & ranges[eye]
    return seen


def union(masks: Iterable[Mask]) -> Mask:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def split(parts: list[Mask], by: Mask) -> list[Mask]:
    """Cut each part in two, where some of it is in the mask and some is not."""
    return [piece for part in parts for piece in (part & by, part & ~by) if piece]


def overlaid(parts: list[tuple[Mask, int]], where: Mask, more: int) -> list[tuple[Mask, int]]:
    """Add to the number that each part has, where the part is in a mask."""
    cut = [(part & where, number + more) for part, number in parts if part & where]
    return cut + [(part & ~where, number) for part, number in parts if part & ~where]
