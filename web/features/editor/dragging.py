"""Dragging a part of the board: to move it, to resize it, or to draw a new one."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import dist, floor

from web.board.geometry import Point, centre, clamp
from web.features.editor import edits
from web.features.editor.controller import ERASE, SHAPES, EditorController
from web.features.editor.draft import Part, Piece
from web.features.editor.naming import bounds, located
from wizardduel.base.grid import Mask, Square, coordinates, first_square, square_at, union

# How near a finger must come to a handle, in squares.
_LEAST_REACH, _MOST_REACH = 0.35, 1.0


class Drag:
    """A move, resize or drawing that is in progress. The draft is unchanged until `drop`."""

    def __init__(
        self,
        editor: EditorController,
        old: Part | None,
        grip: Point,
        pulled: Callable[[int, int], Part],
    ) -> None:
        self.preview = editor.draft
        self.wanted = self.fitted = old
        self.refusal = ""
        self._editor, self._old, self._grip, self._pulled = editor, old, grip, pulled

    def carry(self, to: Point) -> bool:
        """Whether there is anything new to show."""
        across, down = (floor(to[axis] - self._grip[axis] + 0.5) for axis in (0, 1))
        wanted = self._pulled(across, down)
        if wanted == self.wanted:
            return False
        self.wanted, self.refusal = wanted, ""
        try:
            self.preview = edits.replaced(self._editor.draft, self._old, wanted)
            self.fitted = wanted
        except ValueError as refusal:
            self.refusal = str(refusal)
        return True

    @property
    def said(self) -> str:
        return self.refusal or (located(self.wanted) if self.wanted else "")

    @property
    def trouble(self) -> tuple[Mask, Mask]:
        """The squares that are refused, and those of them that something else has taken."""
        if not (self.wanted and self.refusal):
            return 0, 0
        others = (part.squares for part in self._editor.draft.parts if part != self._old)
        return self.wanted.squares, self.wanted.squares & union(others)

    def drop(self) -> None:
        if self.fitted:
            self._editor.put_cursor(first_square(self.fitted.squares))
        if self.fitted and self.fitted != self._old:
            self._editor.put(self._old, self.fitted)
            return
        self._editor.select(self._old)
        if self.refusal:
            raise ValueError(self.refusal)


def handles(part: Part | None) -> dict[Point, tuple[Square, Square]]:
    """The corners that size a part: each with its own square, and the opposite one."""
    if part is None or isinstance(part, Piece):
        return {}
    left, top, width, height = bounds(part.squares)
    right, bottom = left + width - 1, top + height - 1
    return {
        (edge_x, edge_y): (square_at(x, y), square_at(far_x, far_y))
        for edge_x, x, far_x in ((left - 1, left, right), (right, right, left))
        for edge_y, y, far_y in ((top - 1, top, bottom), (bottom, bottom, top))
    }


def grab(editor: EditorController, at: Point, fingertip: float) -> Drag | None:
    """What a drag from this point takes hold of. `fingertip` is a finger's reach, in squares."""
    x, y, terrain = floor(at[0]) + 1, floor(at[1]) + 1, editor.draft.terrain
    is_on_table = 1 <= x <= terrain.width and 1 <= y <= terrain.height
    here = editor.draft.parts_at(square_at(x, y)) if is_on_table else []
    # Over a part, a handle must leave room to pick that part up.
    reach = _LEAST_REACH if here else clamp(fingertip, _LEAST_REACH, _MOST_REACH)
    corners = handles(part := editor.selected)
    if part and corners and dist(at, handle := min(corners, key=partial(dist, at))) <= reach:
        return Drag(editor, part, at, partial(_stretched, editor, part, *corners[handle]))
    if editor.tool == ERASE or not is_on_table:
        return None
    square = square_at(x, y)
    if here:
        part = editor.selected if editor.selected and editor.selected in here else here[0]
        return Drag(editor, part, centre(square), partial(_slid, editor, part))
    if editor.tool in SHAPES:
        # With every letter taken there is nothing to draw. A tap says so.
        with suppress(ValueError):
            new = edits.new_shape(editor.draft, editor.tool, square)
            return Drag(
                editor, None, centre(square), partial(_stretched, editor, new, square, square)
            )
    return None


def _slid(editor: EditorController, part: Part, across: int, down: int) -> Part:
    return edits.moved(editor.draft, part, *_within_table(editor, part.squares, across, down))


def _stretched(
    editor: EditorController, part: Part, held: Square, fixed: Square, across: int, down: int
) -> Part:
    across, down = _within_table(editor, 1 << held, across, down)
    if not (across or down):
        return part
    x, y = coordinates(held)
    return edits.spanning(part, fixed, square_at(x + across, y + down))


def _within_table(
    editor: EditorController, squares: Mask, across: int, down: int
) -> tuple[int, int]:
    """As much of a step as keeps these squares on the table."""
    (left, top, width, height), terrain = bounds(squares), editor.draft.terrain
    return (
        int(clamp(across, 1 - left, terrain.width + 1 - left - width)),
        int(clamp(down, 1 - top, terrain.height + 1 - top - height)),
    )
