"""The board editor's screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from web.browser import dom
from web.browser.file_picker import read_chosen_files
from web.browser.key_names import key_name
from web.features.editor import layout
from web.features.editor.advice import squares_of
from web.features.editor.board_view import EditorBoardView
from web.features.editor.controller import EditorController
from web.features.editor.fields import set_field, with_typing
from web.features.editor.keys import KEYS, command_for
from web.features.editor.open_board import OpenBoard, Shell
from web.features.editor.panel_view import EditorPanel, confirm_typing
from web.storage.drawn_dice import without_drawn_dice
from web.text.directions import size_as_seen, step_on_table
from web.text.names import full_sentence
from wizardduel.base.grid import Mask
from wizardduel.game.board_links import BoardLink
from wizardduel.game.scenarios import Scenario

_MOST_ANNOUNCED = 3
_TYPED_IN = "textarea, input:not([type=checkbox])"


def open_editor(shell: Shell, link: BoardLink | None = None, board_id: str | None = None) -> None:
    """`link` is what a new board is made from. With no link or id, the open duel's board opens."""
    if link is None and board_id is None and shell.game and isinstance(shell.game.setup, Scenario):
        try:
            _open_text(shell, without_drawn_dice(shell.game.setup), "piece")
        except ValueError as error:
            dom.close_dialogs()
            dom.alert(full_sentence(f"this board cannot be edited: {error}"))
        return
    screen = _screen(shell)
    confirm_typing()
    shell.leave()
    if link:
        screen.boards.choose_link(link)
    screen.boards.resume(board_id or "")
    screen.open("boards" if link and screen.editor.draft.name != link.board.seed else "piece")


def open_shared_board(shell: Shell, scenario: str) -> None:
    _open_text(shell, scenario, "play")


def _open_text(shell: Shell, scenario: str, pane: str) -> None:
    screen = _screen(shell)
    confirm_typing()
    screen.boards.take_in(scenario)
    shell.leave()
    screen.open(pane)


@cache
def _screen(shell: Shell) -> EditorScreen:
    return EditorScreen(shell)


def _numbers(text: str) -> list[int]:
    return [int(word) for word in text.split()]


class EditorScreen:
    """The editor's view, which dispatches commands and redraws after each."""

    def __init__(self, shell: Shell) -> None:
        dom.fill("editor", layout.frame())
        self.boards = boards = OpenBoard(shell)
        self._root, self._seed = dom.by_id("editor"), dom.by_id("editor-seed")
        self._table = table = EditorBoardView(shell.board, boards, self._touch, self._press)
        self._panel = panel = EditorPanel(boards)
        self._commands: dict[str, Callable[[str], object]] = {
            "tool": self._take_tool,
            "release": lambda _: self._take_tool(self.editor.tool),
            "pick": panel.pick,
            "choose": panel.choose,
            "side": lambda side: self.editor.take_side(int(side)),
            "drop": lambda which: self.editor.remove_from(which.split()[0], int(which.split()[1])),
            "nudge": lambda by: self.editor.nudge(*step_on_table(*_numbers(by))),
            "resize": lambda by: self.editor.resize(*size_as_seen(*_numbers(by))),
            "delete": lambda _: self.editor.delete(),
            "undo": lambda _: self.editor.undo(),
            "redo": lambda _: self.editor.redo(),
            "own": lambda _: boards.use_own_miniatures(),
            "save": lambda _: boards.save_and_say_so(),
            "copy": lambda _: boards.save_copy(),
            "generate": lambda _: boards.generate(self._seed.value),
            "blank": lambda _: boards.blank(),
            "open": boards.open,
            "import": lambda _: boards.take_in(dom.by_id("editor-pasted").value),
        }
        # These do their own saving and announcing, if they need any.
        self._other_commands: dict[str, Callable[[str], object]] = {
            "tap": lambda _: self._touch(partial(self.editor.tap, self.editor.cursor)),
            "show": self._show_pane,
            "point": self._point,
            "panel": lambda _: panel.focus(),
            "leave": lambda _: shell.back_to_title(),
            "play": lambda side: boards.play(int(side)),
            "share": lambda _: boards.share(),
            "export": lambda _: boards.export(),
            "rescue": boards.rescue,
            "remove": lambda board_id: boards.ask_to_remove(board_id, self._attempt),
            "browse": lambda _: dom.by_id("editor-file").click(),
            "zoom": table.zoom,
            "cursor": lambda by: table.move_cursor(*step_on_table(*_numbers(by))),
        }
        dom.on_command("editor", self._press)
        dom.listen(self._root, "input", self._field_typed_in)
        dom.listen(self._root, "change", self._field_changed)
        dom.listen(self._root, "keydown", self._key_down)
        dom.listen(panel.query, "input", lambda event: panel.show())

    @property
    def editor(self) -> EditorController:
        return self.boards.editor

    def open(self, pane: str) -> None:
        dom.show_screen("editor")
        self._table.open()
        self._seed.value = self.boards.link.board.seed
        self._panel.turn_to(pane)
        self._redraw()
        dom.by_id("editor-heading").focus()

    def _press(self, command: str) -> None:
        confirm_typing()
        verb, _, rest = command.partition(" ")
        if verb in self._other_commands:
            self._other_commands[verb](rest)
        else:
            self._attempt(partial(self._commands[verb], rest))

    def _attempt(self, work: Callable[[], object]) -> None:
        """Do the work, save the board, and tell what happened and which rules it broke."""
        editor, known = self.editor, {advice.text for advice in self.editor.advice}
        dom.alert("")
        try:
            work()
        except ValueError as refusal:
            dom.alert(full_sentence(str(refusal)))
            self._redraw()
            return
        self.boards.save_if_changed()
        fresh = [each for each in editor.advice if self.editor is editor and each.text not in known]
        self._redraw(warned=squares_of(fresh))
        told = [advice.text for advice in fresh[:_MOST_ANNOUNCED]]
        dom.announce(" ".join([full_sentence(self.editor.said), *told]))
        if fresh:
            dom.fill("editor-status", layout.warning(fresh[0].text))

    def _touch(self, work: Callable[[], None]) -> None:
        def work_and_follow() -> None:
            work()
            self._panel.follow_selection()

        self._attempt(work_and_follow)

    def _take_tool(self, tool: str) -> None:
        self.editor.take_tool(tool)
        self._panel.turn_to("piece")

    def _show_pane(self, pane: str) -> None:
        dom.alert("")
        self._panel.turn_to(pane)
        self._redraw()
        if pane == "play":
            # Its button is in the header, a long way from the panel for a keyboard.
            self._panel.focus()

    def _point(self, place: str) -> None:
        advice = self.editor.advice[int(place)]
        self.editor.point_at(advice)
        self._redraw(pointed_at=advice.squares)

    def _key_down(self, event: Any) -> None:
        """Handle a key anywhere but on the table, which has keys of its own."""
        target = event.target
        if target == self._table.host:
            return
        if event.key == "Escape":
            self._table.host.focus()
        elif event.key == "Enter" and target == self._panel.query:
            if first := self._root.querySelector("#editor-choices button"):
                event.preventDefault()
                first.click()
        elif event.key == "Enter" and target == self._seed:
            self._press("generate")
        elif (event.ctrlKey or event.metaKey) and not target.matches(_TYPED_IN):
            command = command_for(key_name(event, KEYS), has_shift=event.shiftKey, has_control=True)
            if command:
                event.preventDefault()
                self._press(command)

    def _field_typed_in(self, event: Any) -> None:
        field = event.target
        if field.type == "text" and (name := getattr(field.dataset, "field", "")):
            self.boards.save(with_typing(self.editor, name, field.value.strip()))

    def _field_changed(self, event: Any) -> None:
        field = event.target
        if field.id == "editor-file":
            read_chosen_files(field, self._import)
        elif name := getattr(field.dataset, "field", ""):
            typed = field.checked if field.type == "checkbox" else field.value.strip()
            if name == "setting collection" and typed:
                self._press("own")
            else:
                self._attempt(partial(set_field, self.editor, name, typed))

    def _import(self, file_name: str, read: Callable[[], str]) -> None:
        self._attempt(partial(self.boards.take_in_file, file_name, read))

    def _redraw(self, warned: Mask = 0, pointed_at: Mask = 0) -> None:
        editor, board_store = self.editor, self.boards.board_store
        self.boards.note_address()
        self._panel.show()
        if self._panel.pane == "checks" and not pointed_at:
            warned = squares_of(editor.advice)
        self._table.show(warned, pointed_at)
        unsaved = f"Not saved: storage {board_store.refusal}. Export what you want to keep."
        dom.by_id("editor-warning").textContent = unsaved if board_store.unstored else ""
        dom.by_id("editor-heading").textContent = editor.draft.name
        dom.fill("editor-status", full_sentence(editor.said))
        count = dom.by_id("editor-count")
        count.textContent = count.dataset.count = str(len(editor.advice))
        pressed = (f"tool {editor.tool}", f"show {self._panel.pane.replace('picker', 'piece')}")
        for button in self._root.querySelectorAll("#editor-tools button, #editor-tabs button"):
            button.setAttribute("aria-pressed", str(button.dataset.command in pressed).lower())
        for command, steps in (("undo", editor.earlier), ("redo", editor.undone)):
            button = self._root.querySelector(f"[data-command={command}]")
            button.setAttribute("aria-disabled", str(not steps).lower())
