"""Puts off drawing the panels until the board has answered a tap."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from js import window

from web.board.view import BoardView
from web.browser import dom


class LatePanels:
    """Draws them just after the board's next frame, or before the next input if that is sooner.

    Meanwhile the card is marked as busy, for screen readers and scripts.
    """

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._card = dom.by_id("card")
        self._draw: Callable[[], None] | None = None
        self._on_input = dom.callback(self._before_input)
        self._capture = dom.options(capture=True)

    def put_off(self, draw: Callable[[], None]) -> None:
        self._draw = draw
        self._mark(are_due=True)
        self._board.after_next_frame(self.catch_up)

    def catch_up(self) -> None:
        draw, self._draw = self._draw, None
        if draw:
            self._mark(are_due=False)
            draw()

    def _mark(self, *, are_due: bool) -> None:
        self._card.setAttribute("aria-busy", str(are_due).lower())
        change = window.addEventListener if are_due else window.removeEventListener
        # A screen reader clicks with no pointer and no key.
        for kind in ("pointerdown", "keydown", "click"):
            change(kind, self._on_input, self._capture)

    def _before_input(self, event: Any) -> None:
        target = event.target
        if event.type == "click" and target.closest("#table"):
            return  # the end of the tap that is being answered
        command = _command_of(target)
        self.catch_up()
        if event.type == "click" and command and not target.isConnected:
            # It was aimed at the old panels, so it counts only if the new ones offer the same.
            offered = map(_command_of, dom.by_id("duel").querySelectorAll("[data-command]"))
            if command not in offered:
                event.stopImmediatePropagation()


def _command_of(element: dom.Element) -> str | None:
    button = element.closest("[data-command]")
    return str(button.dataset.command) if button else None
