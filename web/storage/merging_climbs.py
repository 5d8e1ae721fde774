"""Adding another device's climbs."""

from __future__ import annotations

from contextlib import suppress
from itertools import count

from web.storage.climbs import PREFIX, SavedClimb, checked_id, read_climb
from web.storage.save_store import Store, ids_in
from wizardduel.game.records import read_record
from wizardduel.tower.climbs import OVER, Climb
from wizardduel.tower.saving import check_duels


def add_imported(store: Store, entry_id: str, text: str) -> bool:
    """Add another device's entry, and say whether it held anything new."""
    return import_climb(store, SavedClimb.from_text(text).but(id=checked_id(entry_id)))[1]


def import_climb(store: Store, imported: SavedClimb) -> tuple[str, bool]:
    """The id that it has here, and whether it was new. May raise `StorageRefused`.

    Of two versions of a climb the further stands, so an old export gives no second go. If they
    have been played differently, both are kept.
    """
    check_duels(imported.climb)
    first_id, earlier = imported.id.partition("-")[0], None
    versions = sorted(each for each in ids_in(store, PREFIX) if each.partition("-")[0] == first_id)
    for own_id in versions:
        with suppress(ValueError):  # What cannot be read keeps its place.
            own = read_climb(store, own_id)
            if own and _leads_to(imported.climb, own.climb):
                return own_id, False
            if own and _leads_to(own.climb, imported.climb):
                earlier = earlier or own_id
    ids = (first_id if number == 1 else f"{first_id}-{number}" for number in count(1))
    climb_id = earlier or next(each for each in ids if each not in versions)
    store.write(PREFIX + climb_id, imported.but(id=climb_id).text())
    return climb_id, True


def _leads_to(earlier: Climb, later: Climb) -> bool:
    """Whether playing on from one may have led to the other, or they are the same."""
    if earlier.stage == OVER:
        has_both_records = earlier.record and later.record
        return earlier == (later if has_both_records else later.but(record=earlier.record))
    if not _begins(_steps(earlier), _steps(later)):
        return False
    if earlier.chosen is None:
        return True
    fought = [result.rival for result in later.results[len(earlier.results) :]]
    fought += [later.chosen.rival] if later.chosen else []
    if fought and fought[0] != earlier.chosen.rival:
        return False
    # Only the last duel has a record, and a climb that was given up may not say which that was.
    was_given_up_later = fought and later.stage == OVER and later.results[-1].reward
    if len(fought) > 1 or was_given_up_later or not later.record:
        return bool(fought)
    return _begins(_moves(earlier.record), _moves(later.record))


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
