"""Where the squares fall on the canvas."""

from __future__ import annotations

from math import floor
from typing import TypeAlias

from wizardduel.base.grid import STRIDE, Square, square_at
from wizardduel.base.value import Value
from wizardduel.model.terrain import Block

# A place on the table, in squares from its top left corner.
Point: TypeAlias = tuple[float, float]
# Left, top, right and bottom, in squares.
Bounds: TypeAlias = tuple[float, float, float, float]

FRAME = 0.55  # the table's rim, in squares, where the coordinates are written
MAX_CANVAS_SIDE = 4096  # Safari draws nothing on a larger one
LARGEST_SQUARE = 84  # CSS pixels
HEADINGS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

# Writing is sized as if a square were within these many CSS pixels.
_WRITING_SQUARE = (27, 46)


def centre(square: Square) -> Point:
    return square % STRIDE + 0.5, square // STRIDE + 0.5


def block_middle(block: Block) -> Point:
    x, y = centre(block.corner)
    return x + (block.width - 1) / 2, y + (block.height - 1) / 2


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def kept_within(bounds: Bounds, middle: Point, size: Point) -> Point:
    """The nearest middle for a box of this size that leaves all of it in bounds."""
    left, top, right, bottom = bounds
    return (
        clamp(middle[0], left + size[0] / 2, right - size[0] / 2),
        clamp(middle[1], top + size[1] / 2, bottom - size[1] / 2),
    )


class Geometry(Value):
    """Converts between squares and points on the canvas.

    All lengths are in the canvas's own pixels, of which `density` make one CSS pixel.

    The first square's corner is at `left` and `top`. Only during a pinch is `cell` a fraction.
    """

    columns: int
    rows: int
    cell: float
    density: float
    width: int
    height: int
    left: int
    top: int

    @classmethod
    def whole(cls, columns: int, rows: int, cell: int, density: float) -> Geometry:
        """A canvas that holds the table and nothing more."""
        margin = int(cell * FRAME)
        width, height = columns * cell + 2 * margin, rows * cell + 2 * margin
        return cls(columns, rows, cell, density, width, height, margin, margin)

    @classmethod
    def fitting(cls, columns: int, rows: int, room: Point, density: float) -> Geometry:
        """The largest whole number of pixels a square for which the table fits the room."""
        across, down = columns + 2 * FRAME, rows + 2 * FRAME
        density = min(density, MAX_CANVAS_SIDE / max(*room, 1))
        cell = int(min(room[0] / across, room[1] / down, LARGEST_SQUARE) * density)
        return cls.whole(columns, rows, max(2, cell), density)

    @property
    def margin(self) -> int:
        return int(self.cell * FRAME)

    @property
    def bounds(self) -> Bounds:
        """The part of the table and its rim that the canvas shows."""
        margin = self.margin / self.cell
        return (
            max(-margin, -self.left / self.cell),
            max(-margin, -self.top / self.cell),
            min(self.columns + margin, (self.width - self.left) / self.cell),
            min(self.rows + margin, (self.height - self.top) / self.cell),
        )

    @property
    def writing_scale(self) -> float:
        """Keeps labels legible on tiny squares, and modest on huge ones."""
        square = self.cell / self.density
        return clamp(square, *_WRITING_SQUARE) / square

    def point_under(self, across: float, down: float) -> Point:
        """The place on the table, from shares of the canvas's width and height."""
        x, y = across * self.width - self.left, down * self.height - self.top
        return x / self.cell, y / self.cell

    def shares_at(self, point: Point) -> Point:
        """The reverse of `point_under`."""
        x, y = self.left + point[0] * self.cell, self.top + point[1] * self.cell
        return x / self.width, y / self.height

    def square_under(self, across: float, down: float) -> Square | None:
        x, y = (floor(along) + 1 for along in self.point_under(across, down))
        return square_at(x, y) if 1 <= x <= self.columns and 1 <= y <= self.rows else None
