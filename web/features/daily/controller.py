"""Which day is on show, and beginning and deleting its attempts."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from web.features.daily.words import day_name
from web.storage.dailies import (
    Attempt,
    Dailies,
    DayEntry,
    drop_old_records,
    read_day,
    set_aside,
    write_day,
)
from web.storage.entries import stored_time
from web.storage.save_store import StorageRefused, Store, new_id
from wizardduel.daily.days import minutes_left, utc_day
from wizardduel.daily.duels import daily_duel
from wizardduel.daily.summaries import summary_of
from wizardduel.game.game import Game


class DailyController:
    """It remembers no attempt, since another tab may change them. Refusals are `ValueError`s.

    `store` must hold on to an entry that it refuses, as a `HeldStore` does.
    `chosen` is None while the present day is on show, so that midnight brings the next.
    `cursor` is the day that the keyboard is on, and the calendar shows its month.
    """

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store, self._clock = store, clock
        self.chosen: date | None = None
        self.cursor = self.today

    @property
    def today(self) -> date:
        return utc_day(self._clock())

    @property
    def day(self) -> date:
        return self.chosen or self.today

    @property
    def minutes_left(self) -> int:
        return minutes_left(self._clock())

    def dailies(self) -> Dailies:
        return Dailies.read(self._store)

    def entry(self, day: date) -> DayEntry | None:
        """None too if it cannot be read."""
        with suppress(ValueError):
            return read_day(self._store, day)
        return None

    def is_open(self, day: date) -> bool:
        """A day that has been played stays open, wherever the clock goes."""
        return day <= self.today or self.entry(day) is not None

    def choose(self, day: date | None) -> None:
        self.chosen = None if day == self.today else day
        self.cursor = self.day
        self._forgive_a_fast_clock()

    def _forgive_a_fast_clock(self) -> None:
        """Today's duel cannot have been played late, whatever the clock said at the time."""
        if (entry := self.entry(self.today)) and entry.first.is_late:
            self._write(self.today, entry.with_attempt(entry.first.but(is_late=False)))

    def move_cursor(self, days: int = 0, months: int = 0) -> None:
        """In a shorter month it goes to the last day. It stays put at either end of time."""
        year, month = divmod(self.cursor.year * 12 + self.cursor.month - 1 + months, 12)
        for number in range(self.cursor.day, 0, -1):
            with suppress(ValueError):
                self.cursor = date.fromordinal(date(year, month + 1, number).toordinal() + days)
                return

    def play(self, day: date) -> str:
        """The id of the attempt to play: the earliest that is unfinished, or else a new one."""
        entry = read_day(self._store, day) or DayEntry(())
        if unfinished := next((each for each in entry.attempts if not each.summary), None):
            return unfinished.id
        if not self.is_open(day):
            raise ValueError(f"the Daily of {day_name(day)} has not opened yet")
        record = daily_duel(day).game().record()
        attempt = Attempt(new_id(), stored_time(self._clock()), day != self.today, record)
        self._write(day, entry.with_attempt(attempt))
        drop_old_records(self._store)
        if not self.entry(day):
            raise ValueError("this day’s entry is damaged, and storage has no room to set it aside")
        return attempt.id

    def give_up_on(self, day: date, attempt_id: str, error: ValueError) -> str:
        """What to say of an attempt that will not open. It must not bar the day for ever."""
        entry = self.entry(day)
        is_in_the_way = entry and entry.first.id == attempt_id and not entry.first.summary
        if is_in_the_way and "newer release" not in str(error):
            with suppress(StorageRefused):
                set_aside(self._store, day)
                return f"that duel is damaged, so it is kept aside and you can begin again: {error}"
        return f"that duel is kept, but cannot be opened: {error}"

    def delete_practice(self, day: date, attempt_id: str) -> None:
        """The first attempt is never deleted."""
        if entry := self.entry(day):
            practice = (each for each in entry.attempts[1:] if each.id != attempt_id)
            self._write(day, DayEntry((entry.first, *practice)))

    def keep(self, day: date, attempt_id: str, game: Game) -> None:
        """Store an attempt as it stands. May raise `StorageRefused`."""
        if (entry := self.entry(day)) and (attempt := entry.attempt(attempt_id)):
            played = attempt.but(record=game.record(), summary=summary_of(game))
            write_day(self._store, day, entry.with_attempt(played))

    def _write(self, day: date, entry: DayEntry) -> None:
        # The store holds on to it, and the duel's screen warns that it is not saved.
        with suppress(StorageRefused):
            write_day(self._store, day, entry)
