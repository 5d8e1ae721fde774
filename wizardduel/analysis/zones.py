"""Ways to measure and cut masks of squares."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from wizardduel.base.grid import Mask, Square, ripples, squares_in

# What cannot be reached counts as at least so many steps away.
FAR = 40


@lru_cache(maxsize=2048)
def squares(mask: Mask) -> tuple[Square, ...]:
    return tuple(squares_in(mask))


@lru_cache(maxsize=256)
def steps_from(start: Mask, ground: Mask) -> Mapping[Square, int]:
    """The length of the walk to each square that can be reached."""
    rings = enumerate(ripples(start, ground))
    return {square: steps for steps, ring in rings for square in squares_in(ring)}


def split(parts: list[Mask], by: Mask) -> list[Mask]:
    """Cut each part in two, where some of it is in the mask and some is not."""
    return [piece for part in parts for piece in (part & by, part & ~by) if piece]


def overlaid(parts: list[tuple[Mask, int]], where: Mask, more: int) -> list[tuple[Mask, int]]:
    """Add to the number that each part has, where the part is in a mask."""
    insides, outsides = [], []
    for part, number in parts:
        if inside := part & where:
            insides.append((inside, number + more))
        if inside != part:
            outsides.append((part ^ inside, number))
    return insides + outsides
