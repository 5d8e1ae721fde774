"""Where the squares fall on the canvas."""

from __future__ import annotations

from math import floor, hypot
from typing import TypeAlias

from wizardduel.base.grid import STRIDE, Square, square_at
from wizardduel.base.value import Value
from wizardduel.model.terrain import Block

# A place on the table, in squares from its top left corner.
Point: TypeAlias = tuple[float, float]
# How far something has moved, in squares across and down.
Offset: TypeAlias = tuple[float, float]
# Left, top, right and bottom, in squares.
Bounds: TypeAlias = tuple[float, float, float, float]

FRAME = 0.4  # the table's rim, in squares, where the coordinates are written
MAX_CANVAS_SIDE = 4096  # Safari draws nothing on a larger one
LARGEST_SQUARE = 84  # CSS pixels
HEADINGS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

# Writing is sized as if a square were within these many CSS pixels.
_WRITING_SQUARE = (27, 46)
# How far a tap may miss a square by: in CSS pixels, but never so far as the next one's middle.
_MISS_PIXELS, _MISS_SHARE = 14, 0.4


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

    A table that `is_sideways` is turned a quarter anticlockwise. The fields and `bounds` are then
    as it is seen, but the methods still take and give the table's own points and squares.
    """

    columns: int
    rows: int
    cell: float
    density: float
    width: int
    height: int
    left: int
    top: int
    is_sideways: bool = False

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

    @classmethod
    def best(
        cls,
        width: int,
        height: int,
        room: Point,
        density: float,
        *,
        may_turn: bool,
        must_turn: bool = False,
    ) -> Geometry:
        """As `fitting`, but sideways if that is allowed and gives larger squares."""
        straight = cls.fitting(width, height, room, density)
        if may_turn:
            sideways = cls.fitting(height, width, room, density)
            if must_turn or sideways.cell > straight.cell:
                return sideways.but(is_sideways=True)
        return straight

    @property
    def table_size(self) -> tuple[int, int]:
        """The table's own width and height."""
        return (self.rows, self.columns) if self.is_sideways else (self.columns, self.rows)

    def seen(self, point: Point) -> Point:
        """Where a point of the table is seen."""
        return (point[1], self.rows - point[0]) if self.is_sideways else point

    def on_table(self, point: Point) -> Point:
        """The reverse of `seen`."""
        return (self.rows - point[1], point[0]) if self.is_sideways else point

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
        return self.on_table((x / self.cell, y / self.cell))

    def shares_at(self, point: Point) -> Point:
        """The reverse of `point_under`."""
        x, y = self.seen(point)
        return (self.left + x * self.cell) / self.width, (self.top + y * self.cell) / self.height

    def square_under(self, across: float, down: float) -> Square | None:
        x, y = (floor(along) + 1 for along in self.point_under(across, down))
        width, height = self.table_size
        return square_at(x, y) if 1 <= x <= width and 1 <= y <= height else None

    def squares_near(self, across: float, down: float) -> list[Square]:
        """The squares that a tap here just misses, the nearest first."""
        (x, y), (width, height) = self.point_under(across, down), self.table_size
        reach = min(_MISS_SHARE, _MISS_PIXELS * self.density / self.cell)
        gaps = {
            square_at(column + 1, row + 1): hypot(
                x - clamp(x, column, column + 1), y - clamp(y, row, row + 1)
            )
            for row in range(max(0, floor(y) - 1), min(height, floor(y) + 2))
            for column in range(max(0, floor(x) - 1), min(width, floor(x) + 2))
            if (column, row) != (floor(x), floor(y))
        }
        return sorted((square for square in gaps if gaps[square] <= reach), key=gaps.__getitem__)
