"""Showing the card over the board, and putting it away."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from js import document

from web.board.geometry import Point
from web.board.view import BoardView
from web.browser import dom
from web.features.duel.finds.finds import Find, card, finds_in
from web.features.duel.finds.placing import best_place, worth_seeing
from wizardduel.model.events import Event
from wizardduel.model.state import State

_SECONDS_WHEN_WATCHING = 3
_MODIFIERS = ("Shift", "Control", "Alt", "Meta")


class FindCard:
    """It holds nothing up: play goes on under it, and the next press puts it away.

    A press on the card does only that, since the player cannot see what lies under it. Any other
    press also does what it always does.
    """

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._element = dom.by_id("find")
        self._waiting: list[Find] = []
        self._shown: list[Find] = []
        for kind in ("pointerdown", "click", "keydown"):
            document.addEventListener(kind, dom.callback(self._hear), True)

    def note(self, before: State, events: Sequence[Event]) -> None:
        """Keep what was found until the board has finished showing how."""
        self._waiting += finds_in(before, events)

    def noting(
        self, changes: Iterable[tuple[State, Sequence[Event]]]
    ) -> Iterator[tuple[State, Sequence[Event]]]:
        for change in changes:
            self.note(*change)
            yield change

    def board_is_still(self, *, is_watched: bool, plays_on: bool) -> None:
        """Nobody taps in a watched game, so there each card goes by itself.

        While the computer `plays_on`, the card is kept small, so that its turn can be seen.
        """
        if self._waiting:
            self._board.after_next_frame(partial(self._show, is_watched, plays_on))
        elif self._shown and not is_watched:
            # The computer has played on, and other pieces may now be under the card.
            self._board.after_next_frame(partial(self._place, 0))

    def clear(self) -> None:
        self._waiting = []
        self._put_away()

    def _show(self, is_watched: bool, plays_on: bool) -> None:
        new, self._waiting = list({find.at: find for find in self._waiting}.values()), []
        if not new:
            return
        squares = {find.at for find in new}
        kept = [] if is_watched else [find for find in self._shown if find.at not in squares]
        shown = self._shown = kept + new
        self._element.innerHTML = str(card(shown, is_brief=plays_on or bool(kept)))
        self._element.hidden = False
        # A question's answers may lie over the foot of the board, and leave no room until it ends.
        covered = _height_under_answers()
        if covered and self._element.offsetHeight > dom.by_id("table").clientHeight - covered:
            self._waiting = new
            self._put_away()
            return
        self._place(covered)
        if is_watched:
            dom.later(_SECONDS_WHEN_WATCHING, partial(self._expire, shown))
        else:
            dom.announce(" ".join(find.in_words() for find in new))

    def _place(self, covered: float) -> None:
        board, element = self._board, self._element
        origin, across, down = map(board.place_in_window, ((0, 0), (1, 0), (0, 1)))
        if not (origin and across and down and board.scene):
            return
        host = element.parentElement.getBoundingClientRect()
        start = origin[0] - host.left, origin[1] - host.top
        steps = [(end[0] - origin[0], end[1] - origin[1]) for end in (across, down)]

        def in_host(at: Point) -> Point:
            x, y = (start[n] + at[0] * steps[0][n] + at[1] * steps[1][n] for n in (0, 1))
            return x, y

        wanted = worth_seeing(board.scene, board.overlay, (find.at for find in self._shown))
        room = host.width, host.height - covered
        size = element.offsetWidth, element.offsetHeight
        margin = max(map(abs, steps[0])) / 2
        x, y = best_place(room, size, margin, [(in_host(at), worth) for at, worth in wanted])
        # In shares, so that it stays on the board if the window changes.
        y *= max(0, room[1] - size[1]) / max(1, host.height - size[1])
        element.style.setProperty("--across", f"{x:.0%}")
        element.style.setProperty("--down", f"{y:.0%}")

    def _hear(self, event: Any) -> None:
        if not self._shown or getattr(event, "key", "") in _MODIFIERS:
            return
        # Were the card to go as a finger lands on it, the rest of the tap would reach the board.
        is_on_card = self._element.contains(event.target)
        # A tap elsewhere was heard as it began, and may be the very one that made this find.
        is_late_click = event.type == "click" and event.detail and not is_on_card
        if not (is_late_click or (is_on_card and event.type == "pointerdown")):
            self._put_away()

    def _expire(self, shown: list[Find]) -> None:
        if shown is self._shown:
            self._put_away()

    def _put_away(self) -> None:
        self._shown = []
        self._element.hidden = True


def _height_under_answers() -> float:
    sheet, table = (dom.by_id(name).getBoundingClientRect() for name in ("sheet", "table"))
    return max(0, table.bottom - sheet.top) if sheet.height and sheet.left < table.right else 0
