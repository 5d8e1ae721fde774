"""Passing the device: saying whose go it is, turning the controls to them, and staying awake."""

from __future__ import annotations

from contextlib import suppress

from js import document

from web.board.view import BoardView
from web.browser import dom
from web.browser.markup import tag
from web.browser.wake_lock import WakeLock
from web.storage.browser_store import BrowserStore
from web.storage.save_store import StorageRefused
from web.text.names import player
from web.text.players import wizard_token
from wizardduel.model.state import State

_SETTING = "face-to-face"
_ACROSS_THE_TABLE = 2


class HandOver:
    """The banner that says whose go it is, and the face-to-face switch."""

    def __init__(self, board: BoardView, store: BrowserStore) -> None:
        self._board = board
        self._store = store
        self._announced: tuple[int, int] | None = None
        self._is_far_side_up = False
        self._wake_lock = WakeLock()
        self._switch = dom.by_id("face-to-face")
        self._read_switch()
        store.on_change_elsewhere(self._read_switch)
        dom.listen(self._switch, "change", lambda event: self._switched())

    def begin(self) -> None:
        self._announced = None
        dom.by_id("hand-over").replaceChildren()
        self._face(is_far_side_up=False)
        self._wake_lock.want(True)

    def end(self) -> None:
        self._face(is_far_side_up=False)
        self._wake_lock.want(False)

    def announce(self, state: State, sides: tuple[int, ...]) -> None:
        side = state.decider
        # Under initiative a player may have several goes in a row, and keeps the device for them.
        occasion = (-1 if state.scheduler.has_goes and state.clock else state.clock, side)
        if self._announced == occasion:
            return
        self._announced = occasion
        self._face(is_far_side_up=side == _ACROSS_THE_TABLE and len(sides) > 1)
        doing = "’s turn" if state.clock and side == state.turn else " chooses"
        banner = tag("p", wizard_token(state, side), player(state, side) + doing, data_side=side)
        dom.by_id("hand-over").innerHTML = str(banner)

    def _read_switch(self) -> None:
        self._switch.checked = self._store.read(_SETTING) == "yes"

    def _switched(self) -> None:
        with suppress(StorageRefused):
            self._store.write(_SETTING, "yes" if self._switch.checked else "no")
        self._face(is_far_side_up=self._is_far_side_up)

    def _face(self, *, is_far_side_up: bool) -> None:
        self._is_far_side_up = is_far_side_up
        is_turned = is_far_side_up and self._switch.checked
        document.body.classList.toggle("far-side-up", is_turned)
        self._board.turn_round(is_turned)
