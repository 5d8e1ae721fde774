"""What the editor needs from the rest of the page."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Protocol

from web.board.view import BoardView
from web.browser.confirm_dialog import ConfirmDialog
from web.browser.share_link import ShareLink
from web.storage.browser_store import BrowserStore
from web.storage.preferences import Preferences
from web.storage.seats import Seats
from wizardduel.game.game import Game
from wizardduel.game.setup import Setup


class Shell(Hashable, Protocol):
    """The page's shared parts, the open game, and the ways out of the editor."""

    store: BrowserStore
    preferences: Preferences
    board: BoardView
    confirm: ConfirmDialog

    @property
    def game(self) -> Game | None: ...

    def leave(self) -> None: ...

    def back_to_title(self) -> None: ...

    def share_link(self, link: ShareLink) -> None: ...

    def begin(self, setup: Setup, seats: Seats) -> None: ...
