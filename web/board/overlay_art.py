"""Marks on the floor. Each differs from the others in shape, as well as in colour."""

from __future__ import annotations

from math import atan2

from web.board import palette
from web.board.brush import Brush
from web.board.geometry import HEADINGS, between, block_middle, centre
from web.board.overlay import Overlay
from web.board.scene import Scene
from web.board.shapes import DOT, EYE, SPARKLE, around, line, marks, outline, tiles
from wizardduel.base.grid import Mask, squares_in
from wizardduel.model.terrain import Block

_CHEVRONS = "m-.17 -.14l.14 .14l-.14 .14m.2 -.28l.14 .14l-.14 .14"
_DIAMOND = "m0 -.17l.17 .17l-.17 .17l-.17 -.17z"
_STAR = "m0 -.3l.08 .2l.21 .01l-.17 .14l.06 .21l-.18 -.12l-.18 .12l.06 -.21l-.17 -.14l.21 -.01z"
_RISING_STRIPES = "m-.5 0l.5 -.5m0 1l.5 -.5"
_FALLING_STRIPES = "m-.5 0l.5 .5m0 -1l.5 .5"
_UPPER_WEDGE = "m-.42 -.42h.36l-.36 .36z"
_LOWER_WEDGE = "m.42 .42h-.36l.36 -.36z"
_WISPS = "m-.36 -.2q.12 -.12 .24 0t.24 0m-.24 .44q.12 -.12 .24 0t.24 0"


def paint_fog_and_dark(brush: Brush, scene: Scene) -> None:
    if dark := scene.dark & scene.terrain.floor:
        brush.fill(tiles(dark), palette.DARKNESS)
        brush.stroke(marks(dark, f"m-.25 -.2{DOT}m.45 .42{DOT}"), palette.MAGIC, 0.04)
        brush.stroke(outline(dark), palette.MAGIC, 0.04)
    brush.fill(tiles(scene.fog), palette.FOG)
    brush.stroke(marks(scene.coming_fog, _WISPS), palette.COMING_FOG, 0.05)


def paint_floor_marks(brush: Brush, scene: Scene, overlay: Overlay) -> None:
    """Washes first, then stripes, then symbols: so all of them can be read at once."""
    floor = scene.terrain.floor
    sight = overlay.sight & floor
    brush.fill(tiles(overlay.may_die & ~overlay.likely_dies & floor), palette.DANGER_WASH)
    brush.fill(tiles(overlay.likely_dies & floor), palette.DEADLY_WASH)
    brush.fill(tiles(sight), palette.SIGHT_WASH)
    _paint_reach(brush, scene, overlay)
    _paint_danger(brush, overlay.danger & floor, overlay.ambush & floor, overlay.likely_dies)
    brush.inked(outline(sight), palette.SIGHT, 0.09, (0.001, 0.249))
    _paint_changes_of_sight(brush, overlay)
    _paint_slides(brush, scene, overlay)
    if overlay.claim:
        brush.inked(line(map(centre, overlay.claim)), palette.MAGIC, 0.07, (0.16, 0.18))
    _paint_symbols(brush, overlay)
    brush.fill(tiles(overlay.area), palette.AREA)
    brush.inked(outline(overlay.area), palette.PAPER, 0.07)
    if overlay.path:
        points = [centre(square) for square in overlay.path]
        # It stops short of the last square's middle, where a ghost of the piece stands.
        end = between(points[-1], points[max(0, len(points) - 2)], 0.45)
        brush.inked(line((*points[:-1], end)), palette.PAPER, 0.13)
    bursts = "".join(around(centre(s), [0.85, 0.56] * 10) for s in squares_in(overlay.uncovered))
    brush.stroke(bursts, palette.INK, 0.07)
    brush.fill(bursts, palette.BEACON)


def _paint_danger(brush: Brush, danger: Mask, ambush: Mask, doubled: Mask) -> None:
    stripes = marks(danger, _RISING_STRIPES) + marks(danger & doubled, _FALLING_STRIPES)
    brush.stroke(stripes, palette.DANGER_EDGE, 0.085)
    brush.stroke(stripes, palette.DANGER, 0.04)
    wedges = marks(ambush, _UPPER_WEDGE) + marks(ambush & doubled, _LOWER_WEDGE)
    brush.stroke(wedges, palette.DANGER_EDGE, 0.07)
    brush.fill(wedges, palette.DANGER)


def _paint_reach(brush: Brush, scene: Scene, overlay: Overlay) -> None:
    open_to = overlay.reach & ~overlay.cut_off
    walking = tiles(open_to & ~overlay.running, 0.08, 0.16)
    brush.fill(walking, palette.REACH)
    brush.stroke(walking, palette.REACH_EDGE, 0.025)
    brush.fill(tiles(open_to & overlay.running, 0.08, 0.16), palette.RUN)
    brush.stroke(tiles(overlay.reach & scene.fog, 0.08, 0.16), palette.INK, 0.05)
    brush.stroke(tiles(overlay.cut_off, 0.2, 0.12), palette.DUST, 0.035, (0.07, 0.11))
    brush.fill(tiles(overlay.aimable, 0.08, 0.16), palette.AIM)


def _paint_symbols(brush: Brush, overlay: Overlay) -> None:
    plain = overlay.reach & ~overlay.revealing & ~overlay.cut_off & ~overlay.winning
    brush.inked(marks(plain & ~overlay.running, DOT), palette.PAPER, 0.17)
    brush.inked(marks(plain & overlay.running, _CHEVRONS), palette.PAPER, 0.055)
    brush.inked(marks(overlay.their_reach, _DIAMOND), palette.DANGER, 0.07)
    sparkles = marks(overlay.aimable & ~overlay.revealing, SPARKLE)
    for shape, edge in (
        (sparkles, palette.MARKER_SIDE),
        (marks(overlay.winning & ~overlay.revealing, _STAR), palette.MARKER),
        (marks(overlay.revealing, EYE), palette.INK),
    ):
        brush.stroke(shape, edge, 0.07)
        brush.fill(shape, palette.PAPER)
    brush.stroke(marks(overlay.revealing, DOT), palette.MARKER, 0.28)
    brush.stroke(marks(overlay.revealing, DOT), palette.INK, 0.12)


def _paint_changes_of_sight(brush: Brush, overlay: Overlay) -> None:
    closing = overlay.closing
    for _, squares in overlay.ghosts:
        closing &= ~squares  # the block's arrow goes there
    brush.fill(tiles(overlay.opening), palette.OPENING_WASH)
    brush.fill(tiles(closing), palette.CLOSING_WASH)
    # A square with a symbol of its own has this one in a corner.
    is_busy = overlay.reach | overlay.aimable
    for squares, shift in ((~is_busy, ""), (is_busy, "m-.27 -.27")):
        plus, minus = shift + "m-.15 0h.3m-.15 -.15v.3", shift + "m-.15 0h.3"
        brush.inked(marks(overlay.opening & squares, plus), palette.BEACON, 0.08)
        brush.inked(marks(closing & squares, minus), palette.COMING_FOG, 0.08)


def _arrow(block: Block, direction: str, beyond: float, size: float) -> str:
    """A triangle on the middle of one of the block's edges, or `beyond` it."""
    (x, y), (across, down) = block_middle(block), HEADINGS[direction]
    at = x + across * (block.width / 2 + beyond), y + down * (block.height / 2 + beyond)
    return around(at, [size] * 3, atan2(across, -down))


def _paint_slides(brush: Brush, scene: Scene, overlay: Overlay) -> None:
    if not (overlay.slides or overlay.ghosts):
        return
    blocks = {block.letter: block for block in scene.terrain.blocks}
    for shift, squares in overlay.ghosts:
        gained = squares & ~blocks[shift.letter].squares
        brush.fill(tiles(gained), palette.GHOST)
        brush.inked(outline(gained), palette.READY, 0.05, (0.12, 0.13))
    for letter in {shift.letter for shift in overlay.slides}:
        if overlay.block in (None, letter):
            brush.inked(outline(blocks[letter].squares), palette.READY, 0.08)
    if overlay.block is None:
        arrows = [_arrow(blocks[s.letter], s.direction, -0.18, 0.3) for s in overlay.slides]
    else:
        beyond = scene.terrain.path_width - 0.55
        arrows = [_arrow(blocks[s.letter], s.direction, beyond, 0.36) for s, _ in overlay.ghosts]
    brush.stroke("".join(arrows), palette.PAPER, 0.12)
    brush.fill("".join(arrows), palette.SLIDE)
