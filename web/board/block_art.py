"""Painting the lettered blocks."""

from __future__ import annotations

from web.board import palette
from web.board.brush import LETTERING, Brush
from web.board.geometry import Point, block_middle
from web.board.shapes import slab
from web.board.table_art import grain
from wizardduel.model.terrain import Block

_GAP = 0.05
_DEPTH = 0.17


def paint_of(letter: str) -> str:
    return palette.BLOCK_PAINTS[ord(letter) % len(palette.BLOCK_PAINTS)]


def paint_block_shadow(brush: Brush, block: Block, slid: Point = (0, 0)) -> None:
    x, y = block_middle(block)
    with brush.at((x + slid[0] + 0.03, y + slid[1] + 0.06)):
        # Only its edge will show, and strokes are far quicker than a blur.
        edge = slab(block.width - 0.2, block.height - 0.2, 0.12)
        for reach in (0.14, 0.22, 0.3, 0.4):
            brush.stroke(edge, palette.PENUMBRA, reach)


def paint_block(brush: Brush, block: Block, slid: Point = (0, 0)) -> None:
    x, y = block_middle(block)
    width, height = block.width - 2 * _GAP, block.height - 2 * _GAP - _DEPTH
    right, foot = width / 2, height / 2
    timber = palette.BLOCK_TOPS[ord(block.letter) % len(palette.BLOCK_TOPS)]
    is_thin = min(block.width, block.height) == 1
    with brush.at((x + slid[0], y + slid[1] - _DEPTH / 2)):
        side = brush.gradient((0, foot - 0.05), (0, foot + _DEPTH), *palette.BLOCK_SIDE)
        brush.fill(slab(width, 0.5, 0.15, foot + _DEPTH - 0.25), side)
        brush.fill(slab(width, height, 0.14), brush.gradient((0, -foot), (0, foot), *timber))
        with brush.at((-right, -foot)):
            brush.stroke(grain(width, height, block.letter), palette.BLOCK_GRAIN, 0.03)
        bevel = brush.gradient((0, -foot), (0.2, foot), palette.BLOCK_GLEAM, "#fff0")
        brush.stroke(slab(width - 0.05, height - 0.05, 0.12), bevel, 0.045)
        inset, size = (0.22, 0.6) if is_thin else (0.42, 1)
        # The border and the letter are carved, so light catches their lower edges.
        for drop, colour in ((0.028, palette.BLOCK_GLEAM), (0, paint_of(block.letter))):
            brush.fade(0.3)
            border = slab(width - inset, height - inset, 0.08, drop)
            brush.stroke(border, colour, 0.035 if is_thin else 0.05)
            brush.fade(1)
            brush.text(block.letter, (0, drop), size, colour, font=LETTERING)
