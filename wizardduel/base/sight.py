"""Exact line of sight: a segment between two centres, blocked by any square that it touches."""

from __future__ import annotations

from functools import cache

from wizardduel.base.grid import STRIDE, Mask, Square, shifted

# A step onward, and a step aside.
_HEADINGS = ((1, STRIDE), (-1, STRIDE), (STRIDE, 1), (-STRIDE, 1))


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
    clear = floor & ~opaque
    seen, doubtful = 1 << eye, 0
    for onward, aside in _HEADINGS:
        # The lane straight ahead is in plain view. Only what opens off it needs a closer look.
        square, lane = eye + onward, 0
        while square >= 0 and clear & (step := 1 << square):
            lane |= step
            square += onward
        seen |= lane | (1 << square if square >= 0 else 0)
        # A line that has left the lane never turns back towards it.
        for turn in (aside, -aside):
            if opening := (lane << turn if turn > 0 else lane >> -turn) & floor:
                doubtful |= _fan(opening, onward, turn, clear)
    doubtful &= floor
    while doubtful:
        square = doubtful.bit_length() - 1
        doubtful ^= (step := 1 << square)
        if is_clear(eye, square, opaque):
            seen |= step
    return seen & floor


def onlookers(squares: Mask, clear: Mask) -> Mask:
    """A cheap superset of the eyes with a line that crosses only `clear` and touches `squares`."""
    eyes = 0
    for onward, aside in _HEADINGS:
        for turn in (aside, -aside):
            eyes |= _fan(squares | shifted(squares, turn), onward, turn, clear | squares)
    return eyes


def _fan(front: Mask, onward: int, turn: int, clear: Mask) -> Mask:
    """Where lines may get to from `front`: they turn aside at most once for each step onward."""
    reached = front
    while front := front & clear:
        ahead = front << onward if onward > 0 else front >> -onward
        front = ahead & clear
        front |= front << turn if turn > 0 else front >> -turn
        reached |= ahead | front
    return reached
