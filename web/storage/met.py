"""The kinds of miniature that have been on the table in a duel that a person played here."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from web.storage.entries import entry_text, parsed_unless_newer
from web.storage.save_store import PREFIX as SAVE_PREFIX
from web.storage.save_store import StorageRefused, Store, ids_in
from web.storage.session import Session
from wizardduel.game.game import Game
from wizardduel.model.events import Died, Left, Transformed

PREFIX = "met:"


def read_met_entry(text: str) -> tuple[set[str], set[str]]:
    """An entry's kinds, and the ids of the saves that they cover. May raise `ValueError`."""
    match parsed_unless_newer("the list of miniatures", text):
        case {"format": 1, "kinds": [*kinds], "duels": [*duels]} if all(
            isinstance(name, str) for name in kinds + duels
        ):
            return set(kinds), set(duels)
    raise ValueError("the list of miniatures is damaged")


class Met:
    """The union of a device's entries. One that is `unreadable` is left, and another is begun."""

    def __init__(self, store: Store) -> None:
        self.kinds: set[str] = set()
        self.duels: set[str] = set()
        self.unreadable: set[str] = set()
        self._store = store
        for entry_id in ids_in(store, PREFIX):
            try:
                kinds, duels = read_met_entry(store.read(PREFIX + entry_id) or "")
            except ValueError:
                self.unreadable.add(entry_id)
            else:
                self.kinds |= kinds
                self.duels |= duels

    def add(self, kinds: set[str], duels: Iterable[str] = ()) -> None:
        """`duels` are saves whose every kind is now listed. May raise `StorageRefused`."""
        saved = {*self.duels, *duels}.intersection(ids_in(self._store, SAVE_PREFIX))
        if kinds - self.kinds or saved - self.duels:
            place = 1
            while str(place) in self.unreadable:
                place += 1
            entry = entry_text(kinds=sorted(self.kinds | kinds), duels=sorted(saved))
            self._store.write(f"{PREFIX}{place}", entry)


def kinds_in(game: Game, start: int = 0) -> set[str]:
    """The kinds that are on the table, and those that have left it since `history[start]`."""
    return {unit.kind for unit in game.state.units.values()} | {
        event.who.kind
        for played in game.history[start:]
        for event in played.events
        if isinstance(event, (Died, Left, Transformed))
    }


class MetRecorder:
    """Follows the open duel, and touches storage only for another duel or a new kind."""

    def __init__(self, store: Store) -> None:
        self.unstored: set[str] = set()
        self._store = store
        self._duel: tuple[Game, str] | None = None
        self._stored: set[str] = set()
        self._start = 0

    def note(self, session: Session) -> None:
        """Call it after each save."""
        game = session.game
        if not session.sides:
            return
        if self._duel != (game, session.id):
            self._duel, self._stored, self._start = (game, session.id), set(), 0
        self.unstored |= kinds_in(game, self._start) - self._stored
        self._start = len(game.history) - 1
        if self.unstored:
            with suppress(StorageRefused):
                Met(self._store).add(self.unstored, [] if game.skipped else [session.id])
                self._stored |= self.unstored
                self.unstored = set()
