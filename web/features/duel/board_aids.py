"""What helps a player to look at the board, whichever piece is selected."""

from __future__ import annotations

from wizardduel.base.grid import Square


class BoardAids:
    """The keyboard's cursor, the square under the mouse, and the lenses that are switched on."""

    def __init__(self) -> None:
        self.cursor: Square | None = None
        self.hovered: Square | None = None
        self.lenses: set[str] = set()

    def move_cursor(self, square: Square | None) -> None:
        self.cursor = square

    def hover(self, square: Square | None) -> None:
        self.hovered = square

    def toggle_lens(self, lens: str) -> None:
        self.lenses ^= {lens}
