"""Exact line of sight: a segment between two centres, blocked by any square that it touches."""

from __future__ import annotations

from functools import cache, lru_cache

from wizardduel.base.grid import MAX_SIDE, STRIDE, Mask, Square, rectangle, shifted

# A step onward, and a step aside.
_HEADINGS = ((1, STRIDE), (-1, STRIDE), (STRIDE, 1), (-STRIDE, 1))
_AXES = ((1, STRIDE), (STRIDE, 1))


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


# `_crossed`, by the difference between two squares, where the later lies to the east or the west.
_eastward = cache(lambda gap: _crossed(gap % STRIDE, gap // STRIDE))
_westward = cache(lambda gap: _crossed(gap % STRIDE - STRIDE, gap // STRIDE + 1))


def is_clear(a: Square, b: Square, opaque: Mask) -> bool:
    """Whether the segment from `a` to `b` touches nothing opaque, the two ends aside."""
    if a > b:
        a, b = b, a
    across = b % STRIDE - a % STRIDE
    if across < 0:
        return not opaque >> a + across & _westward(b - a)
    return not opaque >> a & _eastward(b - a)


def field_of_view(eye: Square, floor: Mask, opaque: Mask) -> Mask:
    """Every floor square with a clear line to `eye`."""
    clear = floor & ~opaque
    seen, doubtful = 1 << eye, 0
    for along, aside in _AXES:
        # The lanes straight ahead are in plain view. Only what opens off them needs a closer look.
        back, forth = _lanes(eye, along, clear)
        seen |= (lanes := back | forth)
        # A line that leaves a lane touches two squares alongside it, so a narrow turning hides all.
        if openings := (lanes << aside | lanes >> aside) & _in_lanes(floor, along):
            for lane, onward in ((back & clear, -along), (forth & clear, along)):
                # Nor does the line ever turn back towards the lane.
                if opening := lane << aside & openings:
                    doubtful |= _fan(opening, onward, aside, clear)
                if opening := lane >> aside & openings:
                    doubtful |= _fan(opening, onward, -aside, clear)
    doubtful &= floor
    doubtful ^= doubtful & seen
    while doubtful:
        square = doubtful.bit_length() - 1
        doubtful ^= (step := 1 << square)
        if is_clear(eye, square, opaque):
            seen |= step
    return seen & floor


def _lanes(eye: Square, step: int, clear: Mask) -> tuple[Mask, Mask]:
    """The eye's row or column before it and after it, each up to the first square not clear."""
    back, forth = _rays(eye, step, clear.bit_length() // STRIDE + 2)
    last_stop = (back ^ back & clear | 1).bit_length() - 1
    stops = forth ^ forth & clear
    return back >> last_stop << last_stop, forth & (stops ^ stops - 1)


@lru_cache(maxsize=2048)
def _rays(eye: Square, step: int, rows: int) -> tuple[Mask, Mask]:
    """`_lanes`, were nothing in the way. A column is cut short, since long masks are slow."""
    y, x = divmod(eye, STRIDE)
    line = rectangle(y * STRIDE, MAX_SIDE, 1) if step == 1 else rectangle(x, 1, max(y + 2, rows))
    return line & (1 << eye) - 1, line >> eye + 1 << eye + 1


def in_line_with(eyes: Mask, clear: Mask) -> Mask:
    """The eyes, and the clear squares that any of them sees straight along a row or column."""
    return _along(eyes, 1, clear) | _along(eyes, STRIDE, clear)


def slanting_eyes(floor: Mask) -> Mask:
    """A cheap superset of the squares that see anything outside their own row and column."""
    eyes = 0
    for along, aside in _AXES:
        lanes = _in_lanes(floor, along)
        eyes |= _along(lanes & (lanes << aside | lanes >> aside), along, floor)
    return eyes


def _in_lanes(floor: Mask, along: int) -> Mask:
    """The floor that has more floor just before it or just after it."""
    return floor & (floor << along | floor >> along)


def _along(squares: Mask, step: int, clear: Mask) -> Mask:
    back = forth = squares
    while back := back >> step & clear:
        squares |= back
    while forth := forth << step & clear:
        squares |= forth
    return squares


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
