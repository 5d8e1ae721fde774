"""Where figures and their health go, so that pieces which stand close do not hide each other."""

from __future__ import annotations

from typing import NamedTuple

from web.board.geometry import Point
from web.board.scene import Miniature, Scene
from web.text.figures import FOOT, HEIGHTS, WIZARD_HEIGHT, Figure
from wizardduel.content.looks import LARGE, MEDIUM

# A piece's health, down from the middle of its square. It starts where the figure ends.
HEALTH_TOP, HEALTH_HEIGHT = FOOT - 0.02, 0.36
# How far health steps aside, with a piece to the right and without one.
_ASIDE = 0.25, 0.45
# The tallest figure that fits on the rim behind the back row.
_UNDER_THE_RIM = 1.04


class Placed(NamedTuple):
    """A figure's height, and how far its health is moved right and down from its usual place."""

    piece: Miniature
    height: float
    health_right: float
    health_down: float

    def box(self, down: int) -> tuple[Point, Point]:
        """The middle and the size of what a label should keep off: the figure and its health."""
        top = min(FOOT - 0.85 * self.height, HEALTH_TOP + self.health_down)
        (x, y), foot = self.piece.at, 0.45
        return (x, y + down * (top + foot) / 2), (0.8, foot - top)


def placed(scene: Scene, down: int) -> list[Placed]:
    """From back to front, and the large before the small. `down` is -1 across the table."""
    standing = {piece.at: piece for piece in scene.miniatures.values()}
    back_row = 0.5 if down == 1 else scene.terrain.height - 0.5
    result = []
    for piece in sorted(
        scene.miniatures.values(), key=lambda p: (p.lift, down * p.at[1], -p.figure.bulk)
    ):
        x, y = piece.at
        has_headroom = y != back_row and (x, y - down) not in standing
        height = _height(piece.figure, has_headroom=has_headroom)
        if y == back_row:
            height = min(height, _UNDER_THE_RIM)
        in_front = standing.get((x, y + down))
        overhang = _height(in_front.figure, has_headroom=False) if in_front else 0
        if overhang > HEIGHTS[MEDIUM] and has_headroom:
            result.append(Placed(piece, height, 0, -height - HEALTH_HEIGHT + 0.04))
        elif overhang >= HEIGHTS[MEDIUM]:
            is_free = (x + down, y) not in standing and 0 < x + down < scene.terrain.width
            result.append(Placed(piece, height, _ASIDE[is_free], 0))
        else:
            result.append(Placed(piece, height, 0, 0))
    return result


def _height(figure: Figure, *, has_headroom: bool) -> float:
    """A giant stoops in front of another piece."""
    if figure.is_wizard:
        return WIZARD_HEIGHT
    return HEIGHTS[figure.bulk if has_headroom else min(figure.bulk, LARGE)]
