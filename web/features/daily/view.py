"""The Daily's screen."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from datetime import date
from functools import cache, partial
from typing import Any, Protocol

from web.board.overlay import Overlay
from web.board.scene import Scene
from web.board.view import BoardView
from web.browser import address, dom
from web.browser.confirm_dialog import confirm
from web.browser.markup import tag
from web.browser.share_link import ShareLink
from web.features.daily.calendar import cursor_move, month_panel, streaks_panel
from web.features.daily.controller import DailyController
from web.features.daily.owner import AttemptOwner
from web.features.daily.panels import attempts_panel, duel_panel, notices
from web.features.daily.words import day_share, month_name, time_left
from web.storage.browser_store import BrowserStore
from web.storage.held_store import HeldStore
from web.storage.owned_session import OwnedSession, Owner
from web.storage.save_store import SaveStore
from web.storage.session import Session
from web.text.names import full_sentence
from wizardduel.daily.days import daily_fragment
from wizardduel.daily.duels import daily_duel

_SCREEN, _BOARD = "daily", "daily-board-host"


class Shell(Hashable, Protocol):
    """What the screen needs of the app."""

    store: BrowserStore
    progress: HeldStore
    saves: SaveStore
    board: BoardView

    @property
    def owner(self) -> Owner | None: ...
    def leave(self) -> None: ...
    def open_session(self, session: Session) -> None: ...
    def back_to_title(self) -> None: ...
    def share_link(self, link: ShareLink) -> None: ...


class DailyScreen:
    """A day's duel and its attempts, beside the calendar. It follows the clock and other tabs."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._daily = DailyController(app.progress)
        self._today = self._daily.today
        dom.on_click("daily-back", app.back_to_title)
        dom.on_command(_SCREEN, self._obey)
        dom.listen(dom.by_id("daily-month"), "keydown", self._press_key)
        dom.listen(dom.by_id("victory"), "click", self._share_from_end_screen)
        dom.on_shown_again(self._refresh)
        app.store.on_change_elsewhere(self._refresh)
        self._tick()

    def open(self, day: date | None, attempt_id: str = "") -> None:
        """Show a day, or today for None. If it has that attempt, open the duel instead."""
        entry = self._daily.entry(day) if day else None
        attempt = entry.attempt(attempt_id) if entry else None
        if day and attempt and attempt.record:
            self._open_attempt(day, attempt_id)
        else:
            self._app.leave()
            dom.show_screen(_SCREEN)
            self._choose(day)

    def _choose(self, day: date | None) -> None:
        self._daily.choose(day)
        self._today = self._daily.today
        address.note(daily_fragment(self._daily.chosen), _SCREEN)
        self._refresh()

    def _open_attempt(self, day: date, attempt_id: str) -> None:
        owner = AttemptOwner(self._daily, day, attempt_id, self.open)
        try:
            session = OwnedSession(self._app.saves, self._app.progress, owner)
        except ValueError as error:
            complaint = self._daily.give_up_on(day, attempt_id, error)
            self.open(day)
            dom.alert(full_sentence(complaint))
        else:
            self._app.open_session(session)

    def _obey(self, command: str) -> None:
        verb, *words = command.split()
        if verb == "month":
            self._daily.move_cursor(months=int(words[0]))
            self._show_month()
            dom.announce(month_name(self._daily.cursor))
        elif verb == "day":
            self._choose(date.fromisoformat(words[0]) if words else None)
            dom.by_id("daily-date").focus()
        else:
            actions: dict[str, Callable[..., None]] = {
                "play": self._play,
                "open": self.open,
                "share": self._share,
                "delete": self._ask_to_delete,
            }
            actions[verb](date.fromisoformat(words[0]), *words[1:])

    def _play(self, day: date) -> None:
        try:
            attempt_id = self._daily.play(day)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
        else:
            self._open_attempt(day, attempt_id)

    def _share(self, day: date) -> None:
        entry = self._daily.entry(day)
        self._app.share_link(day_share(day, entry.first if entry else None))

    def _share_from_end_screen(self, event: Any) -> None:
        owner = self._app.owner
        if event.target.closest("#daily-share-result") and isinstance(owner, AttemptOwner):
            self._share(owner.day)

    def _ask_to_delete(self, day: date, attempt_id: str) -> None:
        confirm("Delete this practice duel?", "", "Delete", partial(self._delete, day, attempt_id))

    def _delete(self, day: date, attempt_id: str) -> None:
        self._daily.delete_practice(day, attempt_id)
        self._refresh()

    def _press_key(self, event: Any) -> None:
        is_plain = not (event.altKey or event.ctrlKey or event.metaKey)
        move = cursor_move(event.key, self._daily.cursor)
        if move and is_plain and event.target.closest("td"):
            event.preventDefault()
            self._daily.move_cursor(*move)
            self._show_month()
            dom.by_id("daily-month").querySelector("[tabindex='0']").focus()

    def _tick(self) -> None:
        """On each minute, so that midnight is not missed."""
        dom.later(60 - time.time() % 60, self._tick)
        if self._today != self._daily.today:
            self._refresh()
        self._show_time_left()

    def _refresh(self) -> None:
        daily = self._daily
        if dom.by_id(_SCREEN).hidden:
            return
        if self._today != daily.today:
            self._choose(daily.chosen)
            return
        dailies = daily.dailies()
        dom.fill("daily-notices", notices(dailies, daily.today, daily.day))
        dom.fill("daily-duel", duel_panel(daily))
        dom.fill("daily-attempts", attempts_panel(daily))
        dom.fill("daily-streaks", streaks_panel(dailies, daily.today))
        dom.fill("daily-month", month_panel(daily, dailies))
        self._show_time_left()
        self._show_board()

    def _show_board(self) -> None:
        day, board = self._daily.day, self._app.board
        dom.by_id(_BOARD).hidden = not self._daily.is_open(day)
        if self._daily.is_open(day):
            board.move_to(_BOARD)
            board.show(Scene.of(daily_duel(day).game().state), Overlay())

    def _show_month(self) -> None:
        dom.fill("daily-month", month_panel(self._daily, self._daily.dailies()))

    def _show_time_left(self) -> None:
        dom.fill("daily-next", "Next Daily in ", tag("b", time_left(self._daily.minutes_left)))


daily_screen = cache(DailyScreen)
