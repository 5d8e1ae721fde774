"""A duel that belongs to something else, such as a climb, and is stored in that thing's entry."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from web.browser.markup import Markup
from web.browser.share_link import ShareLink
from web.storage.held_store import HeldStore
from web.storage.save_store import SaveStore
from web.storage.seats import Seats
from web.storage.session import Session
from wizardduel.game.game import Game
from wizardduel.model.actions import Action, OfferDraw


class Owner(Protocol):
    """What one duel belongs to.

    While the duel is open, the address is `fragment` and then `save=` with the `id`.
    `resign_warning` says what resigning would end.
    """

    id: str
    fragment: str
    seats: Seats
    resign_warning: str

    def record(self) -> str | None:
        """The duel as it is stored at this moment, or None if the entry no longer has it."""

    def keep(self, game: Game) -> None:
        """Store the duel, with its result if it is over, in one write.

        It is called only while the stored duel is unfinished. May raise `StorageRefused`.
        """

    def counts(self) -> bool:
        """False for practice."""

    def link(self) -> ShareLink:
        """For a friend to play it from the start."""

    def banner(self) -> Markup:
        """A paragraph to show above the board, or nothing."""

    def ending(self) -> Markup:
        """What the end screen says of the finished duel, under who won."""

    def next_step(self) -> str:
        """The label of the button for `go_on`, in the menu and on the end screen."""

    def go_on(self) -> None:
        """Leave the duel for the owner's own screen."""


class OwnedSession(Session):
    """It is no saved duel, and it never forks: a tab that has fallen behind stores nothing."""

    owner: Owner

    def __init__(self, saves: SaveStore, store: HeldStore, owner: Owner) -> None:
        """Raises `ValueError` if the owner's duel is gone or damaged."""
        record = owner.record()
        if record is None:
            raise ValueError("that duel is no longer being played")
        super().__init__(saves, Game.from_record(record), owner.seats, opened_from=owner.fragment)
        self.id, self.owner = owner.id, owner
        self._store, self._last_seen = store, record
        self._is_settled = self.game.state.winner is not None

    @property
    def is_stale(self) -> bool:
        """A finished duel is not, so that its review stays open while another tab goes on."""
        return not self._is_settled and self.owner.record() != self._last_seen

    def caught_up(self) -> OwnedSession:
        return OwnedSession(self._saves, self._store, self.owner)

    def why_not(self, actions: Sequence[Action]) -> str | None:
        return "This duel is fought to the end." if OfferDraw() in actions else None

    def save(self) -> None:
        if self.is_stale:
            return
        if not self._is_settled and (record := self.game.record()) != self._last_seen:
            self._last_seen, self._is_settled = record, self.game.state.winner is not None
            self.owner.keep(self.game)
        self._store.retry()
