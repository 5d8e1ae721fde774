"""Stored climbs, and adding those of another device."""

import pytest

from tests.support.stores import MemoryStore
from tests.tower.climbing import after_floor, duel_of, every_stage
from web.storage.climb_index import floor_in_progress
from web.storage.climbs import SavedClimb, add_imported, keep_climb, read_climbs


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


def test_the_further_version_stands_whichever_comes_first(stages):
    line = [*stages[:2], with_move(stages[1], 0), *stages[2:5], stages[-1]]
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
