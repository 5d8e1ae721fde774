"""Stored climbs, and adding those of another device."""

import pytest

from tests.support.stores import MemoryStore
from tests.tower.climbing import after_floor, duel_of, every_stage, finish
from web.storage.climb_index import floor_in_progress
from web.storage.climbs import RECORDS_KEPT, SavedClimb, keep_climb, read_climbs
from web.storage.merging_climbs import add_imported


@pytest.fixture(scope="module")
def stages():
    return list(every_stage("storing"))


def entry(climb):
    return SavedClimb("a1", 5, climb).text()


def held(store):
    return {saved.id: saved.climb for saved in read_climbs(store).readable}


def with_move(climb, number):
    game = duel_of(climb)
    game.play([action for action in game.legal_actions() if action.tag == "move"][number])
    return climb.with_duel(game)


def resigned(climb):
    return climb.with_duel(finish(duel_of(climb), 2))


def test_the_further_version_stands_whichever_comes_first(stages):
    moved = with_move(stages[1], 0)
    won = moved.with_duel(finish(duel_of(moved), 1))
    line = [*stages[:2], moved, won, *stages[3:5], stages[-1]]
    store = MemoryStore()
    for climb in line:
        assert add_imported(store, "a1", entry(climb))
    for climb in line:
        assert not add_imported(store, "a1", entry(climb))
    assert held(store) == {"a1": stages[-1]}


def test_versions_that_were_played_differently_are_both_kept_once(stages):
    choosing, duelling, rewarding = stages[:3]
    for own, other in (
        (with_move(duelling, 0), with_move(duelling, 1)),
        (duelling, after_floor(choosing, offer=1)),
        (with_move(duelling, 0), resigned(with_move(duelling, 1))),
        (after_floor(choosing, winner=2), rewarding),
        map(rewarding.after_taking, rewarding.rewards[:2]),
    ):
        store = MemoryStore({"climb:a1": entry(own)})
        assert add_imported(store, "a1", entry(other))
        assert not add_imported(store, "a1", entry(other))
        assert not add_imported(store, "a1-2", entry(own))
        assert held(store) == {"a1": own, "a1-2": other}


def test_what_cannot_be_read_is_reported_and_keeps_its_place(stages):
    newer = entry(stages[0]).replace('"format": 1', '"format": 2')
    store = MemoryStore({"climb:a1": newer, "climb:b": entry(stages[0])[:99]})
    before = dict(store)
    assert add_imported(store, "a1", entry(stages[0]))
    assert before.items() < store.items()
    (_, first), (_, second) = read_climbs(store).unreadable
    assert "newer release" in first
    assert "cut off" in second


def test_a_climb_whose_duel_is_damaged_is_not_added(stages):
    store = MemoryStore()
    with pytest.raises(ValueError, match="duel cannot be played"):
        add_imported(store, "a1", entry(stages[1].but(record=stages[1].record + "fly\n")))
    assert not store


def test_the_top_opens_the_next_difficulty_on_any_device_that_imports_it(stages):
    store = MemoryStore()
    keep_climb(store, "b", stages[3].but(difficulty=9))
    assert (read_climbs(store).hardest_open, floor_in_progress(store)) == (1, 2)
    add_imported(store, "a1", entry(stages[-1].but(difficulty=2)))
    assert read_climbs(store).hardest_open == 3


def test_a_version_that_is_here_already_replaces_no_other(stages):
    live, dead = with_move(stages[1], 0), resigned(with_move(stages[1], 1))
    store = MemoryStore({"climb:a1": entry(live), "climb:a1-2": entry(dead)})
    assert not add_imported(store, "a1", entry(dead.but(record="")))
    assert held(store) == {"a1": live, "a1-2": dead}


def test_a_clock_before_1970_spoils_no_climb(stages, monkeypatch):
    monkeypatch.setattr("time.time", lambda: -3600)
    store = MemoryStore()
    keep_climb(store, "a1", stages[0])
    assert held(store) == {"a1": stages[0]}


def test_old_finished_climbs_lose_only_their_record_and_an_old_backup_changes_nothing(stages):
    top, duelling = stages[-1], stages[1]
    store = MemoryStore({"climb:a1": entry(top), "climb:b": entry(duelling), "climb:c": "{"})
    for number in range(RECORDS_KEPT):
        store[f"climb:{number}"] = SavedClimb(str(number), 9, resigned(duelling)).text()
    before = held(store)
    keep_climb(store, "new", stages[0])
    assert held(store) == before | {"a1": top.but(record=""), "new": stages[0]}
    assert store["climb:c"] == "{"
    assert len(store["climb:a1"]) < 850
    assert not any(add_imported(store, "a1", entry(climb)) for climb in (top, duelling))
    unread = read_climbs(store, most_packed=0)
    assert (unread.older, unread.hardest_open) == ((1,), 2)
