"""Masks of where creatures could walk to and strike, remembered because they are asked so often."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache

from wizardduel.base.grid import Mask, Square, neighbours, ripples, squares_in, surroundings
from wizardduel.model.terrain import Terrain
from wizardduel.rules.dangers import beside as beside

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


@lru_cache(maxsize=2048)
def in_range(centre: Square, reach: int, table: Mask) -> Mask:
    """`Terrain.in_range`, remembered for every maze on a table of this size."""
    near = 1 << centre
    for _ in range(reach):
        near = surroundings(near) & table
    return near


def overlooked(terrain: Terrain, stands: Mask, reach: int) -> Mask:
    """All that can be seen within `reach` from any of these squares."""
    seen, table = 0, terrain.table
    for eye in squares(stands):
        seen |= terrain.view_from(eye) & in_range(eye, reach, table)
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


class Chart(dict[Square, int]):
    """What it is worth to stand on each of some squares."""

    def __init__(self, area: Mask) -> None:
        super().__init__(dict.fromkeys(squares(area), 0))
        self.area = area

    def add(self, where: Mask, worth: int) -> None:
        if worth and (where := where & self.area):
            for square in squares(where):
                self[square] += worth

    def slope(self, steps: Mapping[Square, int], per_step: int, near_enough: int = 0) -> None:
        """Take off so much for each step away from somewhere."""
        if per_step:
            unreachable = max(FAR, max(steps.values(), default=0))
            for square in self:
                away = steps.get(square, unreachable)
                if away > near_enough:
                    self[square] -= per_step * (away - near_enough)

    def best_first(self, among: Mask) -> list[Square]:
        return sorted(squares(among & self.area), key=self.__getitem__, reverse=True)
