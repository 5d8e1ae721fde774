"""The Daily's attempts: one entry for each date that has been played."""

from __future__ import annotations

from contextlib import suppress
from datetime import date

from web.storage.entries import (
    entry_text,
    fields_of,
    move_aside,
    parsed_unless_newer,
    read_unless_damaged,
)
from web.storage.save_store import TIMES, StorageRefused, Store, ids_in
from wizardduel.base.value import Value
from wizardduel.daily.days import day_named, streaks
from wizardduel.daily.summaries import OUTCOMES, ROUND_KINDS, Summary
from wizardduel.game.scenarios import MAX_HP

PREFIX = "daily:"
MAX_ROUNDS = 1000
RECORDS_KEPT = 60

_DAMAGED = "the Daily’s entry is damaged"


class Attempt(Value):
    """One go at a day's duel. It has a `summary` once it is over, and in time loses its `record`.

    If two devices have played on from one attempt, their ids begin alike, up to a hyphen.
    """

    id: str
    begun_at: int  # milliseconds since 1970
    is_late: bool  # begun on another day than its own
    record: str
    summary: Summary | None = None

    def to_json(self) -> dict[str, object]:
        return {**fields_of(self), "summary": self.summary and fields_of(self.summary)}

    @classmethod
    def from_json(cls, value: object) -> Attempt:
        match value:
            case {
                "id": str(name),
                "begun_at": int(at),
                "is_late": bool(is_late),
                "record": str(record),
                "summary": summary,
            } if name.isascii() and name.replace("-", "").isalnum() and at in TIMES:
                return cls(name, at, is_late, record, _summary_from(summary))
        raise ValueError(_DAMAGED)


def _summary_from(value: object) -> Summary | None:
    match value:
        case None:
            return None
        case {"outcome": outcome, "health": int(health), "rounds": [*rounds]} if (
            outcome in OUTCOMES
            and 0 <= health <= MAX_HP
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

    def text(self) -> str:
        return entry_text(attempts=[attempt.to_json() for attempt in self.attempts])

    @classmethod
    def from_text(cls, text: str) -> DayEntry:
        """A `ValueError` names the cause. The records are not looked into."""
        match parsed_unless_newer("the Daily’s entry", text):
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
                day = day_of(entry_id)
                firsts[day] = DayEntry.from_text(store.read(PREFIX + entry_id) or "").first
            except ValueError:
                unreadable.append(entry_id)
        return cls(firsts, tuple(unreadable))

    def streaks(self, today: date) -> tuple[int, int]:
        """The current and the best, of days whose duel was begun on the day, and finished."""
        kept = (day for day, first in self.firsts.items() if first.summary and not first.is_late)
        return streaks(kept, today)


def day_of(entry_id: str) -> date:
    """Raises `ValueError` if the id is no date."""
    if day := day_named(entry_id):
        return day
    raise ValueError(_DAMAGED)


def read_day(store: Store, day: date) -> DayEntry | None:
    """None if the day has no entry, or a damaged one. Raises `NewerEntry`."""
    return read_unless_damaged(store, f"{PREFIX}{day}", DayEntry.from_text)


def write_day(store: Store, day: date, entry: DayEntry) -> None:
    """A damaged entry is first set aside. Raises `NewerEntry` or `StorageRefused`."""
    if read_day(store, day) is None:
        set_aside(store, day)
    store.write(f"{PREFIX}{day}", entry.text())


def set_aside(store: Store, day: date) -> None:
    """Move the day's entry, if it has one, to a name that is no date. May be `StorageRefused`."""
    move_aside(store, f"{PREFIX}{day}")


def drop_old_records(store: Store) -> None:
    """Leave only the latest finished attempts with their records, so that years of them fit."""
    finished = []
    for entry_id in ids_in(store, PREFIX):
        with suppress(ValueError):
            day = day_of(entry_id)
            if entry := read_day(store, day):
                finished += [(day, each) for each in entry.attempts if each.summary and each.record]
    finished.sort(key=lambda pair: -pair[1].begun_at)
    with suppress(StorageRefused):
        for day, attempt in finished[RECORDS_KEPT:]:
            if entry := read_day(store, day):
                write_day(store, day, entry.with_attempt(attempt.but(record="")))
