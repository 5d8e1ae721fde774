"""Which part of the table is in view, and how large. Lengths in the room are CSS pixels."""

from __future__ import annotations

from math import dist, exp

from web.board.geometry import (
    FRAME,
    LARGEST_SQUARE,
    MAX_CANVAS_SIDE,
    Geometry,
    Point,
    between,
    clamp,
)

_COMFORTABLE_SQUARE = 26
_TOUCHABLE_SQUARE = 40  # a vast board gives up sharpness to zoom this far
_ZOOM_STEP, _LEAST_ZOOM = 1.6, 1.2
_VIEW_MARGIN = 2.5  # squares kept between what is followed and the edge of the view
_GLIDE_RATE = 14  # per second


class Camera:
    """The zoom and position of the view, and its glide towards a target.

    It is given points of the table, and keeps them as they are seen.
    """

    def __init__(self) -> None:
        self.keeps_turn = False  # lie as it does now, though the other way would be larger
        self._fitted = Geometry.whole(1, 1, 2, 1)
        self._room: Point = (1, 1)
        self._square: float | None = None  # None shows the whole table
        self._middle: Point = (0, 0)
        self._goal: Point | None = None

    def fit(
        self, width: int, height: int, room: Point, density: float, *, may_turn: bool = False
    ) -> None:
        """A zoomed view stays on the same part of the table, even if that turns."""
        old, keeps = self._fitted, self.keeps_turn
        may_turn &= old.is_sideways or not keeps
        new = Geometry.best(width, height, room, density, may_turn=may_turn, must_turn=keeps)
        self._fitted, self._room = new, room
        if new.table_size != old.table_size:
            self.reset()
        elif new.is_sideways != old.is_sideways:
            self._middle, self._goal = new.seen(old.on_table(self._goal or self._middle)), None
        if self._square:
            self._resize(self._square)
            self._middle = self._within_rim(self._middle)

    def reset(self) -> None:
        self._square = self._goal = None

    @property
    def is_zoomed(self) -> bool:
        return self._square is not None

    @property
    def is_sideways(self) -> bool:
        return self._fitted.is_sideways

    @property
    def is_gliding(self) -> bool:
        return self._goal is not None

    @property
    def status(self) -> str:
        """`in`, or else whether zooming would help: `out` if so, and `needless` if not."""
        if self.is_zoomed:
            return "in"
        return "out" if self._fitted_square < _COMFORTABLE_SQUARE else "needless"

    def geometry(self, *, is_pinched: bool = False) -> Geometry:
        """Squares are a whole number of pixels, and so sharp, except between two fingers."""
        if self._square is None:
            return self._fitted
        density = self._density
        cell = self._square * density if is_pinched else int(self._square * density + 1e-6)
        width, height = int(self._room[0] * density), int(self._room[1] * density)
        left, top = width / 2 - self._middle[0] * cell, height / 2 - self._middle[1] * cell
        return self._fitted.but(
            cell=cell, density=density, width=width, height=height, left=round(left), top=round(top)
        )

    def drag(self, start: Point, end: Point, growth: float = 1) -> None:
        """Bring what lay under one point of the room to another, and enlarge it."""
        before = self._square or self._fitted_square
        x, y = self._middle if self._square else self._table_middle
        across, down = self._room[0] / 2, self._room[1] / 2
        x, y = x + (start[0] - across) / before, y + (start[1] - down) / before
        self._resize(before * growth)
        self._goal = None
        if after := self._square:
            middle = x - (end[0] - across) / after, y - (end[1] - down) / after
            self._middle = self._within_rim(middle)

    def zoom(self, steps: int, on: Point | None = None) -> None:
        middle = self._middle if self._square else self._table_middle
        middle = self._fitted.seen(on) if on else middle
        square = (self._square or self._fitted_square) * _ZOOM_STEP**steps
        if steps > 0:
            square = max(square, _COMFORTABLE_SQUARE)
        elif square < max(_COMFORTABLE_SQUARE - 1, _LEAST_ZOOM * self._fitted_square):
            square = 0
        self._resize(square)
        self._middle, self._goal = self._within_rim(middle), None

    def frame(self, points: list[Point]) -> None:
        """Zoom in on these and their surroundings, if that helps. Otherwise show it all."""
        self.reset()
        if points:
            xs, ys = zip(*map(self._fitted.seen, points), strict=True)
            across, down = (max(ns) - min(ns) + 2 * _VIEW_MARGIN for ns in (xs, ys))
            square = min(self._room[0] / across, self._room[1] / down, _COMFORTABLE_SQUARE)
            if square > _LEAST_ZOOM * self._fitted_square:
                self._resize(square)
                self._middle = self._within_rim(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))

    def follow(self, point: Point, *, unless_in_view: bool = False) -> None:
        """Set off to show a point and its surroundings, by the shortest way."""
        if self._square is None:
            return
        point, (x, y) = self._fitted.seen(point), self._goal or self._middle
        across, down = (length / self._square / 2 for length in self._room)
        if unless_in_view and abs(point[0] - x) < across - 0.5 and abs(point[1] - y) < down - 0.5:
            return
        across, down = max(0, across - _VIEW_MARGIN), max(0, down - _VIEW_MARGIN)
        x = clamp(x, point[0] - across, point[0] + across)
        y = clamp(y, point[1] - down, point[1] + down)
        goal = self._within_rim((x, y))
        self._goal = None if goal == self._middle else goal

    def glide(self, seconds: float) -> None:
        if self._goal:
            self._middle = between(self._goal, self._middle, exp(-_GLIDE_RATE * seconds))
            if dist(self._middle, self._goal) < 0.03:
                self._middle, self._goal = self._goal, None

    def stop(self) -> None:
        self._goal = None

    @property
    def _fitted_square(self) -> float:
        return self._fitted.cell / self._fitted.density

    @property
    def _table_middle(self) -> Point:
        return self._fitted.columns / 2, self._fitted.rows / 2

    @property
    def _largest_cell(self) -> int:
        """The whole table is kept in one layer, which is a canvas too."""
        return int(MAX_CANVAS_SIDE / (max(self._fitted.columns, self._fitted.rows) + 2 * FRAME))

    @property
    def _density(self) -> float:
        return min(self._fitted.density, self._largest_cell / _TOUCHABLE_SQUARE)

    def _resize(self, square: float) -> None:
        square = min(square, LARGEST_SQUARE, self._largest_cell / self._density)
        if square > self._fitted_square + 1e-6:
            self._square = square
        else:
            self.reset()

    def _within_rim(self, middle: Point) -> Point:
        """The nearest middle that shows no more beyond the rim than it must."""
        square = self._square or self._fitted_square
        x, y = self._table_middle
        across = max(0, x + FRAME - self._room[0] / square / 2)
        down = max(0, y + FRAME - self._room[1] / square / 2)
        return clamp(middle[0], x - across, x + across), clamp(middle[1], y - down, y + down)
