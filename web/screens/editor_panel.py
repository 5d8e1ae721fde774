"""The panel beside the editor's table: which of its panes is open, and what that shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import document

from web import dom
from web.editor import frame, panels, picker
from web.editor.desk import CREATURE
from web.editor.fields import field_values
from web.markup import join

if TYPE_CHECKING:
    from web.screens.editor_boards import Boards


def confirm_typing() -> None:
    """Make a half-typed field count. A tap takes the focus from it late, or not at all."""
    if document.activeElement.matches("input[type=text][data-field]"):
        document.activeElement.blur()


class EditorPanel:
    """While the picker is open, `purpose` is the tool or the key that it chooses for."""

    def __init__(self, boards: Boards) -> None:
        self.pane, self.purpose = "piece", ""
        self.query = dom.by_id("editor-query")
        self._boards = boards
        self._root, self._panel = dom.by_id("editor"), dom.by_id("editor-panel")

    def turn_to(self, pane: str, purpose: str = "") -> None:
        desk = self._boards.desk
        # "Piece" is the list of kinds, while a tool that places them has nothing selected.
        if pane == "piece" and desk.tool in desk.in_hand and not desk.selected:
            pane, purpose = "picker", desk.tool
        if (pane, purpose) != (self.pane, self.purpose):
            self.query.value, self._panel.scrollTop = "", 0
        self.pane, self.purpose = pane, purpose

    def follow_selection(self) -> None:
        """A list of kinds stays open while its tool places them, and the checks while they help."""
        desk = self._boards.desk
        if desk.selected and desk.tool != self.purpose and self.pane != "checks":
            self.turn_to("piece")

    def pick(self, key: str) -> None:
        self.turn_to("picker", key)
        self._panel.focus()

    def choose(self, name: str) -> None:
        desk = self._boards.desk
        picker.choose(desk, self.purpose, name)
        if self.purpose not in desk.in_hand:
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
        desk = self._boards.desk
        if self.pane == "picker" and not desk.selected and self.purpose != desk.tool:
            self.turn_to("piece")
        had_focus = self._root.contains(document.activeElement)
        for pane in frame.PANES:
            dom.by_id(f"editor-{pane}").hidden = pane != self.pane
        self._fill()
        self._set_fields()
        focused = document.activeElement
        if had_focus and (not self._root.contains(focused) or focused.closest("[hidden]")):
            self._panel.focus()

    def _fill(self) -> None:
        boards, desk = self._boards, self._boards.desk
        if self.pane == "piece":
            dom.fill("editor-piece", panels.piece_panel(desk))
        elif self.pane == "checks":
            dom.fill("editor-checks", panels.checks_panel(desk.advice))
        elif self.pane == "boards":
            open_id = boards.saved.id if boards.saved else ""
            dom.fill("editor-shelf", panels.shelf_panel(boards.shelf.boards(), open_id))
        elif self.pane == "picker":
            is_creature = self.purpose == CREATURE
            dom.fill("editor-sides", panels.side_buttons(desk) if is_creature else join())
            dom.by_id("editor-own").hidden = not (is_creature and boards.lacks_own_miniatures)
            dom.fill("editor-choices", picker.choices(desk, self.purpose, self.query.value))

    def _set_fields(self) -> None:
        values = field_values(self._boards.desk)
        for field in self._root.querySelectorAll(f"#editor-{self.pane} [data-field]"):
            value = values.get(field.dataset.field, "")
            if field.type == "checkbox":
                field.checked = bool(value)
            else:
                field.value = str(value)
