"""Adding another device's attempts at the Daily."""

from __future__ import annotations

from contextlib import suppress

from web.storage.dailies import Attempt, DayEntry, day_of, read_day, write_day
from web.storage.save_store import Store, new_id
from wizardduel.game.game import Game
from wizardduel.game.records import read_record


def add_imported(store: Store, entry_id: str, text: str) -> bool:
    """Add another device's attempts at a day, and say whether any was new.

    A `ValueError` names the cause. May raise `StorageRefused`.
    """
    day, imported = day_of(entry_id), DayEntry.from_text(text)
    own = read_day(store, day)
    try:
        for attempt in imported.attempts:
            if attempt.record or not attempt.summary:
                read_record(attempt.record)
        merged = _merged(own, imported) if own else imported
    except ValueError as error:
        raise ValueError(f"the Daily’s record cannot be read: {error}") from None
    if merged != own:
        write_day(store, day, merged)
    return merged != own


def _merged(own: DayEntry, imported: DayEntry) -> DayEntry:
    """Every attempt of both. Of their two firsts, the one that counts keeps any streak."""
    merged, other_first = _with_added(own, imported.first)
    for attempt in imported.attempts[1:]:
        merged, _ = _with_added(merged, attempt)
    first = min(merged.first, other_first, key=lambda a: (a.is_late, not a.summary, a.begun_at))
    return DayEntry((first, *(each for each in merged.attempts if each.id != first.id)))


def _with_added(entry: DayEntry, attempt: Attempt) -> tuple[DayEntry, Attempt]:
    """The entry with all of this attempt's moves in it, and the attempt that has them."""
    if known := next((own for own in entry.attempts if _leads_to(attempt, own)), None):
        attempt = known.but(is_late=known.is_late and attempt.is_late)
    elif earlier := next((own for own in entry.attempts if _leads_to(own, attempt)), None):
        if attempt.record:
            Game.from_record(attempt.record)  # One that does not replay must replace nothing.
        attempt = attempt.but(id=earlier.id, is_late=earlier.is_late and attempt.is_late)
    elif entry.attempt(attempt.id):
        attempt = attempt.but(id=f"{attempt.id}-{new_id()}")
    return entry.with_attempt(attempt), attempt


def _leads_to(earlier: Attempt, later: Attempt) -> bool:
    """Whether they are one attempt, as it stands or played further, for all that is kept of it."""
    if earlier.id.partition("-")[0] != later.id.partition("-")[0]:
        return False
    if earlier.summary not in (None, later.summary):
        return False
    if later.summary and not (earlier.record and later.record):
        return True
    with suppress(ValueError):
        start, whole = _actions(earlier), _actions(later)
        return start == (whole if earlier.summary else whole[: len(start)])
    return False


def _actions(attempt: Attempt) -> list[str]:
    return [action for _, action in read_record(attempt.record).actions]
