"""The Daily's attempts: one entry for each date that has been played."""

from __future__ import annotations

import json
from datetime import date

from web.storage.save_store import StorageRefused, Store, ids_in, new_id, parsed_entry
from wizardduel.base.value import Value
from wizardduel.daily.days import day_named, streaks
from wizardduel.daily.summaries import OUTCOMES, ROUND_KINDS, Summary
from wizardduel.game.records import read_record

PREFIX = "daily:"
MAX_ROUNDS = 1000

_FORMAT = 1
_MAX_NUMBER = 2**52
_DAMAGED = "the Daily’s entry is damaged"


class NewerEntry(ValueError):
    """An entry that a later release will read, so it has to stay where it is."""


class Attempt(Value):
    """One go at a day's duel. It has a `summary` once it is over.

    If two devices have played on from one attempt, their ids begin alike, up to a hyphen.
    """

    id: str
    begun_at: int  # milliseconds since 1970
    is_late: bool  # begun on another day than its own
    record: str
    summary: Summary | None = None

    def to_json(self) -> dict[str, object]:
        return {**_fields(self), "summary": self.summary and _fields(self.summary)}

    @classmethod
    def from_json(cls, value: object) -> Attempt:
        match value:
            case {
                "id": str(name),
                "begun_at": int(at),
                "is_late": bool(is_late),
                "record": str(record),
                "summary": summary,
            } if name.isascii() and name.replace("-", "").isalnum() and 0 <= at < _MAX_NUMBER:
                return cls(name, at, is_late, record, _summary_from(summary))
        raise ValueError(_DAMAGED)

    def leads_to(self, other: Attempt) -> bool:
        """Whether `other` is this attempt, as it stands or played further."""
        if self.id.partition("-")[0] != other.id.partition("-")[0]:
            return False
        own, others = _actions(self), _actions(other)
        return own == others[: len(own)]


def _fields(value: Value) -> dict[str, object]:
    return dict(zip(value.fields, value.field_values(), strict=True))


def _actions(attempt: Attempt) -> list[str]:
    return [action for _, action in read_record(attempt.record).actions]


def _summary_from(value: object) -> Summary | None:
    match value:
        case None:
            return None
        case {"outcome": outcome, "health": int(health), "rounds": [*rounds]} if (
            outcome in OUTCOMES
            and 0 <= health < _MAX_NUMBER
            and 0 < len(rounds) <= MAX_ROUNDS
            and all(kind in ROUND_KINDS for kind in rounds)
        ):
            return Summary(outcome, health, tuple(rounds))
    raise ValueError(_DAMAGED)


class DayEntry(Value):
    """A day's attempts. The first counts, and the rest are practice."""

    attempts: tuple[Attempt, ...]

    @property
    def first(self) -> Attempt:
        return self.attempts[0]

    def attempt(self, attempt_id: str) -> Attempt | None:
        return next((each for each in self.attempts if each.id == attempt_id), None)

    def with_attempt(self, attempt: Attempt) -> DayEntry:
        """It takes the place of the one with its id, or else comes last."""
        by_id = {each.id: each for each in (*self.attempts, attempt)}
        return DayEntry(tuple(by_id.values()))

    def merged_with(self, other: DayEntry) -> DayEntry:
        """Every attempt of both. Of their two firsts, the one that counts keeps any streak."""
        merged, other_first = self._holding(other.first)
        for attempt in other.attempts[1:]:
            merged, _ = merged._holding(attempt)
        first = min(merged.first, other_first, key=lambda a: (a.is_late, not a.summary, a.begun_at))
        return DayEntry((first, *(each for each in merged.attempts if each.id != first.id)))

    def _holding(self, attempt: Attempt) -> tuple[DayEntry, Attempt]:
        """The entry with all of this attempt's moves in it, and the attempt that has them."""
        known = next((own for own in self.attempts if attempt.leads_to(own)), None)
        if known:
            attempt = known.but(is_late=known.is_late and attempt.is_late)
        elif earlier := next((own for own in self.attempts if own.leads_to(attempt)), None):
            attempt = attempt.but(id=earlier.id, is_late=earlier.is_late and attempt.is_late)
        elif self.attempt(attempt.id):
            attempt = attempt.but(id=f"{attempt.id}-{new_id()}")
        return self.with_attempt(attempt), attempt

    def text(self) -> str:
        return json.dumps({"format": _FORMAT, "attempts": [a.to_json() for a in self.attempts]})

    @classmethod
    def from_text(cls, text: str) -> DayEntry:
        """A `ValueError` names the cause. The records are not looked into."""
        match parsed_entry(text):
            case {"format": int(version)} if version > _FORMAT:
                raise NewerEntry("the Daily’s entry is from a newer release of Wizard Duel")
            case {"format": 1, "attempts": [_, *_] as listed}:
                attempts = tuple(map(Attempt.from_json, listed))
                if len({each.id for each in attempts}) == len(attempts):
                    return cls(attempts)
        raise ValueError(_DAMAGED)


class Dailies(Value):
    """Each day's first attempt. Entries that are `unreadable` are named, and left alone."""

    firsts: dict[date, Attempt]
    unreadable: tuple[str, ...]

    @classmethod
    def read(cls, store: Store) -> Dailies:
        firsts, unreadable = {}, []
        for entry_id in sorted(ids_in(store, PREFIX)):
            try:
                day = _day_of(entry_id)
                firsts[day] = DayEntry.from_text(store.read(PREFIX + entry_id) or "").first
            except ValueError:
                unreadable.append(entry_id)
        return cls(firsts, tuple(unreadable))

    def streaks(self, today: date) -> tuple[int, int]:
        """The current and the best, of days whose duel was begun on the day, and finished."""
        kept = (day for day, first in self.firsts.items() if first.summary and not first.is_late)
        return streaks(kept, today)


def _day_of(entry_id: str) -> date:
    if day := day_named(entry_id):
        return day
    raise ValueError(_DAMAGED)


def read_day(store: Store, day: date) -> DayEntry | None:
    """None if the day has no entry, or a damaged one. Raises `NewerEntry`."""
    try:
        return DayEntry.from_text(store.read(f"{PREFIX}{day}") or "")
    except NewerEntry:
        raise
    except ValueError:
        return None


def write_day(store: Store, day: date, entry: DayEntry) -> None:
    """A damaged entry is first set aside. Raises `NewerEntry` or `StorageRefused`."""
    if read_day(store, day) is None:
        set_aside(store, day)
    store.write(f"{PREFIX}{day}", entry.text())


def set_aside(store: Store, day: date) -> None:
    """Move the day's entry, if it has one, to a name that is no date. May be `StorageRefused`."""
    if (text := store.read(f"{PREFIX}{day}")) is not None:
        aside = f"{PREFIX}{day} damaged {new_id()}"
        try:
            store.write(aside, text)
        except StorageRefused:
            store.remove(aside)  # A copy that is only held in memory must not stand for it.
            raise
        store.remove(f"{PREFIX}{day}")


def add_imported(store: Store, entry_id: str, text: str) -> bool:
    """Add another device's attempts at a day, and say whether any was new.

    A `ValueError` names the cause. May raise `StorageRefused`.
    """
    day, imported = _day_of(entry_id), DayEntry.from_text(text)
    for attempt in imported.attempts:
        try:
            read_record(attempt.record)
        except ValueError as error:
            raise ValueError(f"the Daily’s record cannot be read: {error}") from None
    own = read_day(store, day)
    merged = own.merged_with(imported) if own else imported
    if merged != own:
        write_day(store, day, merged)
    return merged != own
