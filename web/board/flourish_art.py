"""What shows for a moment: dice, captions, bursts and things in flight."""

from __future__ import annotations

from math import pi, sin

from web.board import palette
from web.board.brush import Brush, around, box, disc
from web.board.geometry import Point
from web.board.scene import Burst, Caption, DiceThrow, Missile, Scene
from web.words.names import signed

_MOST_DICE_SHOWN = 6
_TUMBLING_SHARE = 0.4
_DIE_WIDTH = 1.25
# How many corners each die shows from above, and how far it is turned.
_OUTLINES = {4: (3, 0), 6: (4, pi / 4), 8: (4, 0), 10: (5, pi), 12: (5, 0)}


def paint_flourishes(brush: Brush, scene: Scene) -> None:
    for flourish in scene.flourishes:
        t = flourish.progress
        match flourish:
            case Caption():
                x, y = _above(scene, flourish.at, 0.42 * len(flourish.text), 0.7 + 0.5 * t)
                brush.fade(4 * (1 - t))
                with brush.facing_player((x, y)):
                    brush.text(flourish.text, (x, y), 0.8, flourish.colour, halo=palette.INK)
            case Burst():
                brush.fade(1 - t)
                brush.stroke(disc(flourish.at, 0.4 + t), flourish.colour, 0.25 * (1.1 - t))
            case Missile():
                brush.fill(disc(flourish.at, 0.36), palette.INK)
                brush.icon(flourish.icon, flourish.at, 0.56, palette.PAPER)
            case DiceThrow():
                _paint_dice(brush, scene, flourish)
        brush.fade(1)


def _above(scene: Scene, at: Point, width: float, height: float) -> Point:
    """A place over a point, or under it near the top, that keeps this width on the table."""
    x = max(width / 2, min(scene.terrain.width - width / 2, at[0]))
    return x, at[1] - height if at[1] > height + 0.5 else at[1] + height


def _paint_dice(brush: Brush, scene: Scene, throw: DiceThrow) -> None:
    roll = throw.roll
    words = [signed(roll.bonus)] if roll.bonus else []
    if len(roll.faces) > 1:
        words.append(f"= {roll.total}")
    if roll.target is not None:
        words.append(f"vs {roll.target}")
    text = " ".join(words)
    width = min(len(roll.faces), _MOST_DICE_SHOWN) * _DIE_WIDTH + 0.33 * len(text) + 0.4
    x, y = _above(scene, throw.at, width, 2.3)
    with brush.facing_player((x, y)):
        _paint_tray(brush, throw, text, (x - width / 2, y), width)


def _paint_tray(brush: Brush, throw: DiceThrow, text: str, start: Point, width: float) -> None:
    (left, y), is_tumbling = start, throw.progress < _TUMBLING_SHARE
    dice = list(zip(throw.roll.sides, throw.roll.faces, strict=True))[:_MOST_DICE_SHOWN]
    brush.fade(0.88)
    brush.fill(box(left, y - 0.75, width, 1.5, 0.4), palette.INK)
    brush.fade(1)
    for place, (sides, face) in enumerate(dice):
        at = (left + 0.2 + (place + 0.5) * _DIE_WIDTH, y)
        corners, turn = _OUTLINES.get(sides, (6, 0))
        spin = sin(throw.progress * 40 + place) / 2 if is_tumbling else 0
        shown = (face + 7 * int(throw.progress * 20 + 1)) % sides + 1 if is_tumbling else face
        shape = around(at, [0.62 if corners < 5 else 0.56] * corners, turn + spin)
        brush.fill(shape, palette.PAPER)
        brush.stroke(shape, palette.PAPER, 0.1)
        brush.text(str(shown), at, 0.6, palette.INK)
    if not is_tumbling:
        brush.text(text, (left + width - 0.2 - 0.165 * len(text), y), 0.56, palette.PAPER)
