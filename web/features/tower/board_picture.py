"""A small picture of the position in which a duel opens."""

from __future__ import annotations

from web.board import palette
from web.browser.markup import Markup, tag
from web.text.names import icon_of
from wizardduel.base.grid import Square, coordinates, squares_in
from wizardduel.base.wording import counted, listed
from wizardduel.model.state import State
from wizardduel.model.terrain import Block
from wizardduel.model.units import Unit

# So that every length is a whole number. The first square's corner is one square in.
_SQUARE = 10
_RIM = 4


def board_picture(state: State) -> Markup:
    terrain, edge = state.terrain, _SQUARE - _RIM
    width, height = terrain.width * _SQUARE, terrain.height * _SQUARE
    wet = [(square, each.kind) for each in terrain.hazards for square in squares_in(each.squares)]
    return tag(
        "svg.board-picture",
        _box(_SQUARE, _SQUARE, width, height, palette.FLOOR),
        (_box(*_corner(at), _SQUARE, _SQUARE, palette.HAZARDS[kind][1]) for at, kind in wet),
        map(_block, terrain.blocks),
        (_disc(marker.at, 4, palette.MARKER_LIGHT) for marker in state.markers),
        (_disc(lying.at, 3, palette.LITTER) for lying in state.items),
        (_piece(state, unit) for unit in state.units.values()),
        viewBox=f"{edge} {edge} {width + 2 * _RIM} {height + 2 * _RIM}",
        role="img",
        aria_label=_in_words(state),
    )


def _in_words(state: State) -> str:
    terrain = state.terrain
    parts = [counted(len(terrain.blocks), "block"), counted(len(state.markers), "marker")]
    hazards = [hazard.kind for hazard in terrain.hazards]
    parts += [counted(hazards.count(kind), kind) for kind in dict.fromkeys(hazards)]
    return f"A board of {terrain.width} by {terrain.height} squares, with {listed(parts)}."


def _corner(square: Square) -> tuple[int, int]:
    x, y = coordinates(square)
    return x * _SQUARE, y * _SQUARE


def _box(x: int, y: int, width: int, height: int, colour: str) -> Markup:
    return tag("path", d=f"M{x} {y}h{width}v{height}h-{width}z", fill=colour)


def _block(block: Block) -> list[Markup]:
    (x, y), width, height = _corner(block.corner), block.width * _SQUARE, block.height * _SQUARE
    return [
        _box(x, y, width - 1, height, palette.BLOCK_SIDE[0]),
        _box(x, y, width - 1, height - 2, palette.BLOCK_TOPS[0][0]),
    ]


def _disc(square: Square, radius: int, colour: str, edge: str = palette.INK) -> Markup:
    x, y = (start + _SQUARE // 2 for start in _corner(square))
    return tag("circle", cx=x, cy=y, r=radius, fill=colour, stroke=edge)


def _piece(state: State, unit: Unit) -> list[Markup]:
    (x, y), (ground, ink) = _corner(unit.at), palette.HEALTH_PLATES[unit.side]
    shape = icon_of(state.ruleset.kinds[unit.kind])
    return [
        _disc(unit.at, 7 if unit.is_wizard else 5, ground, ink),
        tag("use", href=shape, x=x + 1, y=y + 1, width=_SQUARE - 2, height=_SQUARE - 2, fill=ink),
    ]
