"""Squares as integers, and sets of squares as integer masks.

Every board uses the same row stride, so a square means the same on all of them, and squares sort
in reading order. The unused columns stop a shifted mask from wrapping onto the next row.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import compress
from operator import or_
from typing import TypeAlias, TypeVar

Square: TypeAlias = int
Mask: TypeAlias = int
T = TypeVar("T")

STRIDE = 64
MAX_SIDE = 60
# From this many squares on, a mask is quicker to read a byte at a time.
_MANY = 14

# In the order that a path prefers them.
DIRECTIONS: dict[str, int] = {"north": -STRIDE, "east": 1, "south": STRIDE, "west": -1}

# The bits that are set in each value of a byte.
_BITS: list[tuple[int, ...]] = [()]
for _bit in range(8):
    _BITS += [(*lower, _bit) for lower in _BITS]


def square_at(x: int, y: int) -> Square:
    """The square in column `x` and row `y`, counted from 1 at the top left."""
    return (y - 1) * STRIDE + x - 1


def coordinates(square: Square) -> tuple[int, int]:
    return square % STRIDE + 1, square // STRIDE + 1


@lru_cache(maxsize=1024)
def square_name(square: Square) -> str:
    return f"{square % STRIDE + 1},{square // STRIDE + 1}"


def distance(a: Square, b: Square) -> int:
    """Range: the larger of the column and row differences."""
    across, down = abs(a % STRIDE - b % STRIDE), abs(a // STRIDE - b // STRIDE)
    return across if across > down else down  # noqa: FURB136 (asked so often that `max` shows)


def mask_of(squares: Iterable[Square]) -> Mask:
    mask = 0
    for square in squares:
        mask |= 1 << square
    return mask


def union(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


def holds(mask: Mask, square: Square) -> bool:
    return square >= 0 and mask >> square & 1 == 1


def squares_in(mask: Mask) -> list[Square]:
    """The squares of a mask, in reading order."""
    if mask.bit_count() >= _MANY:
        return pick_by_mask(_squares_in_eights(mask.bit_length() // STRIDE + 1), mask)
    squares = []
    while mask:
        square = mask.bit_length() - 1
        squares.append(square)
        mask ^= 1 << square
    squares.reverse()
    return squares


def pick_by_mask(eights: Iterable[Sequence[T]], mask: Mask) -> list[T]:
    """For each square of a mask, in reading order, `eights[square // 8][square % 8]`."""
    values = mask.to_bytes(mask.bit_length() // 8 + 1, "little")
    in_use = zip(compress(eights, values), values.translate(None, b"\0"))  # noqa: B905
    return [eight[bit] for eight, value in in_use for bit in _BITS[value]]


@lru_cache(maxsize=64)
def _squares_in_eights(rows: int) -> list[tuple[Square, ...]]:
    return [_eight_squares(first) for first in range(0, rows * STRIDE, 8)]


@lru_cache(maxsize=512)
def _eight_squares(first: Square) -> tuple[Square, ...]:
    return tuple(range(first, first + 8))


def first_square(mask: Mask) -> Square:
    return (mask & -mask).bit_length() - 1


@lru_cache(maxsize=1024)
def rectangle(corner: Square, width: int, height: int) -> Mask:
    row = (1 << width) - 1
    return sum(row << (corner + STRIDE * down) for down in range(height))


def shifted(mask: Mask, offset: int) -> Mask:
    return mask << offset if offset >= 0 else mask >> -offset


def neighbours(mask: Mask) -> Mask:
    """Every square that shares an edge with one in the mask. Some may be off the board."""
    east_and_south = mask << 1 | mask << STRIDE
    # A step north-west of those lie the squares to the north and west.
    return east_and_south | east_and_south >> STRIDE + 1


def surroundings(mask: Mask) -> Mask:
    """The mask and every square at range 1 from it. Some may be off the board."""
    wide = mask | mask << 1 | mask >> 1
    return wide | wide << STRIDE | wide >> STRIDE


@cache
def around(square: Square) -> Mask:
    """The square and those at range 1 from it."""
    return surroundings(1 << square)


def ripples(start: Mask, walkable: Mask) -> Iterator[Mask]:
    """Yield the start, then the squares one step away, then two, until none is left."""
    unvisited = walkable & ~start
    while start:
        yield start
        start = neighbours(start) & unvisited
        unvisited ^= start


def flood(start: Mask, walkable: Mask) -> Mask:
    """The start, and all that can be walked to from it."""
    return sum(ripples(start, walkable))
