"""Miniatures, markers and whatever lies on the floor."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from web.board import palette
from web.board.brush import LETTERING, Brush, around, box, disc, new_canvas
from web.board.geometry import Point, centre
from web.board.scene import Miniature, Scene
from wizardduel.base.grid import squares_in

_SPRITE_SQUARES = 1.5
_MIDDLE = (0.0, 0.0)


class PiecePainter:
    """Each look is painted once into a small canvas, and stamped from then on."""

    def __init__(self, brush: Brush) -> None:
        self._brush = brush
        self._sprites: dict[object, Any] = {}

    def _stamp(self, key: object, paint: Callable[[Brush], None], at: Point, size: float) -> None:
        if key not in self._sprites:
            side = round(self._brush.cell * _SPRITE_SQUARES)
            self._sprites[key] = new_canvas(side, side)
            paint(Brush(self._sprites[key], side / _SPRITE_SQUARES, side / 2))
        with self._brush.facing_player(at):
            self._brush.stamp(self._sprites[key], at, size * _SPRITE_SQUARES)

    def paint_patches(self, scene: Scene) -> None:
        for icon, squares in scene.patches.items():
            for square in squares_in(squares):
                self._stamp(("patch", icon), partial(_paint_patch, icon), centre(square), 1)
        for block in filter(None, map(scene.terrain.block, scene.pinned)):
            x, y = centre(block.corner)
            self._paint_litter("#icon-hammer-nails", (x, y - 0.06), 0.9)

    def paint_floor_things(self, scene: Scene) -> None:
        for square in scene.markers:
            icon = scene.foreseen.get(square)
            self._stamp(("marker", icon), partial(_paint_marker, icon), centre(square), 1)
        for square, icon in scene.litter:
            self._paint_litter(icon, centre(square), 1)

    def _paint_litter(self, icon: str, at: Point, size: float) -> None:
        def paint(brush: Brush) -> None:
            brush.fill(around(_MIDDLE, [0.5] * 4), palette.INK)
            brush.stroke(around(_MIDDLE, [0.5] * 4), palette.LITTER, 0.04)
            brush.icon(icon, _MIDDLE, 0.56, palette.LITTER)

        self._stamp(icon, paint, at, size)

    def paint_miniatures(self, scene: Scene) -> None:
        for piece in sorted(scene.miniatures.values(), key=lambda piece: piece.at[1]):
            self._brush.fade(0.45 if piece.is_hidden else 1)
            self._paint_miniature(piece)
        self._brush.fade(1)

    def paint_badges(self, scene: Scene) -> None:
        """Hit points, conditions and what is underfoot go on top of everything else."""
        underfoot = {
            centre(square): icon
            for icon, squares in scene.patches.items()
            for square in squares_in(squares)
        }
        underfoot |= {centre(square): icon for square, icon in scene.litter}
        for piece in scene.miniatures.values():
            x, y = piece.at
            if piece.at in underfoot:
                self._paint_litter(underfoot[piece.at], (x - 0.36, y + 0.34), 0.5)
            if piece.size == 1:
                with self._brush.facing_player(piece.at):
                    self._paint_badges(piece)

    def _paint_miniature(self, piece: Miniature) -> None:
        look = (piece.icon, piece.side, piece.is_wizard, piece.is_spent)
        self._stamp(look, lambda brush: _paint_base(brush, piece), piece.at, piece.size)

    def _paint_badges(self, piece: Miniature) -> None:
        brush, (x, y) = self._brush, piece.at
        if piece.max_hp:
            text = str(piece.hp)
            width = 0.16 + 0.19 * len(text)
            is_low = 2 * piece.hp <= piece.max_hp
            pill = box(x + 0.56 - width, y + 0.18, width, 0.38, 0.15)
            brush.fill(pill, palette.WOUNDED if is_low else palette.PAPER)
            brush.stroke(pill, palette.INK, 0.03)
            colour = palette.PAPER if is_low else palette.INK
            brush.text(text, (x + 0.56 - width / 2, y + 0.37), 0.33, colour)
        for place, icon in enumerate(piece.conditions):
            at = (x - 0.33 + 0.36 * place, y - 0.36)
            brush.fill(disc(at, 0.24), palette.MARKER_SIDE)
            brush.icon(icon, at, 0.38, palette.PAPER)


def _base_shape(side: int, radius: float, at: Point) -> str:
    """The Moon's bases are smooth, the Sun's have rays, and a keeper's has six corners."""
    if side == 1:
        return disc(at, radius)
    rays = [radius * 1.12, radius * 0.93] * 12
    return around(at, rays if side == 2 else [radius * 1.1] * 6)


def _paint_base(brush: Brush, piece: Miniature) -> None:
    base, rim, ink = palette.SIDES[piece.side]
    radius = 0.52 if piece.is_wizard else 0.45
    shape = _base_shape(piece.side, radius, _MIDDLE)
    brush.fill(_base_shape(piece.side, radius + 0.02, (0.03, 0.08)), palette.SHADOW)
    brush.fill(shape, base)
    brush.stroke(shape, rim, 0.055 if piece.side == 1 else 0.035)
    brush.icon(piece.icon, _MIDDLE, radius * 1.5, ink)
    if piece.is_spent:
        brush.fade(0.5)
        brush.fill(shape, palette.INK)
        brush.fade(1)
    if piece.is_wizard:
        star = around((0.4, -0.42), [0.24, 0.11] * 5)
        brush.fill(star, palette.PAPER)
        brush.stroke(star, palette.INK, 0.035)


def _paint_patch(icon: str, brush: Brush) -> None:
    ground, ink = palette.PATCHES.get(icon, palette.PLAIN_PATCH)
    brush.fill(box(-0.47, -0.47, 0.94, 0.94, 0.2), ground)
    brush.icon(icon, _MIDDLE, 0.8, ink)


def _paint_marker(foreseen: str | None, brush: Brush) -> None:
    brush.fill(box(-0.36, -0.3, 0.8, 0.78, 0.18), palette.SHADOW)
    brush.fill(box(-0.39, -0.38, 0.78, 0.8, 0.17), palette.MARKER_SIDE)
    brush.fill(box(-0.39, -0.42, 0.78, 0.72, 0.17), palette.MARKER)
    brush.stroke(box(-0.39, -0.42, 0.78, 0.84, 0.17), palette.MAGIC, 0.035)
    if foreseen:
        brush.icon(foreseen, (0, -0.06), 0.62, palette.PAPER)
    else:
        brush.text("?", (0, -0.05), 0.78, palette.PAPER, font=LETTERING)
