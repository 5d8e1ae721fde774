"""Climbs of the Tower, one entry each. An exported climb is its entry, as it stands.

An old finished climb loses its record and is packed, so that years of them fit in storage.
"""

from __future__ import annotations

import json
import re
import time
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress

from web.storage.climb_index import CLIMB_PREFIX, CLIMB_TITLE
from web.storage.entries import entry_text, parsed_unless_newer, stored_time
from web.storage.save_store import TIMES, StorageRefused, Store, ids_in, parsed_entry
from wizardduel.base.value import Value
from wizardduel.game.checking import plain_text, shown, whole_number
from wizardduel.game.decoding import MAX_FILE_BYTES
from wizardduel.tower.climbs import OVER, Climb
from wizardduel.tower.floors import MAX_DIFFICULTY
from wizardduel.tower.saving import climb_from_json, climb_to_json

PREFIX = CLIMB_PREFIX
RECORDS_KEPT = 20
PACKED_AT_A_TIME = 30

_ALTERED = "the climb is cut off or altered"


class SavedClimb(Value):
    """Versions of one climb that were played differently have ids such as `a1` and `a1-2`."""

    id: str
    saved_at: int  # milliseconds since 1970
    climb: Climb

    def text(self) -> str:
        climb = self.climb
        if climb.stage == OVER and not climb.record:
            body = {"topped": _topped(climb), "packed": _packed(climb)}
        else:
            floor = 0 if climb.stage == OVER else climb.cleared + 1
            body = {"on_floor": floor, "climb": climb_to_json(climb)}
        return entry_text(title=CLIMB_TITLE, id=self.id, saved_at=self.saved_at, **body)

    @classmethod
    def from_text(cls, text: str) -> SavedClimb:
        """A `ValueError` names the cause."""
        match parsed_unless_newer("the climb", plain_text("climb", text, MAX_FILE_BYTES)):
            case {"format": 1, "id": climb_id, "saved_at": at, **body}:
                saved_at = whole_number("the climb's time", at, TIMES[0], TIMES[-1])
                climb = body["climb"] if "climb" in body else _unpacked(body.get("packed"))
                return cls(checked_id(climb_id), saved_at, climb_from_json(climb))
        raise ValueError(_ALTERED if CLIMB_TITLE in text else "it is not a climb of the Tower")


class StoredClimbs(Value):
    """A device's climbs, latest first, and the id and cause of each that is `unreadable`.

    For each of the `older` ones, which were left unread, there is the difficulty that it topped.
    """

    readable: tuple[SavedClimb, ...]
    unreadable: tuple[tuple[str, str], ...]
    older: tuple[int, ...]

    @property
    def unfinished(self) -> list[SavedClimb]:
        return [saved for saved in self.readable if saved.climb.stage != OVER]

    @property
    def hardest_open(self) -> int:
        """The difficulty after the hardest whose top has been reached."""
        topped = [0, *self.older, *(_topped(saved.climb) for saved in self.readable)]
        return min(max(topped) + 1, MAX_DIFFICULTY)


def read_climb(store: Store, climb_id: str) -> SavedClimb | None:
    """None if there is no such entry. Raises `ValueError` if it cannot be read."""
    text = store.read(PREFIX + climb_id)
    return None if text is None else SavedClimb.from_text(text).but(id=climb_id)


def read_climbs(store: Store, most_packed: int = PACKED_AT_A_TIME) -> StoredClimbs:
    """Only the latest of those that are packed are read, since there may be thousands."""
    ids, packed = sorted(ids_in(store, PREFIX)), []
    for climb_id in ids:
        match parsed_entry(store.read(PREFIX + climb_id) or ""):
            case {"format": 1, "saved_at": int(at), "topped": int(topped), "packed": str()}:
                packed.append((-at, climb_id, topped))
    older = {climb_id: topped for _, climb_id, topped in sorted(packed)[most_packed:]}
    found, unreadable = [], []
    for climb_id in (each for each in ids if each not in older):
        try:
            found.append(read_climb(store, climb_id))
        except ValueError as error:
            unreadable.append((climb_id, str(error)))
    latest_first = sorted(filter(None, found), key=lambda saved: -saved.saved_at)
    return StoredClimbs(tuple(latest_first), tuple(unreadable), tuple(older.values()))


def keep_climb(store: Store, climb_id: str, climb: Climb) -> None:
    """A new climb first makes room. May raise `StorageRefused`."""
    if store.read(PREFIX + climb_id) is None:
        _drop_old_records(store)
    store.write(PREFIX + climb_id, SavedClimb(climb_id, stored_time(time.time()), climb).text())


def checked_id(text: object) -> str:
    if not (isinstance(text, str) and re.fullmatch("[0-9a-z]{1,32}(-[0-9]{1,9})?", text)):
        raise ValueError(f"the climb's id must be small letters and digits, not {shown(text)}")
    return text


def _drop_old_records(store: Store) -> None:
    climbs = read_climbs(store, most_packed=0).readable
    finished = [saved for saved in climbs if saved.climb.stage == OVER]
    with suppress(StorageRefused):
        for saved in finished[RECORDS_KEPT:]:
            store.write(PREFIX + saved.id, saved.but(climb=saved.climb.but(record="")).text())


def _topped(climb: Climb) -> int:
    """Its difficulty if it reached the top, or else 0."""
    return climb.difficulty * climb.has_reached_the_top


def _packed(climb: Climb) -> str:
    text = json.dumps(climb_to_json(climb), separators=(",", ":"))
    return b64encode(zlib.compress(text.encode(), 9)).decode()


def _unpacked(packed: object) -> object:
    with suppress(ValueError, zlib.error):
        if isinstance(packed, str):
            inflater = zlib.decompressobj()
            text = inflater.decompress(b64decode(packed), MAX_FILE_BYTES).decode()
            if inflater.eof:
                return parsed_entry(text)
    raise ValueError(_ALTERED)
