"""Painting miniatures, markers and whatever lies on the floor."""

from __future__ import annotations

from math import pi

from web.board import palette
from web.board.brush import LETTERING, Brush
from web.board.geometry import Point, centre
from web.board.scene import Miniature, Scene
from web.board.shapes import MIDDLE, around, box, disc, slab
from web.board.sprites import Sprites
from wizardduel.base.grid import squares_in

_BASE_THICKNESS = 0.07


def paint_patches(brush: Brush, sprites: Sprites, scene: Scene) -> None:
    for icon, squares in scene.patches.items():
        for square in squares_in(squares):
            sprites.stamp(brush, centre(square), _patch, icon, room=(1, 1))
    for block in filter(None, map(scene.terrain.block, scene.pinned)):
        x, y = centre(block.corner)
        sprites.stamp(brush, (x, y - 0.06), _litter, "#icon-hammer-nails", 0.9)


def paint_floor_things(brush: Brush, sprites: Sprites, scene: Scene) -> None:
    for square in scene.markers:
        sprites.stamp(brush, centre(square), marker_die, scene.foreseen.get(square))
    for square, icon in scene.litter:
        sprites.stamp(brush, centre(square), _litter, icon, 1)


def paint_miniatures(brush: Brush, sprites: Sprites, scene: Scene, chosen: Point | None) -> None:
    pieces = sorted(scene.miniatures.values(), key=lambda piece: (piece.lift, piece.at[1]))
    for piece in pieces:
        if piece.is_ready and piece.at != chosen and piece.size == 1:
            at = piece.at[0], piece.at[1] - piece.lift
            sprites.stamp(brush, at, _ready_ring, piece.is_wizard, room=(2, 2))
    if chosen:
        sprites.stamp(brush, chosen, _halo, room=(2.2, 2.2))
    for piece in pieces:
        if piece.lift:
            sprites.stamp(brush, piece.at, _shadow, size=piece.size)
        brush.fade(piece.opacity * (0.5 if piece.is_hidden else 1))
        stamp_miniature(brush, sprites, piece, (piece.at[0], piece.at[1] - piece.lift))
        brush.fade(1)


def stamp_miniature(brush: Brush, sprites: Sprites, piece: Miniature, at: Point) -> None:
    look = (piece.icon, piece.side, piece.is_wizard, piece.is_spent, piece.is_hidden)
    sprites.stamp(brush, at, _miniature, *look, size=piece.size)


def paint_badges(brush: Brush, sprites: Sprites, scene: Scene) -> None:
    """Hit points, conditions and what is underfoot go on top of the pieces and their marks."""
    underfoot = {
        centre(square): icon
        for icon, squares in scene.patches.items()
        for square in squares_in(squares)
    }
    underfoot |= {centre(square): icon for square, icon in scene.litter}
    for piece in scene.miniatures.values():
        if piece.size == 1 and piece.opacity == 1 and piece.max_hp:
            look = (piece.hp, 2 * piece.hp <= piece.max_hp, piece.conditions)
            at = piece.at[0], piece.at[1] - piece.lift
            sprites.stamp(brush, at, _badges, *look, underfoot.get(piece.at))


def _badges(
    brush: Brush, hp: int, is_low: bool, conditions: tuple[str, ...], underfoot: str | None
) -> None:
    with brush.at(MIDDLE, turn=brush.upright):
        if underfoot:
            with brush.at((-0.36, 0.36), 0.5):
                _token(brush, underfoot)
        text = str(hp) if hp < 10_000 else f"{hp // 1000}k"
        width = 0.18 + 0.22 * len(text)
        pill = box(0.57 - width, 0.19, width, 0.4, 0.17)
        brush.stroke(pill, palette.PAPER if is_low else palette.INK, 0.06)
        brush.fill(pill, palette.WOUNDED if is_low else palette.PAPER)
        brush.text(text, (0.57 - width / 2, 0.39), 0.37, palette.PAPER if is_low else palette.INK)
        spacing = min(0.38, 0.8 / max(1, len(conditions) - 1))
        for place, icon in enumerate(conditions):
            at = (-0.35 + spacing * place, -0.38)
            brush.stroke(disc(at, 0.22), palette.MAGIC, 0.05)
            brush.fill(disc(at, 0.22), palette.MARKER_SIDE)
            brush.icon(icon, at, 0.35, palette.PAPER)


def _base_shape(side: int, radius: float, at: Point = MIDDLE) -> str:
    """The Moon's bases are smooth, the Sun's have rays, and a keeper's has six corners."""
    if side == 1:
        return disc(at, radius)
    rays = [radius * 1.09, radius * 0.94] * 14
    return around(at, rays if side == 2 else [radius * 1.1] * 6)


def _miniature(
    brush: Brush, icon: str, side: int, is_wizard: bool, is_spent: bool, is_hidden: bool
) -> None:
    (base, rim, ink), (light, edge) = palette.SIDES[side], palette.SIDE_SHADES[side]
    radius = 0.49 if is_wizard else 0.43
    with brush.at((0, -_BASE_THICKNESS / 2)):
        top, foot = _base_shape(side, radius), _base_shape(side, radius, (0, _BASE_THICKNESS))
        with brush.glowing(palette.SHADOW, 0.12, 0.05):
            brush.fill(foot, edge)
        brush.stroke(foot, edge, 0.04)
        brush.fill(top, brush.radial_gradient((-0.18, -0.24), 0.62, light, base))
        brush.stroke(top, rim, 0.05 if side == 1 else 0.028, (0.08, 0.12) if is_hidden else ())
        with brush.at(MIDDLE, turn=brush.upright):
            with brush.glowing(light if side == 2 else edge, 0.02, 0.025):
                brush.icon(icon, MIDDLE, radius * 1.48, ink)
            if is_spent:
                brush.fade(0.48)
                brush.fill(_base_shape(side, radius + 0.025), palette.INK)
                brush.fade(1)
            if is_wizard:
                star = around((0.38, -0.38), [0.21, 0.1] * 5)
                brush.stroke(star, palette.INK, 0.07)
                brush.fill(star, palette.PAPER)


def _shadow(brush: Brush) -> None:
    brush.fill(
        disc(MIDDLE, 0.55), brush.radial_gradient(MIDDLE, 0.55, palette.SHADOW, "transparent")
    )


def _ready_ring(brush: Brush, is_wizard: bool) -> None:
    ring = disc(MIDDLE, 0.61 if is_wizard else 0.55)
    with brush.glowing(palette.READY, 0.3):
        brush.fill(ring, palette.READY)
    # An invisible piece lets this show through.
    brush.fill(ring, palette.INK)
    brush.stroke(ring, palette.SLIDE, 0.13)
    brush.stroke(ring, palette.READY, 0.08)


def _halo(brush: Brush) -> None:
    """Broad, with four points, where a ready piece's ring is thin and plain."""
    shape = disc(MIDDLE, 0.65)
    points = around(MIDDLE, [0.92, 0.46] * 4, pi / 4)
    with brush.glowing(palette.PAPER, 0.3):
        brush.fill(shape, palette.PAPER)
    for part in (shape, points):
        brush.stroke(part, palette.INK, 0.11)
    for part in (shape, points):
        brush.fill(part, palette.PAPER)


def _token(brush: Brush, icon: str) -> None:
    shape = around(MIDDLE, [0.47] * 4)
    with brush.glowing(palette.SHADOW, 0.1, 0.04):
        brush.fill(shape, palette.INK)
    brush.stroke(shape, palette.LITTER, 0.04)
    brush.icon(icon, MIDDLE, 0.54, palette.LITTER)


def _litter(brush: Brush, icon: str, size: float) -> None:
    with brush.at(MIDDLE, size, brush.upright):
        _token(brush, icon)


def _patch(brush: Brush, icon: str) -> None:
    ground, ink = palette.PATCHES.get(icon, palette.PLAIN_PATCH)
    brush.fill(slab(0.94, 0.94, 0.22), ground)
    with brush.at(MIDDLE, turn=brush.upright):
        brush.icon(icon, MIDDLE, 0.8, ink)


def marker_die(brush: Brush, foreseen: str | None) -> None:
    """A cube seen from above one corner: a face that asks, and two sides with pips."""
    cube = "M-.41 -.41H.22L.42 -.21V.42H-.21L-.41 .22z"
    with brush.glowing(palette.SHADOW, 0.14, 0.06):
        brush.stroke(cube, palette.MAGIC, 0.12)
    brush.stroke(cube, palette.MARKER_SIDE, 0.06)
    brush.fill(cube, palette.MARKER_SIDE)
    brush.fill("M.22 -.43L.445 -.21V.42L.22 .22z", palette.MARKER)
    face = box(-0.44, -0.44, 0.68, 0.68, 0.07)
    brush.fill(face, brush.gradient((-0.4, -0.4), (0.2, 0.2), palette.MARKER_LIGHT, palette.MARKER))
    brush.stroke(face, palette.MAGIC, 0.022)
    pips = ((-0.17, 0.345), (0.01, 0.345), (0.19, 0.345), (0.345, -0.12), (0.345, 0.14))
    brush.fill("".join(disc(pip, 0.046) for pip in pips), palette.PAPER)
    with brush.at((-0.1, -0.1), turn=brush.upright), brush.glowing(palette.MARKER_SIDE, 0.03, 0.02):
        if foreseen:
            brush.icon(foreseen, MIDDLE, 0.58, palette.PAPER)
        else:
            brush.text("?", MIDDLE, 0.74, palette.PAPER, font=LETTERING)
