"""Saved games: one entry of text each, so that a damaged one cannot spoil the rest."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from typing import Protocol

from web.storage.seats import Seats
from wizardduel.base.value import Value
from wizardduel.game.game_files import SAVE_FORMAT, save_fields

PREFIX = "game:"
TIMES = range(2**52)  # in milliseconds since 1970
_RANGES = {"seat": range(3), "saved_at": TIMES}


class StorageRefused(Exception):
    """The browser would not keep something. The message says why."""


class Store(Protocol):
    """Text stored by name. `write` may raise `StorageRefused`."""

    def names(self) -> Iterable[str]: ...
    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


def parsed_entry(text: str) -> object:
    """What a stored entry's JSON holds, or None if it is damaged."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def ids_in(store: Store, prefix: str) -> list[str]:
    """The names of the entries that have this prefix, without it."""
    return [name.removeprefix(prefix) for name in store.names() if name.startswith(prefix)]


def new_id() -> str:
    """A random id for an entry."""
    return os.urandom(6).hex()


class Save(Value):
    """One saved duel.

    The `record` is the game. The rest lists it without a replay, or could be thrown away.
    """

    record: str
    title: str
    status: str
    is_over: bool
    saved_at: int  # milliseconds since 1970
    seat: int = 0  # this device's side in a duel by link, or 0 when both play here
    opened_from: str = ""  # the fragment of the board link that began it
    snapshot: str = ""
    players: str = ""  # who plays each side, such as "person, adept"
    duel_id: str = ""  # the same on both devices of a duel by link; "" if it is not known
    rematch_id: str = ""  # the `duel_id` of the rematch that this device has sent a challenge to
    follow_ons: str = ""  # the numbers of the actions that Undo takes back with the one before
    result_id: str = ""  # what its ending is counted under, or "" if it is not to be counted

    @property
    def seats(self) -> Seats:
        return Seats.from_text(self.players)

    def text(self) -> str:
        fields = dict(zip(self.fields, self.field_values(), strict=True))
        return json.dumps({"format": SAVE_FORMAT, **fields}, ensure_ascii=False)

    @classmethod
    def from_text(cls, text: str) -> Save:
        fields = save_fields(text)
        blank = cls("", "Saved duel", "", False, 0)
        usable = {
            name: fields[name]
            for name in cls.fields
            if type(fields.get(name)) is type(getattr(blank, name))
            and (name not in _RANGES or fields[name] in _RANGES[name])
        }
        return blank.but(**usable)


class SaveEntry(Value):
    """One entry as it was found: a save, or the `problem` with it."""

    id: str
    text: str
    save: Save | None
    problem: str = ""


class SaveStore:
    """Reads and writes saved duels. One that is refused is kept in `unstored` meanwhile."""

    def __init__(self, store: Store) -> None:
        self.unstored: dict[str, str] = {}
        self._store = store

    def text(self, game_id: str) -> str | None:
        return self.unstored.get(game_id) or self._store.read(PREFIX + game_id)

    def entry(self, game_id: str) -> SaveEntry | None:
        text = self.text(game_id)
        if text is None:
            return None
        try:
            return SaveEntry(game_id, text, Save.from_text(text))
        except ValueError as error:
            return SaveEntry(game_id, text, None, str(error))

    def entries(self) -> list[SaveEntry]:
        """The latest first."""
        ids = dict.fromkeys([*self.unstored, *ids_in(self._store, PREFIX)])
        found = [entry for entry in map(self.entry, ids) if entry]
        return sorted(found, key=lambda entry: -entry.save.saved_at if entry.save else 0)

    def unfinished(self) -> list[SaveEntry]:
        return [entry for entry in self.entries() if entry.save and not entry.save.is_over]

    def awaiting_a_person(self) -> list[SaveEntry]:
        """The unfinished duels in which a person plays, and so worth resuming unasked."""
        return [entry for entry in self.unfinished() if entry.save and entry.save.seats.people]

    def holding(self, record: str, seats: Seats) -> SaveEntry | None:
        """A save of just this game, unless it is being played by link."""
        same = (s for s in self.entries() if s.save and s.save.record == record and not s.save.seat)
        return next((s for s in same if s.save and s.save.seats == seats), None)

    def playing_by_link(self, duel_id: str, seat: int) -> SaveEntry | None:
        wanted = (duel_id, seat)
        return next(
            (s for s in self.entries() if s.save and (s.save.duel_id, s.save.seat) == wanted), None
        )

    def has_first_release_save(self) -> bool:
        """Every later release writes a `result_id`."""
        texts = map(self.text, ids_in(self._store, PREFIX))
        return any('"result_id"' not in (text or "") for text in texts)

    def put(self, game_id: str, text: str) -> None:
        self.unstored[game_id] = text
        self._store.write(PREFIX + game_id, text)
        del self.unstored[game_id]

    def remove(self, game_id: str) -> None:
        self.unstored.pop(game_id, None)
        self._store.remove(PREFIX + game_id)
