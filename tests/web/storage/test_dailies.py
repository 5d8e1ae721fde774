"""Moving the Daily's attempts between devices."""

from datetime import date

import pytest

from tests.support.stores import MemoryStore
from web.storage.dailies import Attempt, Dailies, DayEntry, read_day
from web.storage.merging_dailies import add_imported
from web.storage.save_store import StorageRefused
from wizardduel.daily.duels import daily_duel
from wizardduel.daily.summaries import summary_of

DAY, NAME = date(2026, 12, 31), "daily:2026-12-31"


def attempt(name, *actions, at=5, is_late=False):
    game = daily_duel(DAY).game()
    for action in actions:
        game.play(action)
    return Attempt(name, at, is_late, game.record(), summary_of(game))


def after_import(own, other):
    store, text = MemoryStore({NAME: DayEntry(own).text()}), DayEntry(other).text()
    add_imported(store, str(DAY), text)
    once = dict(store)
    assert not add_imported(store, str(DAY), text)
    assert store == once
    return read_day(store, DAY).attempts


def test_an_attempt_that_was_played_further_replaces_its_beginning():
    begun, further = attempt("a", "end"), attempt("a", "end", "end", "resign")
    assert after_import((begun,), (further,)) == after_import((further,), (begun,)) == (further,)


def test_an_attempt_that_went_two_ways_is_kept_twice():
    own, other = attempt("a", "end"), attempt("a", "resign")
    assert [each.record for each in after_import((own,), (other,))] == [other.record, own.record]


@pytest.mark.parametrize(
    "changes", [{"begun_at": 9}, {"begun_at": 1, "is_late": True}, {"begun_at": 1, "summary": None}]
)
def test_of_two_first_attempts_the_same_one_counts_on_both_devices(changes):
    counted, practice = attempt("a", "resign"), attempt("c", at=0)
    other = attempt("b", "resign").but(**changes)
    for own, imported in (((counted,), (other, practice)), ((other, practice), (counted,))):
        assert after_import(own, imported) == (counted, other, practice)


@pytest.mark.parametrize(
    ("entry_id", "text", "cause"),
    [
        ("2026-12-31", "{", "damaged"),
        ("2026-12-31", '{"format": 2}', "newer release"),
        ("2026-12-31", DayEntry((Attempt("a", 1, False, "moss"),)).text(), "line 1"),
        ("20261231", DayEntry((Attempt("a", 1, False, "moss"),)).text(), "damaged"),
    ],
)
def test_a_bad_import_is_refused_with_its_cause(entry_id, text, cause):
    store = MemoryStore()
    with pytest.raises(ValueError, match=cause):
        add_imported(store, entry_id, text)
    assert not store


def test_an_import_never_replaces_an_entry_that_cannot_be_read():
    text = DayEntry((attempt("a"),)).text()
    newer, damaged = MemoryStore({NAME: '{"format": 2}'}), MemoryStore({NAME: "{torn"})
    with pytest.raises(ValueError, match="newer release"):
        add_imported(newer, str(DAY), text)
    assert newer == {NAME: '{"format": 2}'}
    damaged.is_full = True
    with pytest.raises(StorageRefused):
        add_imported(damaged, str(DAY), text)
    assert damaged == {NAME: "{torn"}
    damaged.is_full = False
    assert add_imported(damaged, str(DAY), text)
    assert set(damaged.values()) == {"{torn", text}
    assert len(Dailies.read(damaged).unreadable) == 1


def test_a_damaged_record_neither_replaces_a_sound_one_nor_keeps_it_out():
    begun, over = attempt("a", "end"), attempt("a", "resign")
    with pytest.raises(ValueError, match="record cannot be read"):
        after_import((begun,), (begun.but(record=begun.record + "move 1,1 9,9\n"),))
    longer = over.but(record=over.record + "end\n", summary=None)
    assert after_import((over,), (longer,))[0] == over
    assert over.record in [each.record for each in after_import((over.but(record="?"),), (over,))]


def test_an_attempt_that_has_lost_its_record_is_known_again():
    over = attempt("a", "end", "end", "resign")
    short = over.but(record="")
    assert after_import((short,), (over,)) == after_import((short,), (attempt("a"),)) == (short,)
    assert after_import((over,), (short,)) == (over,)
