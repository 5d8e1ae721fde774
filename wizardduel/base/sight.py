"""Exact line of sight: a segment between two centres, blocked by any square that it touches."""

from __future__ import annotations

from functools import cache

from wizardduel.base.grid import STRIDE, Mask, Square, shifted, squares_in


@cache
def _crossed(across: int, down: int) -> Mask:
    """The squares touched between two ends, counted from their bounding box's top left."""
    first_x = max(0, -across)
    # The segment touches a square unless all four of the square's corners lie on one side of it.
    slack = abs(across) + down
    mask = 0
    for y in range(down + 1):
        for x in range(abs(across) + 1):
            if 2 * abs((x - first_x) * down - y * across) <= slack:
                mask |= 1 << (y * STRIDE + x)
    return mask & ~(1 << first_x) & ~(1 << (down * STRIDE + first_x + across))


def is_clear(a: Square, b: Square, opaque: Mask) -> bool:
    """Whether the segment from `a` to `b` touches nothing opaque, the two ends aside."""
    if a > b:
        a, b = b, a
    across = b % STRIDE - a % STRIDE
    corner = a + across if across < 0 else a
    return not opaque >> corner & _crossed(across, b // STRIDE - a // STRIDE)


def field_of_view(eye: Square, floor: Mask, opaque: Mask) -> Mask:
    """Every floor square with a clear line to `eye`."""
    view = 0
    for square in squares_in(_cones(eye, floor & ~opaque) & floor):
        if is_clear(eye, square, opaque):
            view |= 1 << square
    return view


def _cones(eye: Square, clear: Mask) -> Mask:
    """A cheap superset of the view: a clear line steps aside at most once for each step onward."""
    reached = 1 << eye
    for onward, aside in ((1, STRIDE), (-1, STRIDE), (STRIDE, 1), (-STRIDE, 1)):
        front = 1 << eye
        while front:
            ahead = shifted(front, onward)
            front = ahead & clear
            front |= front << aside | front >> aside
            reached |= ahead | front
            front &= clear
    return reached
