"""The writing on the table's rim: the numbers of the squares, and which way is north."""

from __future__ import annotations

from math import pi

from web.board import palette
from web.board.brush import Brush, text_width
from web.board.geometry import Geometry

_SIZE = 0.29
_NEEDLE = "M0 .12V-.12m-.1 .1l.1 -.1l.1 .1"


def paint_rim_writing(brush: Brush, whole: Geometry) -> None:
    out = whole.margin / whole.cell / 2 + 0.01
    for x in range(whole.columns):
        brush.text(str(x + 1), (x + 0.5, -out), _SIZE, palette.RIM_TEXT)
    for y in range(whole.rows):
        number = whole.rows - y if whole.is_sideways else y + 1
        brush.text(str(number), (-out, y + 0.5), _SIZE, palette.RIM_TEXT)
    middle, foot = whole.columns / 2, whole.rows + out
    brush.text("north", (middle + 0.2, foot), _SIZE, palette.RIM_TEXT)
    needle_at = middle - text_width("north") * _SIZE / 2 - 0.05, foot
    with brush.at(needle_at, turn=-pi / 2 if whole.is_sideways else 0):
        brush.stroke(_NEEDLE, palette.RIM_TEXT, 0.05)
