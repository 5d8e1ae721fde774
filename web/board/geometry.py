"""Where the squares fall on the canvas."""

from __future__ import annotations

from typing import TypeAlias

from wizardduel.base.grid import STRIDE, Square, square_at
from wizardduel.base.value import Value

# A place on the table, in squares from its top left corner.
Point: TypeAlias = tuple[float, float]

FRAME = 0.55  # the table's rim, in squares, where the coordinates are written
MAX_CANVAS_SIDE = 4096  # Safari draws nothing on a larger one


def centre(square: Square) -> Point:
    return square % STRIDE + 0.5, square // STRIDE + 0.5


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Geometry(Value):
    """All lengths are in the canvas's own pixels, of which `density` make one CSS pixel."""

    columns: int
    rows: int
    cell: int
    density: float

    @classmethod
    def fitting(cls, columns: int, rows: int, room: Point, density: float) -> Geometry:
        """The largest whole number of pixels a square for which the table fits the room."""
        across, down = columns + 2 * FRAME, rows + 2 * FRAME
        density = min(density, MAX_CANVAS_SIDE / max(*room, 1))
        return cls(
            columns, rows, max(2, int(min(room[0] / across, room[1] / down) * density)), density
        )

    @property
    def margin(self) -> int:
        return int(self.cell * FRAME)

    @property
    def width(self) -> int:
        return self.columns * self.cell + 2 * self.margin

    @property
    def height(self) -> int:
        return self.rows * self.cell + 2 * self.margin

    def square_under(self, across: float, down: float) -> Square | None:
        """The square under a point, given as shares of the canvas's width and height."""
        x = int((across * self.width - self.margin) // self.cell) + 1
        y = int((down * self.height - self.margin) // self.cell) + 1
        return square_at(x, y) if 1 <= x <= self.columns and 1 <= y <= self.rows else None
