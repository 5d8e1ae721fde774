"""Playing the Daily from day to day, whatever the clock and the storage do."""

import json
from datetime import UTC, date, datetime

import pytest

from tests.support.stores import MemoryStore
from web.browser.markup import lines_of
from web.features.daily.calendar import month_panel
from web.features.daily.controller import DailyController
from web.features.daily.owner import AttemptOwner
from web.features.daily.panels import attempts_panel, duel_panel, notices
from web.features.daily.words import day_share, strip_in_words, time_left, title_caption
from web.storage.dailies import Attempt
from web.storage.held_store import HeldStore
from web.storage.owned_session import OwnedSession
from web.storage.save_store import SaveStore, StorageRefused
from wizardduel.daily.duels import daily_duel
from wizardduel.daily.summaries import Summary

FIRST, SECOND, THIRD = (date(2027, 1, day) for day in (1, 2, 3))
NAME = "daily:2027-01-01"


class Device:
    def __init__(self, entries=()):
        self.browser = MemoryStore(entries)
        self.store = HeldStore(self.browser)
        self.set_clock(FIRST)
        self.daily = DailyController(self.store, lambda: self.now)

    def set_clock(self, day, hour=12, minute=0, second=0):
        moment = datetime(day.year, day.month, day.day, hour, minute, second, tzinfo=UTC)
        self.now = moment.timestamp()

    def begin(self, day):
        owner = AttemptOwner(self.daily, day, self.daily.play(day), print)
        return OwnedSession(SaveStore(self.store), self.store, owner)

    def finish(self, day, *actions):
        session = self.begin(day)
        for action in (*actions, "resign"):
            session.game.play(action)
        session.save()
        return session

    def play_on(self, *days):
        for day in days:
            self.set_clock(day)
            self.finish(day)

    @property
    def streaks(self):
        return self.daily.dailies().streaks(self.daily.today)


def test_the_first_attempt_counts_and_cannot_be_begun_again_or_deleted():
    device = Device()
    begun = device.begin(FIRST)
    begun.game.play("end")
    begun.save()
    device.daily.delete_practice(FIRST, begun.id)
    assert device.begin(FIRST).game.record() == begun.game.record()
    counted = device.finish(FIRST, "end").owner
    first = device.daily.entry(FIRST).first
    assert "Streak: 1 day" in counted.ending()
    assert (counted.banner(), bool(counted.resign_warning)) == ("", True)

    practice = device.finish(FIRST).owner
    assert "Practice" in practice.banner()
    assert "Practice" in practice.ending()
    assert "Practice: Resigned in round 1" in attempts_panel(device.daily)
    device.daily.delete_practice(FIRST, practice.id)
    assert device.daily.entry(FIRST).attempts == (first,)


def test_a_duel_begun_before_midnight_counts_for_its_own_day():
    device = Device()
    device.set_clock(FIRST, 23, 59, 30)
    assert time_left(device.daily.minutes_left) == "1 minute"
    device.begin(FIRST)
    assert title_caption(device.daily.dailies(), FIRST) == "continue"
    device.play_on(SECOND)
    assert device.streaks == (1, 1)
    assert "Finish the duel of 1 January 2027" in notices(device.daily.dailies(), SECOND, SECOND)
    device.finish(FIRST)
    assert device.streaks == (2, 2)
    assert title_caption(device.daily.dailies(), THIRD) == "streak: 2"


def test_a_missed_day_can_be_played_but_mends_no_streak():
    device = Device()
    device.play_on(FIRST, THIRD)
    device.finish(SECOND)
    assert device.streaks == (1, 1)
    calendar = month_panel(device.daily, device.daily.dailies())
    assert "Saturday 2 January 2027: Resigned in round 1 (played late)" in calendar


def test_a_day_to_come_shows_nothing_and_cannot_be_played():
    device = Device()
    device.daily.choose(SECOND)
    assert lines_of(duel_panel(device.daily)) == ["Saturday 2 January 2027"]
    with pytest.raises(ValueError, match="has not opened yet"):
        device.daily.play(SECOND)
    assert not device.browser


def test_a_changed_clock_loses_nothing():
    device = Device()
    device.play_on(FIRST, SECOND, THIRD)
    stored = dict(device.browser)
    for wrong in (date(1970, 1, 1), date(2031, 5, 5)):
        device.set_clock(wrong)
        device.daily.choose(THIRD)
        assert device.streaks == (0, 3)
        assert "Resigned in round 1" in attempts_panel(device.daily)
        assert daily_duel(THIRD).rival.name in duel_panel(device.daily)
    device.set_clock(THIRD)
    assert (device.streaks, device.browser) == ((3, 3), stored)


def test_a_clock_that_was_fast_does_not_make_todays_duel_late():
    device = Device()
    device.set_clock(THIRD)
    device.finish(FIRST)
    device.set_clock(FIRST)
    device.daily.choose(None)
    assert device.streaks == (1, 1)


def test_a_damaged_entry_is_reported_and_kept_and_the_day_can_be_played():
    device = Device({NAME: "{torn"})
    device.browser.is_full = True
    with pytest.raises(ValueError, match="no room"):
        device.daily.play(FIRST)
    assert (device.browser, device.store.unstored) == ({NAME: "{torn"}, {})
    device.browser.is_full = False
    device.finish(FIRST)
    assert "{torn" in device.browser.values()
    assert "2027-01-01 is damaged" in notices(device.daily.dailies(), FIRST, FIRST)


def test_a_newer_entry_stays_where_it_is():
    device = Device({NAME: '{"format": 2}'})
    with pytest.raises(ValueError, match="newer release"):
        device.daily.play(FIRST)
    assert device.browser == {NAME: '{"format": 2}'}


@pytest.mark.parametrize(
    ("old", "new", "is_set_aside"), [("actions:", "actions:\ndance", True), (": 2", ": 99", False)]
)
def test_an_unfinished_duel_that_will_not_open_is_kept(old, new, is_set_aside):
    device = Device()
    attempt_id = device.begin(FIRST).id
    entry = json.loads(device.browser[NAME])
    entry["attempts"][0]["record"] = entry["attempts"][0]["record"].replace(old, new, 1)
    device.browser[NAME] = text = json.dumps(entry)
    with pytest.raises(ValueError, match="line") as refusal:
        device.begin(FIRST)
    assert "kept" in device.daily.give_up_on(FIRST, attempt_id, refusal.value)
    assert list(device.browser.values()) == [text]
    assert (device.daily.play(FIRST) != attempt_id) == is_set_aside


def test_play_goes_on_while_storage_is_full():
    device = Device()
    device.browser.is_full = True
    with pytest.raises(StorageRefused):
        device.finish(FIRST)
    assert device.streaks == (1, 1)


def test_the_result_as_text_and_in_words():
    summary = Summary("won", 5, ("quiet", "quiet", "fight", "hit"))
    share = day_share(FIRST, Attempt("a", 0, False, "", summary))
    assert share.fragment() == "daily=2027-01-01"
    assert share.message.splitlines() == [
        "Wizard Duel Daily, 1 January 2027",
        "Won in 4 rounds with 5 health",
        "👣👣⚔️🎯🏆",
    ]
    assert strip_in_words(summary) == (
        "Rounds 1 to 2: manoeuvring. Round 3: fighting. Round 4: the rival was hurt."
    )


@pytest.mark.parametrize(
    ("start", "move", "end"),
    [
        (date(2027, 1, 31), (0, 1), date(2027, 2, 28)),
        (date(2027, 1, 3), (-7, 0), date(2026, 12, 27)),
        (date.min, (0, -1), date.min),
        (date.min, (-1, 0), date.min),
        (date.max, (1, 0), date.max),
    ],
)
def test_the_cursor_crosses_months_and_stops_at_the_ends_of_time(start, move, end):
    daily = Device().daily
    daily.choose(start)
    daily.move_cursor(*move)
    assert daily.cursor == end
    assert month_panel(daily, daily.dailies()).count('tabindex="0"') == 1


def test_old_attempts_keep_their_results_and_only_the_unfinished_their_records(monkeypatch):
    monkeypatch.setattr("web.storage.dailies.RECORDS_KEPT", 1)
    device = Device()
    device.play_on(FIRST)
    device.begin(FIRST)
    device.play_on(SECOND, THIRD)
    first, unfinished = device.daily.entry(FIRST).attempts
    assert not first.record
    assert unfinished.record
    assert device.daily.entry(SECOND).first.record
    assert device.streaks == (3, 3)
    device.daily.choose(FIRST)
    assert "Resigned in round 1" in attempts_panel(device.daily)
    assert f"open {FIRST} {first.id}" not in attempts_panel(device.daily)
