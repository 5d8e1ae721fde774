"""The still part of the board, kept whole in a canvas of its own."""

from __future__ import annotations

from web.board.block_art import paint_block, paint_block_shadow
from web.board.brush import Brush, new_canvas
from web.board.geometry import Geometry
from web.board.rim_art import paint_rim_writing
from web.board.shapes import MIDDLE, box, tiles
from web.board.table_art import paint_floor, paint_frame
from wizardduel.base.grid import Mask, surroundings
from wizardduel.model.terrain import Block, Terrain


class TableLayer:
    """An offscreen canvas that holds the floor and the blocks."""

    def __init__(self, whole: Geometry) -> None:
        self.whole = whole
        canvas = new_canvas(whole.width, whole.height)
        self._brush = Brush(canvas, whole.cell, (whole.left, whole.top))
        self._terrain: Terrain | None = None
        self._lifted: str | None = None
        self._blocks: list[Block] = []

    def show(self, terrain: Terrain, lifted: str | None) -> None:
        """All but the block that is `lifted`. Only the squares near a change are repainted."""
        shown = self._terrain
        if terrain is shown and lifted == self._lifted:
            return
        blocks = [block for block in terrain.blocks if block.letter != lifted]
        if shown is None:
            paint_frame(self._brush, terrain, self.whole.margin / self.whole.cell)
            paint_rim_writing(self._brush, self.whole)
        if shown is None or shown.hazards != terrain.hazards:
            stale = terrain.table
        else:
            stale = 0
            for block in set(blocks) ^ set(self._blocks):
                stale |= surroundings(block.squares) & terrain.table
        self._terrain, self._lifted, self._blocks = terrain, lifted, blocks
        if stale:
            self._repaint(terrain, stale)

    def copy_to(self, brush: Brush) -> None:
        whole = self.whole
        size, corner = (whole.width, whole.height), (whole.left, whole.top)
        brush.paste(self._brush.canvas, MIDDLE, size, corner, brush.cell / whole.cell)

    def release(self) -> None:
        """Safari counts a canvas against its memory limit until it is made empty."""
        self._brush.canvas.width = 0

    def _repaint(self, terrain: Terrain, stale: Mask) -> None:
        brush, within_shadow = self._brush, surroundings(stale)
        blocks = [block for block in self._blocks if block.squares & within_shadow]
        is_all = stale == terrain.table
        with brush.clipped(box(0, 0, terrain.width, terrain.height) if is_all else tiles(stale)):
            paint_floor(brush, terrain)
            for block in blocks:
                paint_block_shadow(brush, block)
            for block in blocks:
                if block.squares & stale:
                    paint_block(brush, block)
