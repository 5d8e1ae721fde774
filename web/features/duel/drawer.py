"""A phone's drawer, which holds the card, the aids and the history until they are asked for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from js import document, window

from web.board.geometry import centre
from web.board.view import BoardView
from web.browser import dom
from web.features.duel.controller import DuelController
from web.text.cards import floor_entries
from wizardduel.base.grid import Square
from wizardduel.model.actions import Action

SHUT, CARD, MORE, HISTORY = "", "card", "more", "history"


class Drawer:
    """Tells the styles what is open. Where it lies over the board, it makes way for play."""

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._screen, self._card = dom.by_id("duel"), dom.by_id("card")
        self._page = SHUT
        self._has_input = False
        self._is_fresh = False
        self._decider: tuple[int, int] | None = None
        self._asked: tuple[Sequence[Action], str] = [], ""
        self._subject: object = None
        self._square: Square | None = None
        dom.listen(dom.by_id("dock"), "click", self._toggle)
        dom.listen(dom.by_id("zoom"), "click", lambda event: self._open(SHUT))

    def reset(self) -> None:
        self._decider = self._subject = None
        self._open(SHUT)

    def uncover_board(self) -> None:
        if self._covers_board():
            self._open(SHUT)

    def note_input(self) -> None:
        self._has_input = True

    def follow(self, controller: DuelController, awaited: Sequence[Action], sheet: str) -> None:
        """Call after each drawing of the card, with what a lesson awaits and any sheet."""
        state, selection = controller.state, controller.selection
        has_input, self._has_input = self._has_input, False
        piece, inspected = selection.piece, selection.inspected
        self._square = inspected if inspected is not None else piece.at if piece else None
        subject = piece and piece.id, inspected, selection.plan, state.question
        if subject != self._subject:
            self._subject, self._card.scrollTop = subject, 0

        decider = state.turn, state.decider
        self._freshen(decider != self._decider or (self._is_fresh and not has_input))
        is_newly_asked = bool(awaited or sheet) and (awaited, sheet) != self._asked
        self._decider, self._asked = decider, (awaited, sheet)
        if not (has_input or is_newly_asked):
            return
        is_asking_danger = controller.square_in_question is not None
        needs_room = is_newly_asked or not controller.players.why_waiting()
        if inspected is not None and not is_asking_danger and floor_entries(state, inspected):
            self._open(CARD)
        elif self._page != HISTORY or (needs_room and self._covers_board()):
            self._open(SHUT)

    def _freshen(self, is_fresh: bool) -> None:
        """A turn is fresh until the player's first input, and so long its recap has the stage."""
        if is_fresh != self._is_fresh:
            self._is_fresh = is_fresh
            self._screen.classList.toggle("fresh", is_fresh)

    def _covers_board(self) -> bool:
        return bool(window.getComputedStyle(self._screen).getPropertyValue("--drawer-covers-board"))

    def _toggle(self, event: Any) -> None:
        if button := event.target.closest("[data-drawer]"):
            self._open(SHUT if button.dataset.drawer == self._page else button.dataset.drawer)

    def _open(self, page: str) -> None:
        if page:
            self._screen.dataset.drawerEdge = self._clear_edge()
        if page != self._page:
            if self._page == MORE and document.activeElement.closest("#aids, #card"):
                dom.by_id("show-more").focus()  # or the keyboard would lose its place
            self._page = self._screen.dataset.open = page
            for name in (MORE, HISTORY):
                dom.by_id(f"show-{name}").setAttribute("aria-expanded", str(name == page).lower())
            # Neither could be scrolled while it was folded away.
            history = dom.by_id("history")
            self._card.scrollTop, history.scrollTop = 0, history.scrollHeight

    def _clear_edge(self) -> str:
        """The board's edge that is farther from what the card is about."""
        place = None if self._square is None else self._board.place_in_window(centre(self._square))
        table = dom.by_id("table").getBoundingClientRect()
        return "top" if place and place[1] > table.top + table.height / 2 else "bottom"
