"""The still part of the board: the table, its hazards and its blocks."""

from __future__ import annotations

from functools import lru_cache

from web.board import palette
from web.board.brush import LETTERING, Brush, box, line
from web.board.geometry import FRAME, Point, centre
from wizardduel.base.grid import DIRECTIONS, Mask, holds, squares_in
from wizardduel.base.rng import Rng
from wizardduel.model.terrain import Block, Hazard, Terrain

_BLOCK_GAP = 0.05
_BLOCK_DEPTH = 0.13


def tiles(mask: Mask, inset: float = 0, radius: float = 0) -> str:
    side = 1 - 2 * inset
    corners = (centre(square) for square in squares_in(mask))
    return "".join(box(x - side / 2, y - side / 2, side, side, radius) for x, y in corners)


def outline(mask: Mask) -> str:
    """The edges between a mask and the squares outside it."""
    edges = ((-1, -1, 1, -1), (1, -1, 1, 1), (-1, 1, 1, 1), (-1, -1, -1, 1))
    return "".join(
        line(((x + x1 / 2, y + y1 / 2), (x + x2 / 2, y + y2 / 2)))
        for square in squares_in(mask)
        for x, y in (centre(square),)
        for step, (x1, y1, x2, y2) in zip(DIRECTIONS.values(), edges, strict=True)
        if not holds(mask, square + step)
    )


def paint_table(brush: Brush, terrain: Terrain, without: str | None) -> None:
    """Paint it all but the block that is sliding."""
    width, height = terrain.width, terrain.height
    brush.fill(box(-FRAME, -FRAME, width + 2 * FRAME, height + 2 * FRAME, 0.4), palette.RIM)
    brush.fill(box(0, 0, width, height), palette.FLOOR)
    brush.stroke(_grain((0, 0), width, height, "table"), palette.FLOOR_GRAIN, 0.07)
    rules = [f"M{x} 0v{height}" for x in range(1, width)]
    rules += [f"M0 {y}h{width}" for y in range(1, height)]
    brush.stroke("".join(rules), palette.GRID, 0.035)
    for x in range(width):
        brush.text(str(x + 1), (x + 0.5, -FRAME / 2), 0.33, palette.RIM_TEXT)
    for y in range(height):
        brush.text(str(y + 1), (-FRAME / 2, y + 0.5), 0.33, palette.RIM_TEXT)
    for hazard in terrain.hazards:
        _paint_hazard(brush, hazard)
    for block in terrain.blocks:
        if block.letter != without:
            paint_block(brush, block)


# A shift repaints the table twice, and working out the grain is most of that.
@lru_cache(maxsize=64)
def _grain(corner: Point, width: float, height: float, seed: str) -> str:
    """Wavy lines along the longer side, the same each time."""
    rng, strokes = Rng.from_seed(seed, "grain"), []
    length, breadth = max(width, height), min(width, height)
    for _ in range(int(breadth * 3.5)):
        across = 0.12 + (breadth - 0.24) * rng.below(100) / 100
        start, end = length * rng.below(40) / 100 + 0.1, length * (1 - rng.below(40) / 100) - 0.1
        bend = across + (rng.below(21) - 10) / 70
        points = ((start, across), ((start + end) / 2, bend), (end, across))
        placed = [(a, b) if width >= height else (b, a) for a, b in points]
        strokes.append("M{} {}Q{} {} {} {}".format(*(
            corner[axis] + point[axis] for point in placed for axis in (0, 1)
        )))  # fmt: skip
    return "".join(strokes)


def _paint_hazard(brush: Brush, hazard: Hazard) -> None:
    depths, edge = palette.HAZARDS[hazard.kind]
    brush.fill(tiles(hazard.squares), depths)
    brush.fade(0.4)
    if hazard.kind == "pool":
        waves = (centre(square) for square in squares_in(hazard.squares))
        ripple = "q.125 -.16 .25 0t.25 0"
        brush.stroke("".join(f"M{x - 0.25} {y}{ripple}" for x, y in waves), edge, 0.06)
    else:
        for square in squares_in(hazard.squares):
            brush.icon("#icon-spider-web", centre(square), 0.9, edge)
    brush.fade(1)
    brush.stroke(outline(hazard.squares), edge, 0.09)


def block_middle(block: Block) -> Point:
    x, y = centre(block.corner)
    return x + (block.width - 1) / 2, y + (block.height - 1) / 2


def paint_block(brush: Brush, block: Block, slid: Point = (0, 0)) -> None:
    middle_x, middle_y = block_middle(block)
    width, height = block.width - 2 * _BLOCK_GAP, block.height - 2 * _BLOCK_GAP
    x, y = middle_x + slid[0] - width / 2, middle_y + slid[1] - height / 2
    number = ord(block.letter)
    paint = palette.BLOCK_PAINTS[number % len(palette.BLOCK_PAINTS)]
    top = height - _BLOCK_DEPTH
    brush.fill(box(x + 0.03, y + 0.08, width + 0.04, height + 0.02, 0.2), palette.SHADOW)
    brush.fill(box(x, y, width, height, 0.16), palette.BLOCK_SIDE)
    brush.fill(box(x, y, width, top, 0.16), palette.BLOCK_TOPS[number % len(palette.BLOCK_TOPS)])
    brush.stroke(_grain((x, y), width, top, block.letter), palette.BLOCK_GRAIN, 0.05)
    is_thin = min(block.width, block.height) == 1
    inset = 0.09 if is_thin else 0.18
    brush.fade(0.55)
    brush.stroke(box(x + inset, y + inset, width - 2 * inset, top - 2 * inset, 0.1), paint, 0.055)
    brush.fade(1)
    size = 0.62 if is_thin else 1.15
    brush.text(block.letter, (x + width / 2, y + top / 2), size, paint, font=LETTERING)
