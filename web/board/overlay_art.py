"""Highlights and weather. Each differs from the others in shape, as well as in colour."""

from __future__ import annotations

from math import pi

from web.board import palette
from web.board.brush import Brush, around, box, disc, line
from web.board.geometry import Point, between, centre
from web.board.scene import Scene
from web.board.table_art import block_middle, outline, tiles
from web.play.overlay import Overlay
from wizardduel.base.grid import Mask, squares_in
from wizardduel.model.terrain import Block

# Each direction's heading, and its turn from north.
_ARROWS = {
    "north": (0, -1, 0),
    "east": (1, 0, pi / 2),
    "south": (0, 1, pi),
    "west": (-1, 0, -pi / 2),
}


def _marks(mask: Mask, path: str, offset: Point) -> str:
    """The same small path on every square of a mask."""
    middles = (centre(square) for square in squares_in(mask))
    return "".join(f"M{x + offset[0]} {y + offset[1]}{path}" for x, y in middles)


def paint_weather(brush: Brush, scene: Scene) -> None:
    floor = scene.terrain.floor
    brush.fill(tiles(scene.dark & floor), palette.DARKNESS)
    brush.stroke(outline(scene.dark & floor), palette.MAGIC, 0.04)
    brush.fill(tiles(scene.fog), palette.FOG)
    brush.stroke(
        _marks(scene.coming_fog, "l.5 -.5m0 1l.5 -.5m-1 .5l1 -1", (-0.5, 0)), palette.FOG, 0.05
    )


def paint_under_pieces(brush: Brush, scene: Scene, overlay: Overlay) -> None:
    plain = overlay.reach & ~overlay.revealing & ~overlay.cut_off
    brush.fill(
        tiles(overlay.reach & ~overlay.running & ~overlay.cut_off, 0.07, 0.16), palette.REACH
    )
    brush.fill(tiles(overlay.running & ~overlay.cut_off, 0.07, 0.16), palette.RUN)
    brush.stroke(tiles(overlay.reach & scene.fog, 0.07, 0.16), palette.INK, 0.05)
    brush.stroke(tiles(overlay.cut_off, 0.12, 0.16), palette.RUN, 0.06)
    brush.stroke(_marks(plain & ~overlay.running, "h0", (0, 0)), palette.PAPER, 0.2)
    chevrons = "l.14 .14l-.14 .14m.2 -.28l.14 .14l-.14 .14"
    brush.stroke(_marks(plain & overlay.running, chevrons, (-0.17, -0.14)), palette.PAPER, 0.06)
    eyes = _marks(overlay.revealing, "q.3 -.36 .6 0q-.3 .36 -.6 0z", (-0.3, 0))
    brush.fill(eyes, palette.PAPER)
    brush.stroke(eyes, palette.MARKER_SIDE, 0.05)
    brush.stroke(_marks(overlay.revealing, "h0", (0, 0)), palette.MARKER_SIDE, 0.22)

    brush.stroke(_marks(overlay.threat, "h.36", (-0.18, 0)), palette.HARM, 0.13)
    brush.fill(tiles(overlay.aimable, 0.07, 0.16), palette.AIM)
    brush.fill(
        "".join(around(centre(s), [0.2, 0.07] * 4) for s in squares_in(overlay.aimable)),
        palette.PAPER,
    )
    brush.fill(tiles(overlay.area), palette.AREA)
    brush.stroke(outline(overlay.area), palette.PAPER, 0.08)
    if overlay.path:
        points = [centre(square) for square in overlay.path]
        for colour, width in ((palette.INK, 0.24), (palette.PAPER, 0.13)):
            brush.stroke(line(points) + disc(points[-1], 0.34), colour, width)
    _paint_slides(brush, scene, overlay)
    if overlay.selected is not None:
        halo = disc(centre(overlay.selected), 0.66)
        brush.fill(halo, palette.REACH)
        brush.stroke(halo, palette.PAPER, 0.08)


def _arrow(block: Block, direction: str, beyond: float, size: float) -> str:
    """A triangle on the middle of one of the block's edges, or `beyond` it."""
    (x, y), (across, down, turn) = block_middle(block), _ARROWS[direction]
    at = x + across * (block.width / 2 + beyond), y + down * (block.height / 2 + beyond)
    return around(at, [size] * 3, turn)


def _paint_slides(brush: Brush, scene: Scene, overlay: Overlay) -> None:
    blocks = {block.letter: block for block in scene.terrain.blocks}
    for shift, squares in overlay.ghosts:
        brush.fill(tiles(squares & ~blocks[shift.letter].squares, 0.04, 0.14), palette.GHOST)
    for letter in {shift.letter for shift in overlay.slides}:
        if overlay.block in (None, letter):
            brush.stroke(outline(blocks[letter].squares), palette.HEALING, 0.12)
    if overlay.block is None:
        arrows = [_arrow(blocks[s.letter], s.direction, -0.18, 0.3) for s in overlay.slides]
    else:
        beyond = scene.terrain.path_width - 0.55
        arrows = [_arrow(blocks[s.letter], s.direction, beyond, 0.4) for s, _ in overlay.ghosts]
    brush.stroke("".join(arrows), palette.PAPER, 0.12)
    brush.fill("".join(arrows), palette.SLIDE)


def paint_over_pieces(brush: Brush, scene: Scene, overlay: Overlay) -> None:
    if overlay.aimed_at is not None and overlay.selected not in (None, overlay.aimed_at):
        start, end = centre(overlay.selected or 0), centre(overlay.aimed_at)
        gap = 0.6 / max(abs(start[0] - end[0]), abs(start[1] - end[1]), 1.2)
        brush.stroke(
            line((between(start, end, gap), between(end, start, gap))), palette.PAPER, 0.07
        )
    for square, label in overlay.targets:
        x, y = centre(square)
        sights = disc((x, y), 0.6) + f"M{x - 0.78} {y}h.2m1.16 0h.2M{x} {y + 0.58}v.2"
        is_aimed = square == overlay.aimed_at
        brush.stroke(sights, palette.INK, 0.19)
        brush.stroke(sights, palette.PAPER if is_aimed else palette.HARM, 0.1)
        if label:
            _paint_label(brush, scene, label, (x, y))


def _paint_label(brush: Brush, scene: Scene, label: str, piece: Point) -> None:
    """Beside the piece, on a side where it hides no other."""
    taken = {other.at for other in scene.miniatures.values()}
    (x, y), width = piece, 0.3 + 0.22 * len(label)
    sides = ((0, -1), (0, 1), (1, 0), (-1, 0))
    across, down = next(
        (
            (across, down)
            for across, down in sides
            if (x + across, y + down) not in taken and 0 < x + across < scene.terrain.width
        ),
        sides[0],
    )
    x, y = x + across * (0.55 + width / 2), y + down * 0.78
    brush.fill(box(x - width / 2, y - 0.23, width, 0.46, 0.2), palette.WOUNDED)
    with brush.facing_player((x, y)):
        brush.text(label, (x, y), 0.36, palette.PAPER)
