"""The editor's use of the canvas."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from web.board import palette
from web.board.brush import Brush
from web.board.geometry import Geometry, Point
from web.board.quarter_turn import as_seen
from web.board.shapes import disc, marks, outline, tiles
from web.browser import dom
from web.browser.key_names import key_name
from web.features.editor.controller import SELECT
from web.features.editor.draft import Draft
from web.features.editor.dragging import Drag, grab
from web.features.editor.keys import KEYS, command_for
from web.features.editor.naming import under_cursor
from web.features.editor.panel_view import confirm_typing
from web.features.editor.scene import Marks, marks_of, overlay_of, scene_of
from web.text.names import full_sentence
from wizardduel.base.grid import Mask, Square

if TYPE_CHECKING:
    from web.board.view import BoardView
    from web.features.editor.open_board import OpenBoard
_CROSS = "m-.16 -.16l.32 .32m0 -.32l-.32 .32"
_HANDLE_RADIUS = 0.24


class EditorBoardView:
    """Draws the draft on the canvas, and handles taps, drags and keys there.

    `touch` is handed each tap or drop as work to attempt, and `press` each key's command.
    """

    def __init__(
        self,
        view: BoardView,
        boards: OpenBoard,
        touch: Callable[[Callable[[], None]], None],
        press: Callable[[str], None],
    ) -> None:
        self.host = dom.by_id("editor-board")
        self._view, self._boards, self._touch, self._press = view, boards, touch, press
        self._drag: Drag | None = None
        self._warned = self._pointed_at = 0
        self._has_cursor = False
        self._pictured: Draft | None = None
        dom.listen(self.host, "keydown", self._key_down)
        dom.listen(self.host, "focus", self._show_cursor)

    def open(self) -> None:
        self._view.move_to("editor-board", self._tap, drag_handlers=self, aim=self._aim)

    def show(self, warned: Mask, pointed_at: Mask) -> None:
        """The draft may have changed, so this ends any drag."""
        self._drag, self._warned, self._pointed_at = None, warned, pointed_at
        self._paint()

    def _paint(self) -> None:
        editor, drag = self._boards.editor, self._drag
        draft = drag.preview if drag else editor.draft
        if draft is not self._pictured:
            self._pictured, self._scene = draft, scene_of(draft)
        overlay = overlay_of(editor, drag, self._pointed_at, has_cursor=self._has_cursor)
        marks = marks_of(editor, drag, self._warned)
        self._view.show(self._scene, overlay, partial(_paint_marks, marks))

    def _begin_touch(self) -> None:
        confirm_typing()
        self._has_cursor = False

    def _aim(self, under: Square | None, near: Sequence[Square]) -> Square | None:
        """A near miss may select a part. Any other tap edits, and so stays where it fell."""
        editor = self._boards.editor
        if editor.tool != SELECT or editor.selected:
            return under
        squares = near if under is None else (under, *near)
        return next(filter(editor.draft.parts_at, squares), under)

    def _tap(self, square: Square) -> None:
        self._begin_touch()
        self._touch(partial(self._boards.editor.tap, square))

    def grab(self, at: Point, fingertip: float) -> bool:
        self._begin_touch()
        self._drag = grab(self._boards.editor, at, fingertip)
        return self._drag is not None

    def carry(self, to: Point) -> None:
        if self._drag and self._drag.carry(to):
            dom.alert("")
            dom.fill("editor-status", full_sentence(self._drag.said))
            self._paint()

    def let_go(self, *, is_dropped: bool) -> None:
        if self._drag:
            self._touch(self._drag.drop if is_dropped else lambda: None)

    def _key_down(self, event: Any) -> None:
        has_control = event.ctrlKey or event.metaKey
        command = command_for(
            key_name(event, KEYS), has_shift=event.shiftKey, has_control=has_control
        )
        if command and not event.altKey:
            event.preventDefault()
            self._has_cursor = True
            if not (event.repeat and command == "tap"):
                self._press(command)

    def _show_cursor(self, event: Any) -> None:
        if self.host.matches(":focus-visible"):
            self.move_cursor(0, 0)

    def move_cursor(self, across: int, down: int) -> None:
        editor, self._has_cursor = self._boards.editor, True
        editor.move_cursor(across, down)
        self._paint()
        dom.announce(under_cursor(editor.draft, editor.cursor))

    def zoom(self, steps: str) -> None:
        editor = self._boards.editor
        self._view.zoom(int(steps or 0), editor.cursor if editor.selected else None)


def _paint_marks(on_table: Marks, brush: Brush, geometry: Geometry) -> None:
    """Draw the warnings and the selection. A handle keeps one size at any zoom."""
    shown, scale = as_seen(on_table, geometry), geometry.writing_scale
    brush.inked(outline(shown.warned), palette.BEACON, 0.08, (0.25, 0.25))
    brush.fill(tiles(shown.clashing), palette.DANGER_WASH)
    brush.inked(outline(shown.refused) + marks(shown.clashing, _CROSS), palette.HARM, 0.07)
    brush.inked(outline(shown.selected), palette.PAPER, 0.09)
    knobs = "".join(disc(at, _HANDLE_RADIUS * scale) for at in shown.handles)
    brush.fill(knobs, palette.MARKER)
    brush.inked(knobs, palette.PAPER, 0.08 * scale)
