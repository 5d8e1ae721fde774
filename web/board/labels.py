"""Finding each label a place near its piece, where it covers no other and stays in view."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import dist
from typing import TypeAlias

from web.board.geometry import Bounds, Point, kept_within

# A middle, and a width and height.
Box: TypeAlias = tuple[Point, Point]

_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
_CLEARANCE = 0.56  # from a piece's middle to its label's edge
_GAP = 0.04
_RINGS = 12


def overlap(one: Box, other: Box) -> bool:
    (at, size), (other_at, other_size) = one, other
    return (
        abs(at[0] - other_at[0]) < (size[0] + other_size[0]) / 2 + _GAP
        and abs(at[1] - other_at[1]) < (size[1] + other_size[1]) / 2 + _GAP
    )


def place_labels(wanted: Sequence[Box], avoided: Sequence[Box], bounds: Bounds) -> list[Point]:
    """Each of `wanted` is a piece's middle and its label's size. The earlier choose first.

    A label goes a little further off to spare one of the `avoided`, but not far.
    """
    placed: list[Box] = []
    for piece, size in wanted:
        best, least = kept_within(bounds, piece, size), float("inf")
        for detour, spot in _spots(piece, size):
            if detour >= least:
                break
            label = kept_within(bounds, spot, size), size
            if not any(overlap(label, other) for other in placed):
                covered = sum([overlap(label, other) for other in avoided])
                cost = detour + 2 * covered + dist(spot, label[0]) / 10
                if cost < least:
                    best, least = label[0], cost
        placed.append((best, size))
    return [at for at, _ in placed]


def _spots(piece: Point, size: Point) -> Iterator[tuple[float, Point]]:
    """Ever less welcome places, each with a measure of how much less."""
    for ring in range(_RINGS):
        out = _CLEARANCE + ring * size[1] * 0.6
        for rank, (across, down) in enumerate(_SIDES):
            gap = out * 0.8 if across and down else out
            at = piece[0] + across * (gap + size[0] / 2), piece[1] + down * (gap + size[1] / 2)
            yield ring + rank / len(_SIDES), at
