"""What the editor draws over the table: its warnings, and the selection with its handles."""

from __future__ import annotations

from web.board import palette
from web.board.brush import Brush
from web.board.shapes import disc, marks, outline, tiles
from web.features.editor.scene import Marks

_CROSS = "m-.16 -.16l.32 .32m0 -.32l-.32 .32"
_HANDLE_RADIUS = 0.24


def paint_marks(shown: Marks, brush: Brush, scale: float) -> None:
    """`scale` keeps a handle the same size on tiny squares and on huge ones."""
    brush.inked(outline(shown.warned), palette.BEACON, 0.08, (0.25, 0.25))
    brush.fill(tiles(shown.clashing), palette.DANGER_WASH)
    brush.inked(outline(shown.refused) + marks(shown.clashing, _CROSS), palette.HARM, 0.07)
    brush.inked(outline(shown.selected), palette.PAPER, 0.09)
    knobs = "".join(disc(at, _HANDLE_RADIUS * scale) for at in shown.handles)
    brush.fill(knobs, palette.MARKER)
    brush.inked(knobs, palette.PAPER, 0.08 * scale)
