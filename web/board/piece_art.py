"""Painting miniatures, markers and whatever lies on the floor."""

from __future__ import annotations

from web.board import figure_art, palette
from web.board.brush import LETTERING, Brush
from web.board.geometry import Point, centre
from web.board.placing import Placed
from web.board.scene import Miniature, Scene
from web.board.shapes import MIDDLE, around, box, disc, slab
from web.board.sprites import Sprites
from web.text.figures import HEIGHTS
from wizardduel.base.grid import squares_in


def paint_patches(brush: Brush, sprites: Sprites, scene: Scene) -> None:
    for icon, squares in scene.patches.items():
        for square in squares_in(squares):
            sprites.stamp(brush, centre(square), _patch, icon, room=(1, 1))
    for block in filter(None, map(scene.terrain.block, scene.pinned)):
        x, y = centre(block.corner)
        sprites.stamp(brush, (x, y - 0.06), _litter, "#icon-hammer-nails", 0.9)


def paint_floor_things(brush: Brush, sprites: Sprites, scene: Scene) -> None:
    if scene.glimmer is not None:
        sprites.stamp(brush, centre(scene.glimmer), _glimmer, room=(1.8, 1.8))
    for square in scene.markers:
        at = scene.drifting[1] if scene.drifting and scene.drifting[0] == square else centre(square)
        sprites.stamp(brush, at, marker_die, scene.foreseen.get(square))
    for square, icon in scene.litter:
        sprites.stamp(brush, centre(square), _litter, icon, 1)


def paint_miniatures(
    brush: Brush, sprites: Sprites, pieces: list[Placed], chosen: Point | None
) -> None:
    down = brush.down
    for piece, *_ in pieces:
        if piece.is_ready and piece.at != chosen and piece.size == 1 and not piece.lift:
            sprites.stamp(brush, piece.at, figure_art.ready_ring, piece.figure.bulk, room=(2, 2))
    if chosen:
        sprites.stamp(brush, chosen, figure_art.halo, room=(2.2, 2.2))
    for piece, height, *_ in pieces:
        x, y = piece.at
        if piece.lift:
            sprites.stamp(brush, (x, y + down * 0.15), _shadow, size=piece.size)
        brush.fade(piece.opacity * (0.6 if piece.is_hidden else 1))
        stamp_miniature(brush, sprites, piece, (x, y - down * piece.lift), height)
        brush.fade(1)


def stamp_miniature(
    brush: Brush, sprites: Sprites, piece: Miniature, at: Point, height: float = 0
) -> None:
    height = height or HEIGHTS[piece.figure.bulk]
    look = (piece.figure, height, piece.side, piece.is_spent, piece.is_hidden)
    room = (max(1.4, height + 0.3), 2 * max(0.65, height - 0.06))
    sprites.stamp(brush, at, figure_art.miniature, *look, size=piece.size, room=room)


def paint_badges(brush: Brush, sprites: Sprites, scene: Scene, pieces: list[Placed]) -> None:
    """Hit points, conditions and what is underfoot go on top of the pieces and their marks."""
    down = brush.down
    underfoot = {
        centre(square): icon
        for icon, squares in scene.patches.items()
        for square in squares_in(squares)
    }
    underfoot |= {centre(square): icon for square, icon in scene.litter}
    pieces = [p for p in pieces if p.piece.size == p.piece.opacity == 1]
    for piece, *_ in pieces:
        if piece.conditions or piece.at in underfoot:
            at = piece.at[0], piece.at[1] - down * piece.lift
            sprites.stamp(brush, at, _badges, piece.conditions, underfoot.get(piece.at))
    for piece, _, right, lower in pieces:
        if piece.max_hp:
            at = piece.at[0] + down * right, piece.at[1] + down * (lower - piece.lift)
            look = (piece.hp, piece.hp / piece.max_hp, piece.side)
            sprites.stamp(brush, at, figure_art.health, *look, room=(1.4, 1.3))


def _badges(brush: Brush, conditions: tuple[str, ...], underfoot: str | None) -> None:
    """Up the left edge, which leaves the face clear."""
    with brush.at(MIDDLE, turn=brush.upright):
        if underfoot:
            with brush.at((0.45, 0.04), 0.45):
                _token(brush, underfoot)
        spacing = min(0.38, 0.6 / max(1, len(conditions) - 1))
        for place, icon in enumerate(conditions):
            at = (-0.4, 0.04 - spacing * place)
            brush.stroke(disc(at, 0.19), palette.MAGIC, 0.05)
            brush.fill(disc(at, 0.19), palette.MARKER_SIDE)
            brush.icon(icon, at, 0.31, palette.PAPER)


def _shadow(brush: Brush) -> None:
    brush.fill(
        disc(MIDDLE, 0.55), brush.radial_gradient(MIDDLE, 0.55, palette.SHADOW, "transparent")
    )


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


def _glimmer(brush: Brush) -> None:
    """Its rays show around whoever stands on it."""
    glow = brush.radial_gradient(MIDDLE, 0.85, palette.MARKER_LIGHT, "transparent")
    brush.fill(disc(MIDDLE, 0.85), glow)
    rays = around(MIDDLE, [0.52, 0.15, 0.8, 0.15] * 4)
    brush.stroke(rays, palette.MARKER_SIDE, 0.09)
    brush.fill(rays, palette.PAPER)
    brush.fill(disc(MIDDLE, 0.24), palette.MARKER)
    with brush.at(MIDDLE, turn=brush.upright):
        brush.text("?", MIDDLE, 0.44, palette.PAPER, font=LETTERING)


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
