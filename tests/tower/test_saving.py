"""A climb comes back from JSON whole, and anything else is refused with its cause."""

import json

import pytest

from tests.tower.climbing import after_floor, every_stage
from wizardduel.tower import floors
from wizardduel.tower.climbs import MINION, Climb, Reward
from wizardduel.tower.companions import Companion
from wizardduel.tower.rivals import RIVALS
from wizardduel.tower.saving import check_duels, climb_from_json, climb_to_json

MAGE = Companion("mage", 2, 5, "elf", (9, 10, 11, 16, 12, 8), ("sleep", "sleep"))


def as_json(climb):
    return json.loads(json.dumps(climb_to_json(climb)))


@pytest.fixture(scope="module")
def rewarding():
    climb = after_floor(Climb.begin("saving", 2, "Åsa <b>"))
    return climb.but(companions=(MAGE,), rewards=(*climb.rewards[:2], Reward(MINION, "mage", MAGE)))


def test_every_stage_comes_back_the_same(rewarding):
    stages = [*every_stage("saving"), rewarding, after_floor(Climb.begin("saving"), winner=2)]
    assert any(climb.has_reached_the_top for climb in stages)
    assert [climb_from_json(as_json(climb)) for climb in stages] == stages


def test_retuning_rolls_nothing_again(monkeypatch):
    choosing = Climb.begin("saving")
    climbs = [choosing, choosing.after_choosing(choosing.offers[0]), after_floor(choosing)]
    stored = list(map(as_json, climbs))
    monkeypatch.setattr(floors, "FLOORS", floors.FLOORS[::-1])
    for key, rival in RIVALS.items():
        monkeypatch.setitem(RIVALS, key, rival.but(teaches=("polymorph", "darkness")))
    assert Climb.begin("saving").offers != choosing.offers
    assert list(map(climb_from_json, stored)) == climbs
    for climb in climbs:
        check_duels(climb)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["edition"], 99, "newer release"),
        (["difficulty"], True, "climb's difficulty, it must be a whole number"),
        (["luck"], 3, "unknown field, 'luck'"),
        (["wizard", "gear"], ["banjo"], "wizard, there is no item called 'banjo'"),
        (["companions", 0, "hp"], 0, "companions, in the companion's hp"),
        (["results", 0, "rival"], "bob", "no rival called 'bob'"),
        (["results", 0, "is_won"], False, "goes on after a duel that was lost"),
        (["rewards", 2, "companion"], None, "companion of its own name"),
        (["offers"], [{"rival": "pedlar", "spell": "web", "item": "dagger"}], "more than one"),
        (["record"], "", "lost its duel's record"),
        (["record"], "wizard-duel record 1", "duel cannot be played: line"),
    ],
)
def test_a_fault_is_named(rewarding, path, value, cause):
    part = whole = as_json(rewarding)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(ValueError, match=cause):
        check_duels(climb_from_json(whole))
