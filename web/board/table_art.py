"""Painting the table: its frame, its floor and its hazards."""

from __future__ import annotations

from functools import lru_cache
from math import hypot

from web.board import palette
from web.board.brush import Brush
from web.board.geometry import centre
from web.board.shapes import box, disc, marks, outline, tiles
from wizardduel.base.grid import STRIDE, squares_in
from wizardduel.base.rng import Rng
from wizardduel.model.terrain import Hazard, Terrain

_RIPPLES = "m-.34 -.14q.09 -.12 .18 0t.18 0m-.04 .34q.09 -.12 .18 0t.18 0"


@lru_cache(maxsize=64)
def grain(width: float, height: float, seed: str) -> str:
    """Wavy lines along the longer side of a box at the origin, the same each time."""
    rng, strokes = Rng.from_seed(seed, "grain"), []
    length, breadth = max(width, height), min(width, height)
    count = int(breadth * 4.5)
    for place in range(count):
        luck = rng.below(1_000_000)
        across = 0.12 + (breadth - 0.24) * (place + luck % 10 / 10) / count
        start = 0.1 + length * (luck // 10 % 100) / 400
        end = length - 0.1 - length * (luck // 1000 % 100) / 400
        bend = (luck // 100_000 - 4.5) / 45
        along, aside = (start, (2 * start + end) / 3, (start + 2 * end) / 3, end), across
        points = zip(along, (aside, aside + bend, aside - bend, aside), strict=True)
        numbers = [n for point in points for n in (point if width >= height else point[::-1])]
        strokes.append("M{:.2f} {:.2f}C{:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f}".format(*numbers))
    return "".join(strokes)


def paint_frame(brush: Brush, terrain: Terrain, rim: float) -> None:
    width, height = terrain.width, terrain.height

    def border(out: float, radius: float) -> str:
        return box(-out, -out, width + 2 * out, height + 2 * out, radius)

    # Stroked, since a fill would cover the whole table only to be painted over.
    wood = brush.gradient((0, 0), (width / 3, height), palette.RIM_LIGHT, palette.RIM)
    brush.stroke(border(rim / 2 - 0.02, 0.02), wood, rim + 0.04)
    brush.fade(0.45)
    brush.stroke(border(rim - 0.025, rim / 2), palette.BRASS, 0.03)
    brush.fade(1)
    brush.stroke(border(0.02, 0.02), palette.BRASS, 0.07)
    corners = [(x, y) for x in (-rim / 2, width + rim / 2) for y in (-rim / 2, height + rim / 2)]
    brush.fill("".join(disc(corner, 0.085) for corner in corners), palette.BRASS)


def paint_floor(brush: Brush, terrain: Terrain) -> None:
    """Paint the floor and its hazards. The caller clips it to the squares."""
    width, height = terrain.width, terrain.height
    floor = box(0, 0, width, height)
    brush.fill(floor, palette.FLOOR)
    row = int("01" * (STRIDE // 2), 2)
    chequer = sum(row << (y * STRIDE + y % 2) for y in range(height)) & terrain.table
    brush.fill(tiles(chequer), palette.FLOOR_CHEQUER)
    brush.stroke(grain(width, height, "table"), palette.FLOOR_GRAIN, 0.045)
    rules = [f"M{x} 0v{height}" for x in range(1, width)]
    rules += [f"M0 {y}h{width}" for y in range(1, height)]
    brush.stroke("".join(rules), palette.GRID, 0.03)
    for hazard in terrain.hazards:
        _paint_hazard(brush, hazard)
    for reach in (0.1, 0.22, 0.38):
        brush.stroke(f"M0 {height}V.03H{width}V{height}", palette.PENUMBRA, reach)


def _paint_hazard(brush: Brush, hazard: Hazard) -> None:
    depths, shallows, pale = palette.HAZARDS[hazard.kind]
    xs, ys = zip(*map(centre, squares_in(hazard.squares)), strict=True)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    radius = hypot(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1) / 2
    squares, edge = tiles(hazard.squares), outline(hazard.squares)
    with brush.clipped(squares):
        brush.fill(squares, brush.radial_gradient(middle, radius, depths, shallows))
        brush.fade(0.12)
        brush.stroke(squares, pale, 0.025)
        brush.fade(0.5)
        if hazard.kind == "pool":
            brush.stroke(marks(hazard.squares, _RIPPLES), pale, 0.04)
        else:
            brush.fade(0.3)
            brush.icon("#icon-spider-web", middle, radius * 1.5, pale)
        brush.fade(1)
        with brush.at((0, 0.08)):
            for reach in (0.3, 0.45, 0.6):
                brush.stroke(edge, palette.PENUMBRA, reach)
    # A kerb of cobbles.
    brush.stroke(edge, palette.INK, 0.19)
    brush.stroke(edge, palette.KERB, 0.12, (0.2, 0.13))
