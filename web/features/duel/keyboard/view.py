"""Playing without a finger: keys on the board, the Command box and the text view."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from web.browser import dom
from web.features.duel.controller import BUTTON_WORDS, DuelController
from web.text.directions import in_notation
from wizardduel.game.notation import EXAMPLES, plainly_typed

if TYPE_CHECKING:
    from web.features.duel.view import DuelScreen

_SCREEN_WORDS = {
    "recap": "recap",
    "what happened": "recap",
    "replay": "replay-turn",
    "hint": "hint",
    "next piece": "next",
    "text view": "text-view",
    "skip": "skip",
}


class KeyboardView:
    """Handles keys on the board, and lines typed into the Command box.

    What reads the board aloud is imported on demand, since most duels are played by touch.
    """

    def __init__(self, duel: DuelScreen, show_answer: Callable[[list[str]], None]) -> None:
        self._duel = duel
        self._show_answer = show_answer
        self._table, self._box = dom.by_id("table"), dom.by_id("command")
        dom.listen(self._table, "keydown", self._key_down)
        dom.listen(self._table, "focus", self._show_cursor)
        dom.listen(
            self._box, "keydown", lambda event: event.key == "Escape" and self._table.focus()
        )
        dom.on_submit("command-form", self._enter_command)

    def focus_command_box(self) -> None:
        self._box.focus()

    def open_text_view(self) -> None:
        from web.features.duel.keyboard.text_view import text_view

        if controller := self._duel.controller:
            dom.fill("text-board", text_view(controller.state, controller.players.own_side))
            dom.open_dialog("text-view")

    def _enter_command(self) -> None:
        text = in_notation(plainly_typed(self._box.value))
        verb, _, rest = text.partition(" ")
        if verb in ("order", "orders"):
            self._box.value = ""
            self._duel.press(f"orders {rest}")
        elif text in _SCREEN_WORDS:
            self._box.value = ""
            self._duel.press(_SCREEN_WORDS[text])
        elif text and self._duel.handle(lambda controller: self._run_typed(controller, text)):
            self._box.value = ""
            # Whoever types may be listening to the history, and not watching the board.
            self._duel.reveal_result()

    def _run_typed(self, controller: DuelController, text: str) -> None:
        if text in BUTTON_WORDS or text.partition(" ")[0] in (*EXAMPLES, "offer"):
            controller.enter(text)
        else:
            from web.features.duel.keyboard.queries import answer

            self._show_answer(answer(controller, text))

    def _show_cursor(self, event: Any) -> None:
        if self._table.matches(":focus-visible") and (controller := self._duel.controller):
            self._look_at(controller, None)

    def _look_at(self, controller: DuelController, square: int | None) -> None:
        from web.features.duel.keyboard.cursor import cursor_of, under_cursor

        controller.aids.move_cursor(cursor_of(controller) if square is None else square)
        self._duel.redraw()
        dom.announce(under_cursor(controller))

    def _key_down(self, event: Any) -> None:
        controller = self._duel.controller
        is_plain = not (event.ctrlKey or event.metaKey or event.altKey)
        if controller and is_plain and self._handle_key(controller, event):
            event.preventDefault()

    def _handle_key(self, controller: DuelController, event: Any) -> bool:
        from web.browser.key_names import key_name
        from web.features.duel.keyboard.cursor import (
            SHORTCUTS,
            cursor_of,
            moved_cursor,
            numbered_command,
        )

        key = key_name(event, SHORTCUTS)
        if (square := moved_cursor(controller, key, is_far=event.shiftKey)) is not None:
            self._duel.reveal_result()
            self._look_at(controller, square)
            return True
        if key not in SHORTCUTS and key not in ("enter", " ", *"123456789"):
            return False
        # A key that is held down must not commit a plan, or end one turn after another.
        if event.repeat:
            return True
        selected = controller.selection.piece
        if key in SHORTCUTS:
            self._duel.press(SHORTCUTS[key][0])
        elif key.isdigit():
            self._duel.handle(lambda _: controller.press(numbered_command(controller, int(key))))
        else:
            self._duel.handle(lambda _: controller.tap(cursor_of(controller)))
        if (piece := controller.selection.piece) and piece.id != (selected and selected.id):
            controller.aids.move_cursor(piece.at)
            self._duel.redraw()
        return True
