"""The panel beside the editor's table: which of its panes is open, and what that shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import document

from web.browser import dom
from web.features.editor import layout, panels, picker
from web.features.editor.controller import CREATURE
from web.features.editor.fields import field_values

if TYPE_CHECKING:
    from web.features.editor.open_board import OpenBoard


def confirm_typing() -> None:
    """Make a half-typed field count. A tap takes the focus from it late, or not at all."""
    if document.activeElement.matches("input[type=text][data-field]"):
        document.activeElement.blur()


class EditorPanel:
    """The editor's side panel.

    While the picker is open, `purpose` is the tool or the key that it chooses for.
    """

    def __init__(self, boards: OpenBoard) -> None:
        self.pane, self.purpose = "piece", ""
        self.query = dom.by_id("editor-query")
        self._boards = boards
        self._root, self._panel = dom.by_id("editor"), dom.by_id("editor-panel")

    def turn_to(self, pane: str, purpose: str = "") -> None:
        editor = self._boards.editor
        # "Piece" is the list of kinds, while a tool that places them has nothing selected.
        if pane == "piece" and editor.tool in editor.in_hand and not editor.selected:
            pane, purpose = "picker", editor.tool
        if (pane, purpose) != (self.pane, self.purpose):
            self.query.value, self._panel.scrollTop = "", 0
        self.pane, self.purpose = pane, purpose

    def follow_selection(self) -> None:
        """A list of kinds stays open while its tool places them, and the checks while they help."""
        editor = self._boards.editor
        if editor.selected and editor.tool != self.purpose and self.pane != "checks":
            self.turn_to("piece")

    def pick(self, key: str) -> None:
        self.turn_to("picker", key)
        self._panel.focus()

    def choose(self, name: str) -> None:
        editor = self._boards.editor
        picker.choose(editor, self.purpose, name)
        if self.purpose not in editor.in_hand:
            self.turn_to("piece")
            self._panel.focus()
        elif document.activeElement.matches(":focus-visible"):
            # Or else the keyboard would have the whole list between it and the table.
            dom.by_id("editor-board").focus()

    def focus(self) -> None:
        if self.pane == "picker":
            self.query.focus()
            self.query.select()
        else:
            self._panel.focus()

    def show(self) -> None:
        editor = self._boards.editor
        if self.pane == "picker" and not editor.selected and self.purpose != editor.tool:
            self.turn_to("piece")
        had_focus = self._root.contains(document.activeElement)
        for pane in layout.PANES:
            dom.by_id(f"editor-{pane}").hidden = pane != self.pane
        self._fill()
        self._set_fields()
        focused = document.activeElement
        if had_focus and (not self._root.contains(focused) or focused.closest("[hidden]")):
            self._panel.focus()

    def _fill(self) -> None:
        boards, editor = self._boards, self._boards.editor
        if self.pane == "piece":
            dom.fill("editor-piece", panels.piece_panel(editor))
        elif self.pane == "checks":
            dom.fill("editor-checks", panels.checks_panel(editor.advice))
        elif self.pane == "boards":
            open_id = boards.saved.id if boards.saved else ""
            dom.fill(
                "editor-shelf", panels.saved_boards_panel(boards.board_store.boards(), open_id)
            )
        elif self.pane == "picker":
            is_creature = self.purpose == CREATURE
            dom.fill("editor-sides", panels.side_buttons(editor) if is_creature else None)
            dom.by_id("editor-own").hidden = not (is_creature and boards.lacks_own_miniatures)
            dom.fill("editor-choices", picker.choices(editor, self.purpose, self.query.value))

    def _set_fields(self) -> None:
        values = field_values(self._boards.editor)
        for field in self._root.querySelectorAll(f"#editor-{self.pane} [data-field]"):
            value = values.get(field.dataset.field, "")
            if field.type == "checkbox":
                field.checked = bool(value)
            else:
                field.value = str(value)
