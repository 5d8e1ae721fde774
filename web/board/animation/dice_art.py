"""Dice that tumble and come to rest."""

from __future__ import annotations

from math import pi, sin

from web.board import palette
from web.board.block_art import paint_of
from web.board.brush import LETTERING, Brush, text_width
from web.board.geometry import Point
from web.board.shapes import MIDDLE, around, line, slab
from wizardduel.base.wording import signed
from wizardduel.model.events import Roll

_MOST_DICE_SHOWN = 6
_DIE_WIDTH, _TRAY_HEIGHT, _SUM_SIZE = 1.15, 1.36, 0.5
_TUMBLING_SHARE = 0.3
_LETTER_TUMBLING_SHARE = 0.5
_FACETS = "#d9c8a4"
# Each die from above: its outline, and the face that is uppermost.
_SIX = (slab(0.9, 0.9, 0.16), slab(0.8, 0.8, 0.12, -0.02))
_TWENTY = (around(MIDDLE, [0.57] * 6), around(MIDDLE, [0.55] * 3))
_DICE = {
    4: (around((0, 0.12), [0.64] * 3), around((0, 0.1), [0.56] * 3)),
    6: _SIX,
    8: (around(MIDDLE, [0.57] * 4), line(((0, -0.55), (0.48, 0.06), (0, 0.36), (-0.48, 0.06)))),
    10: (around(MIDDLE, [0.55] * 6), line(((0, -0.53), (0.38, 0.2), (0, 0.4), (-0.38, 0.2)))),
    12: (around(MIDDLE, [0.53] * 10), around(MIDDLE, [0.43] * 5)),
    20: _TWENTY,
}


def _sum(roll: Roll) -> str:
    words = [signed(roll.bonus)] if roll.bonus else []
    if len(roll.faces) > 1:
        words.append(f"= {roll.total}")
    if roll.target is not None:
        words.append(f"vs {roll.target}")
    return " ".join(words)


def tray_size(roll: Roll) -> Point:
    text = _sum(roll)
    writing = text_width(text) * _SUM_SIZE + 0.25 if text else 0
    return min(len(roll.faces), _MOST_DICE_SHOWN) * _DIE_WIDTH + writing + 0.3, _TRAY_HEIGHT


def paint_tray(brush: Brush, roll: Roll, t: float) -> None:
    (width, height), unrest = tray_size(roll), max(0, 1 - t / _TUMBLING_SHARE)
    tray = slab(width - 0.04, height - 0.04, 0.36)
    brush.fill(tray, palette.INK)
    brush.stroke(tray, palette.BRASS, 0.04)
    dice = list(zip(roll.sides, roll.faces, strict=True))[:_MOST_DICE_SHOWN]
    for place, (sides, face) in enumerate(dice):
        shown = (face + 7 * int(unrest * 5 + 1)) % sides + 1 if unrest else face
        x = 0.15 - width / 2 + (place + 0.5) * _DIE_WIDTH
        body, top = _DICE.get(sides, _SIX)
        is_best = sides == 20 and face == 20 and not unrest
        with brush.at((x, -0.18 * unrest * abs(sin(7 * unrest + place))), turn=-5 * unrest**2):
            brush.fill(body, palette.BRASS if is_best else _FACETS)
            brush.fill(top, palette.BEACON if is_best else palette.PAPER)
            brush.text(str(shown), (0, 0.02), 0.52, palette.INK)
    # A total would give the faces away.
    if (text := _sum(roll)) and (len(dice) == 1 or not unrest):
        x = width / 2 - 0.3 - text_width(text) * _SUM_SIZE / 2
        brush.text(text, (x, 0), _SUM_SIZE, palette.PAPER)


def paint_alphabet_die(brush: Brush, letters: str, lands_on: str, t: float) -> None:
    """A big wooden die that bounces in from the left, turning up one letter after another."""
    unrest = max(0, 1 - t / _LETTER_TUMBLING_SHARE)
    turns_left = int(9 * unrest**1.5 + 0.9)
    letter = letters[(letters.find(lands_on) + 7 * turns_left) % len(letters)]
    letter = letter if turns_left else lands_on
    at = (-0.5 * unrest**2, -0.4 * unrest * abs(sin(3 * pi * unrest)))
    with brush.at(at, turn=-2.5 * pi * unrest**2):
        body, top = slab(1.7, 1.86, 0.3, 0.08), slab(1.7, 1.66, 0.3, -0.02)
        brush.stroke(body, palette.INK, 0.24)
        brush.stroke(body, palette.INK if unrest else palette.BEACON, 0.15)
        brush.fill(body, palette.BLOCK_SIDE[0])
        brush.fill(top, palette.PAPER)
        brush.stroke(slab(1.38, 1.34, 0.18, -0.02), paint_of(letter), 0.08)
        brush.text(letter, (0, -0.02), 1.2, paint_of(letter), font=LETTERING)
