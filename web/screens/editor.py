"""The board editor's screen: it hands taps, keys and fields to the desk, and shows the result."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from js import document

from web import dom
from web.editor import frame, panels, picker
from web.editor.advice import Advice, advice_on
from web.editor.desk import CREATURE, Desk
from web.editor.draft import Draft
from web.editor.keys import command_for
from web.editor.naming import under_cursor
from web.editor.picture import overlay_of, scene_of
from web.markup import join
from web.saves.own_collection import stored_collection
from web.screens.chosen_files import read_chosen_files
from web.screens.editor_boards import Boards
from web.words.names import full_sentence
from wizardduel.base.grid import Square
from wizardduel.game.board_links import BoardLink

if TYPE_CHECKING:
    from web.app import App

_TEXT_KEYS = ("name", "dice")
_CLOSE_ENOUGH, _ALL_THE_WAY = 2, 20  # steps of zoom


def open_editor(app: App, link: BoardLink | None = None, board_id: str = "") -> None:
    """`link` is what a new board is made from."""
    screen = _screen(app)
    app.leave()
    if link:
        screen.boards.choose_link(link)
    screen.boards.resume(board_id)
    screen.open("boards" if link and screen.desk.draft.name != link.board.seed else "piece")


def open_shared_board(app: App, scenario: str) -> None:
    screen = _screen(app)
    screen.boards.take_in(scenario)
    app.leave()
    screen.open("play")


@cache
def _screen(app: App) -> EditorScreen:
    return EditorScreen(app)


def _numbers(text: str) -> list[int]:
    return [int(word) for word in text.split()]


class EditorScreen:
    def __init__(self, app: App) -> None:
        dom.fill("editor", frame.frame())
        self.boards = boards = Boards(app)
        self._app = app
        self._root, self._host = dom.by_id("editor"), dom.by_id("editor-board")
        self._query = dom.by_id("editor-query")
        self._seed = self._root.querySelector("[data-field='new seed']")
        self._pane, self._purpose = "piece", ""
        self._checked: Draft | None = None
        self._advice: list[Advice] = []
        self._pointed_at = 0
        self._has_cursor = False
        self._commands: dict[str, Callable[[str], object]] = {
            "tool": self._take_tool,
            "show": self._show_pane,
            "pick": self._pick,
            "choose": self._choose,
            "side": self._take_side,
            "drop": self._drop,
            "point": self._point,
            "tap": lambda _: self._touch(self.desk.cursor),
            "nudge": lambda by: self.desk.nudge(*_numbers(by)),
            "resize": lambda by: self.desk.resize(*_numbers(by)),
            "delete": lambda _: self.desk.delete(),
            "undo": lambda _: self.desk.undo(),
            "redo": lambda _: self.desk.redo(),
            "release": lambda _: self.desk.take_tool(self.desk.tool),
            "save": lambda _: self._save(),
            "copy": lambda _: boards.save_copy(),
            "generate": lambda _: boards.generate(self._seed.value),
            "blank": lambda _: boards.blank(),
            "open": boards.open,
            "import": lambda _: boards.take_in(dom.by_id("editor-pasted").value),
        }
        # These change no board, so there is nothing to save or announce after them.
        self._errands: dict[str, Callable[[str], object]] = {
            "leave": lambda _: app.show_title(app.title.last_chosen),
            "play": lambda side: boards.play(int(side)),
            "share": lambda _: boards.share(),
            "export": lambda _: boards.export(),
            "rescue": boards.rescue,
            "remove": lambda board_id: boards.ask_to_remove(board_id, self._redraw),
            "browse": lambda _: dom.by_id("editor-file").click(),
            "zoom": self._zoom,
            "cursor": lambda by: self._move_cursor(*_numbers(by)),
        }
        dom.on_command("editor", self._press)
        dom.listen(self._root, "change", self._field_changed)
        dom.listen(self._query, "input", lambda event: self._redraw())
        dom.listen(self._host, "keydown", self._key_down)
        dom.listen(self._host, "focus", self._show_cursor)

    @property
    def desk(self) -> Desk:
        return self.boards.desk

    def open(self, pane: str) -> None:
        dom.show_screen("editor")
        self._app.board.move_to("editor-board", self._tap)
        self._seed.value = self.boards.link.board.seed
        self._show_pane(pane)
        self._redraw()
        dom.by_id("editor-heading").focus()

    def _press(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        if verb in self._errands:
            self._errands[verb](rest)
        else:
            self._attempt(partial(self._commands[verb], rest), is_silent=verb == "show")

    def _attempt(self, work: Callable[[], object], *, is_silent: bool = False) -> None:
        known, self._pointed_at = self._advice, 0
        dom.alert("")
        try:
            work()
        except ValueError as refusal:
            dom.alert(full_sentence(str(refusal)))
            is_silent = True
        self.boards.save_if_changed()
        self._redraw()
        if not is_silent:
            fresh = [advice for advice in self._advice if advice not in known]
            dom.announce(" ".join([full_sentence(self.desk.said), *(a.text for a in fresh[:3])]))
            if fresh:
                dom.by_id("editor-status").textContent += f" {fresh[0].text}"

    def _tap(self, square: Square) -> None:
        # A finger takes the focus only after its tap, too late for a field that is half typed.
        if document.activeElement.hasAttribute("data-field"):
            document.activeElement.blur()
        self._has_cursor = False
        self._attempt(partial(self._touch, square))

    def _touch(self, square: Square) -> None:
        self.desk.tap(square)
        if self.desk.selected and self.desk.tool != self._purpose:
            self._show_pane("piece")

    def _key_down(self, event: Any) -> None:
        has_control = event.ctrlKey or event.metaKey
        command = command_for(event.key, has_shift=event.shiftKey, has_control=has_control)
        if command and not event.altKey:
            event.preventDefault()
            self._has_cursor = True
            if not (event.repeat and command == "tap"):
                self._press(command)

    def _show_cursor(self, event: Any) -> None:
        if self._host.matches(":focus-visible"):
            self._move_cursor(0, 0)

    def _move_cursor(self, across: int, down: int) -> None:
        self._has_cursor = True
        self.desk.move_cursor(across, down)
        self._paint()
        dom.announce(under_cursor(self.desk.draft, self.desk.cursor))

    def _zoom(self, steps: str) -> None:
        is_in = getattr(self._host.dataset, "zoom", "") == "in"
        self._app.board.zoom(int(steps) if steps else -_ALL_THE_WAY if is_in else _CLOSE_ENOUGH)

    def _show_pane(self, pane: str, purpose: str = "") -> None:
        # "Piece" is the list of kinds, while a tool that places them has nothing selected.
        if pane == "piece" and self.desk.tool in self.desk.in_hand and not self.desk.selected:
            pane, purpose = "picker", self.desk.tool
        if (pane, purpose) != (self._pane, self._purpose):
            self._query.value, dom.by_id("editor-panel").scrollTop = "", 0
        self._pane, self._purpose = pane, purpose

    def _take_tool(self, tool: str) -> None:
        self.desk.take_tool(tool)
        self._show_pane("piece")

    def _take_side(self, side: str) -> None:
        self.desk.side = int(side)
        self.desk.take_tool(CREATURE)

    def _pick(self, key: str) -> None:
        self._show_pane("picker", key)
        dom.by_id("editor-panel").focus()

    def _choose(self, name: str) -> None:
        picker.choose(self.desk, self._purpose, name)
        if self._purpose not in self.desk.in_hand:
            self._show_pane("piece")
            dom.by_id("editor-panel").focus()

    def _drop(self, which: str) -> None:
        key, place = which.split()
        held = self.desk.selected_keys[key]
        self.desk.set_key(key, [name for n, name in enumerate(held) if n != int(place)])

    def _point(self, place: str) -> None:
        advice = self._advice[int(place)]
        self.desk.point_at(advice)
        self._pointed_at = advice.squares

    def _save(self) -> None:
        self.boards.save()
        if not self.boards.shelf.unstored:
            self.desk.said = f"saved “{self.desk.draft.name}”"

    def _field_changed(self, event: Any) -> None:
        field = event.target
        if field.id == "editor-file":
            read_chosen_files(field, lambda _, read: self._attempt(partial(self._import, read)))
        elif field.hasAttribute("data-field") and field != self._seed:
            value = field.checked if field.type == "checkbox" else field.value.strip()
            group, key = field.dataset.field.split()
            self._attempt(partial(self._set, group, key, value))

    def _import(self, read: Callable[[], str]) -> None:
        self.boards.take_in(read())

    def _set(self, group: str, key: str, typed: str | bool) -> None:
        desk = self.desk
        is_number = key not in _TEXT_KEYS and re.fullmatch(r"-?\d{1,9}", str(typed))
        value = int(typed) if is_number else typed
        if group == "key":
            desk.set_key(key, value)
        elif group == "house":
            others = [name for name in desk.draft.state.ruleset.house.names() if name != key]
            desk.set_setting("house_rules", [*others, key] if value else others)
        elif key == "collection" and value:
            own = stored_collection(self._app.store)
            if own is None:
                raise ValueError("you have none yet: make them under Miniatures, on the title")
            desk.set_setting(key, own.for_play.text())
        else:
            desk.set_setting(key, value)

    def _paint(self) -> None:
        overlay = overlay_of(self.desk, self._pointed_at, has_cursor=self._has_cursor)
        self._app.board.show(self._scene, overlay)

    def _redraw(self) -> None:
        desk, shelf = self.desk, self.boards.shelf
        if desk.draft is not self._checked:
            self._checked, self._advice = desk.draft, advice_on(desk.draft)
            self._scene = scene_of(desk.draft)
        if self._pane == "picker" and not desk.selected and self._purpose != desk.tool:
            self._show_pane("piece")
        self.boards.note_address()
        self._paint()
        warning = f"Not saved: storage {shelf.refusal}. Export what you want to keep."
        texts = {
            "heading": desk.draft.name,
            "status": full_sentence(desk.said),
            "count": str(len(self._advice)),
            "warning": warning if shelf.unstored else "",
        }
        for name, text in texts.items():
            dom.by_id(f"editor-{name}").textContent = text
        self._fill_pane()
        self._set_controls()

    def _fill_pane(self) -> None:
        desk, saved = self.desk, self.boards.saved
        had_focus = self._root.contains(document.activeElement)
        for pane in frame.PANES:
            dom.by_id(f"editor-{pane}").hidden = pane != self._pane
        if self._pane == "piece":
            dom.fill("editor-piece", panels.piece_panel(desk))
        elif self._pane == "checks":
            dom.fill("editor-checks", panels.checks_panel(self._advice))
        elif self._pane == "boards":
            boards = self.boards.shelf.boards()
            dom.fill("editor-shelf", panels.shelf_panel(boards, saved.id if saved else ""))
        elif self._pane == "picker":
            sides = panels.side_buttons(desk) if self._purpose == CREATURE else join()
            dom.fill("editor-sides", sides)
            dom.fill("editor-choices", picker.choices(desk, self._purpose, self._query.value))
        if had_focus and not self._root.contains(document.activeElement):
            dom.by_id("editor-panel").focus()

    def _set_controls(self) -> None:
        desk, values = self.desk, panels.field_values(self.desk)
        for field in self._root.querySelectorAll(f"#editor-{self._pane} [data-field]"):
            value = values.get(field.dataset.field, "")
            if field.type == "checkbox":
                field.checked = bool(value)
            elif field != self._seed:
                field.value = str(value)
        pressed = (f"tool {desk.tool}", f"show {self._pane.replace('picker', 'piece')}")
        for button in self._root.querySelectorAll("#editor-tools button, #editor-tabs button"):
            button.setAttribute("aria-pressed", str(button.dataset.command in pressed).lower())
        for command, steps in (("undo", desk.earlier), ("redo", desk.undone)):
            button = self._root.querySelector(f"[data-command={command}]")
            button.setAttribute("aria-disabled", str(not steps).lower())
