"""Where creatures could walk to, and what they could see or strike from there, as masks."""

from __future__ import annotations

from functools import lru_cache

from wizardduel.base.caching import by_identity
from wizardduel.base.grid import STRIDE, Mask, Square, neighbours, squares_in, surroundings
from wizardduel.base.sight import field_of_view, slanting_eyes
from wizardduel.model.terrain import Terrain

_MOST_SIGHTS = 1024
_slanting_eyes = lru_cache(maxsize=64)(slanting_eyes)


@by_identity(most=16)
def _views(terrain: Terrain) -> dict[tuple[int, Mask], dict[Square, Mask]]:
    """For a radius and a darkness, what each square has been found to see."""
    return {}


@by_identity(most=4)
def _sights(terrain: Terrain) -> dict[tuple[Mask, int, Mask], Mask]:
    """The answers of `seen_from`."""
    return {}


@lru_cache(maxsize=4096)
def walk(start: Mask, ground: Mask, steps: int, stops: Mask = 0) -> Mask:
    """The last of `walk_by_steps` over even ground, for the computer, which asks very often."""
    reached = front = start
    unvisited = ground & ~start
    while front and steps:
        front = neighbours(front) & unvisited
        unvisited ^= front
        reached |= front
        front, steps = front & ~stops if stops else front, steps - 1
    return reached


def within_range(terrain: Terrain, squares: Mask, radius: int) -> Mask:
    """The squares within `radius` of any of these squares, seen or not."""
    if squares and radius >= max(terrain.width, terrain.height):
        return terrain.table
    for _ in range(radius):
        squares = surroundings(squares) & terrain.table
    return squares


def seen_from(terrain: Terrain, eyes: Mask, radius: int, dark: Mask = 0) -> Mask:
    """All that is seen within `radius` from any of these squares, themselves included."""
    known = _sights(terrain)
    seen = known.get(key := (eyes, radius, dark))
    if seen is None:
        if len(known) >= _MOST_SIGHTS:
            known.clear()
        seen = known[key] = _look_from(terrain, eyes, radius, dark)
    return seen


def _look_from(terrain: Terrain, eyes: Mask, radius: int, dark: Mask) -> Mask:
    floor, opaque = terrain.floor & ~dark, terrain.opaque | dark
    seen, clear = eyes & terrain.floor, floor & ~opaque
    eyes &= floor
    # Most squares see only along their row and column, and those are all followed at once.
    for step in (1, STRIDE):
        back = forth = eyes
        for _ in range(radius):
            back, forth = back >> step & floor, forth << step & floor
            seen |= back | forth
            back, forth = back & clear, forth & clear
            if not (back or forth):
                break
    views = _views(terrain).setdefault((radius, dark), {})
    for eye in squares_in(eyes & _slanting_eyes(floor)):
        if eye not in views:
            view = field_of_view(eye, floor, opaque) if dark else terrain.view_from(eye)
            views[eye] = view & terrain.in_range(eye, radius)
        seen |= views[eye]
    return seen
