"""Painting trails. Each kind has a shape of its own, and all of one kind are a single path."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import dist
from typing import NamedTuple

from web.board import palette, trails
from web.board.brush import Brush
from web.board.geometry import Point, between, centre
from web.board.overlay import Overlay
from web.board.piece_art import stamp_miniature
from web.board.scene import Scene
from web.board.shapes import SPARKLE, around, disc, line
from web.board.sprites import Sprites
from web.board.trails import Trail

_FAINT, _GHOST = 0.72, 0.6
_CROSS = "m-.24 -.24l.48 .48m0 -.48l-.48 .48"


def _back_from(end: Point, start: Point, length: float) -> Point:
    return between(end, start, length / max(length, dist(start, end)))


def _arrowhead(start: Point, tip: Point, size: float = 0.17) -> str:
    x, y = _back_from(tip, start, size)
    across, down = tip[0] - x, tip[1] - y
    return line(((x - down, y + across), tip, (x + down, y - across)))


def _route(points: Sequence[Point]) -> str:
    return line((*points[:-1], _back_from(points[-1], points[-2], 0.45)))


def _route_ends(points: Sequence[Point]) -> str:
    return disc(points[0], 0.16) + _arrowhead(points[-2], _back_from(points[-1], points[-2], 0.42))


def _chevrons(points: Sequence[Point]) -> str:
    start, end = points
    behind = between(start, end, -1)
    return "".join(_arrowhead(behind, between(start, end, share)) for share in (-0.02, 0.24))


def _tip(points: Sequence[Point]) -> Point:
    return _back_from(points[-1], points[0], 0.36)


def _shaft(points: Sequence[Point]) -> str:
    return line((_back_from(points[0], points[-1], 0.3), _tip(points)))


def _pointer(points: Sequence[Point]) -> str:
    """An arrow, or a ring round one that acts upon itself."""
    if points[0] == points[-1]:
        return disc(points[0], 0.62)
    return _shaft(points) + _arrowhead(points[0], _tip(points), 0.2)


def _at(point: Point, path: str) -> str:
    return f"M{point[0]:.3f} {point[1]:.3f}{path}"


class _Look(NamedTuple):
    """A line, which may be dashed, and the solid marks that go with it."""

    colour: str
    width: float
    marks: Callable[[Sequence[Point]], str]
    line: Callable[[Sequence[Point]], str] = lambda points: ""
    dash: tuple[float, ...] = ()


_DOTS, _DASHES = (0.001, 0.249), (0.2, 0.24)
_PAST_ON_THE_FLOOR = {
    trails.WALK: _Look(palette.DANGER, 0.07, _route_ends, _route, _DOTS),
    trails.JUMP: _Look(palette.MAGIC, 0.06, _route_ends, _route, _DASHES),
    trails.SLIDE: _Look(palette.DANGER, 0.07, _chevrons),
    trails.DEATH: _Look(palette.PAPER, 0.1, lambda points: _at(points[0], _CROSS)),
}
_ORDERED_ON_THE_FLOOR = {
    trails.WALK: _Look(palette.READY, 0.09, _route_ends, _route),
    trails.SLIDE: _Look(palette.READY, 0.11, _chevrons),
}
_OVER_THE_PIECES = {
    trails.ADVICE: _Look(palette.READY, 0.1, _pointer),
    trails.AIM: _Look(
        palette.HARM, 0.1, lambda points: _arrowhead(points[0], _tip(points), 0.2), _shaft
    ),
    trails.HIT: _Look(
        palette.HARM, 0.08, lambda points: around(_tip(points), [0.22, 0.09] * 6), _shaft
    ),
    trails.MISS: _Look(palette.PAPER, 0.05, lambda points: disc(_tip(points), 0.11), _shaft, _DOTS),
    trails.SPELL: _Look(
        palette.MAGIC, 0.07, lambda points: _at(_tip(points), SPARKLE), _shaft, _DASHES
    ),
}


@lru_cache(maxsize=256)
def _paths(look: _Look, trail: Trail) -> tuple[str, str]:
    points = [centre(square) for square in trail.squares]
    return look.line(points), look.marks(points)


def _paint(brush: Brush, looks: dict[str, _Look], listed: Sequence[Trail]) -> None:
    groups: dict[tuple[bool, str], list[tuple[str, str]]] = defaultdict(list)
    for trail in listed:
        if look := looks.get(trail.kind):
            groups[not trail.is_faint, trail.kind].append(_paths(look, trail))
    for (is_bold, kind), paths in sorted(groups.items()):
        look, (lines, marks) = looks[kind], map("".join, zip(*paths, strict=True))
        brush.fade(1 if is_bold else _FAINT)
        brush.inked(lines, look.colour, look.width * (1.5 if look.dash == _DOTS else 1), look.dash)
        brush.inked(marks, look.colour, look.width)
    brush.fade(1)


def paint_routes(brush: Brush, sprites: Sprites, scene: Scene, overlay: Overlay) -> None:
    """What lies under the pieces. An ordered walk ends in a ghost of its piece."""
    _paint(brush, _ORDERED_ON_THE_FLOOR, overlay.orders)
    _paint(brush, _PAST_ON_THE_FLOOR, overlay.traces)
    ends = {centre(t.squares[0]): t.squares[-1] for t in overlay.orders if t.kind == trails.WALK}
    brush.fade(_GHOST)
    for piece in scene.miniatures.values():
        if piece.at in ends:
            stamp_miniature(brush, sprites, piece, centre(ends[piece.at]))
    brush.fade(1)


def paint_blows(brush: Brush, overlay: Overlay, writing_scale: float) -> None:
    _paint(brush, _OVER_THE_PIECES, (*overlay.traces, *overlay.orders))
    for trail in overlay.traces:
        if trail.kind == trails.WOUND:
            with brush.at(centre(trail.squares[0]), turn=brush.upright):
                size = 0.46 * writing_scale
                brush.text(trail.label, (0, -0.62), size, palette.HARM, halo=palette.INK)
