"""Climbs of the Tower, one entry each. An exported climb is its entry, as it stands."""

from __future__ import annotations

import json
import re
import time
from itertools import count

from web.storage.climb_index import CLIMB_PREFIX, CLIMB_TITLE
from web.storage.save_store import Store, ids_in, parsed_entry
from wizardduel.base.value import Value
from wizardduel.game.checking import plain_text, shown, whole_number
from wizardduel.game.decoding import MAX_FILE_BYTES
from wizardduel.game.records import read_record
from wizardduel.tower.climbs import OVER, Climb
from wizardduel.tower.floors import MAX_DIFFICULTY
from wizardduel.tower.saving import check_duels, climb_from_json, climb_to_json

PREFIX = CLIMB_PREFIX

_FORMAT = 1
_LATEST_TIME = 2**52


class SavedClimb(Value):
    """Versions of one climb that were played differently have ids such as `a1` and `a1-2`."""

    id: str
    saved_at: int  # milliseconds since 1970
    climb: Climb

    def text(self) -> str:
        climb = self.climb
        fields = {
            "format": _FORMAT,
            "title": CLIMB_TITLE,
            "id": self.id,
            "saved_at": self.saved_at,
            "on_floor": 0 if climb.stage == OVER else climb.cleared + 1,
            "climb": climb_to_json(climb),
        }
        return json.dumps(fields, ensure_ascii=False)

    @classmethod
    def from_text(cls, text: str) -> SavedClimb:
        """A `ValueError` names the cause."""
        match parsed_entry(plain_text("climb", text, MAX_FILE_BYTES)):
            case {"format": int(version)} if version > _FORMAT:
                raise ValueError("the climb is from a newer release of Wizard Duel")
            case {"format": 1, "id": climb_id, "saved_at": at, "climb": climb}:
                saved_at = whole_number("the climb's time", at, 0, _LATEST_TIME)
                return cls(_checked_id(climb_id), saved_at, climb_from_json(climb))
        if CLIMB_TITLE not in text:
            raise ValueError("it is not a climb of the Tower")
        raise ValueError("the climb is cut off or altered")


class StoredClimbs(Value):
    """All that a device holds, latest first, and the id and cause of each that is `unreadable`."""

    readable: tuple[SavedClimb, ...]
    unreadable: tuple[tuple[str, str], ...]

    @property
    def unfinished(self) -> list[SavedClimb]:
        return [saved for saved in self.readable if saved.climb.stage != OVER]

    @property
    def hardest_open(self) -> int:
        """The difficulty after the hardest whose top has been reached."""
        topped = [s.climb.difficulty for s in self.readable if s.climb.has_reached_the_top]
        return min(max(topped, default=0) + 1, MAX_DIFFICULTY)


def read_climb(store: Store, climb_id: str) -> SavedClimb | None:
    """None if there is no such entry. Raises `ValueError` if it cannot be read."""
    text = store.read(PREFIX + climb_id)
    return None if text is None else SavedClimb.from_text(text).but(id=climb_id)


def read_climbs(store: Store) -> StoredClimbs:
    found, unreadable = [], []
    for climb_id in sorted(ids_in(store, PREFIX)):
        try:
            found.append(read_climb(store, climb_id))
        except ValueError as error:
            unreadable.append((climb_id, str(error)))
    latest_first = sorted(filter(None, found), key=lambda saved: -saved.saved_at)
    return StoredClimbs(tuple(latest_first), tuple(unreadable))


def keep_climb(store: Store, climb_id: str, climb: Climb) -> None:
    """May raise `StorageRefused`."""
    store.write(PREFIX + climb_id, SavedClimb(climb_id, int(time.time() * 1000), climb).text())


def add_imported(store: Store, entry_id: str, text: str) -> bool:
    """Add another device's entry, and say whether it held anything new."""
    return import_climb(store, SavedClimb.from_text(text).but(id=_checked_id(entry_id)))[1]


def import_climb(store: Store, imported: SavedClimb) -> tuple[str, bool]:
    """The id that it has here, and whether it was new. May raise `StorageRefused`.

    Of two versions of a climb the further stands, so an old export gives no second go. If they
    have been played differently, both are kept.
    """
    check_duels(imported.climb)
    first_id = imported.id.partition("-")[0]
    for version in count(1):
        climb_id = first_id if version == 1 else f"{first_id}-{version}"
        try:
            own = read_climb(store, climb_id)
            if own and _leads_to(imported.climb, own.climb):
                return climb_id, False
            if own is None or _leads_to(own.climb, imported.climb):
                break
        except ValueError:
            continue  # What cannot be read keeps its place.
    store.write(PREFIX + climb_id, imported.but(id=climb_id).text())
    return climb_id, True


def _checked_id(text: object) -> str:
    if not (isinstance(text, str) and re.fullmatch("[0-9a-z]{1,32}(-[0-9]{1,9})?", text)):
        raise ValueError(f"the climb's id must be small letters and digits, not {shown(text)}")
    return text


def _leads_to(earlier: Climb, later: Climb) -> bool:
    """Whether playing on from one may have led to the other, or they are the same."""
    if earlier.stage == OVER:
        return earlier == later
    if not _begins(_steps(earlier), _steps(later)):
        return False
    if earlier.chosen is None:
        return True
    if since := later.results[len(earlier.results) :]:
        return since[0].rival == earlier.chosen.rival
    return bool(later.record) and _begins(_moves(earlier.record), _moves(later.record))


def _steps(climb: Climb) -> list[object]:
    steps: list[object] = [climb.seed, climb.difficulty]
    for result in climb.results:
        steps += filter(None, (result.but(reward=None), result.reward))
    return steps


def _moves(record: str) -> list[object]:
    read = read_record(record)
    return [read.setup, *(action for _, action in read.actions)]


def _begins(start: list[object], whole: list[object]) -> bool:
    return whole[: len(start)] == start
