"""Every class power at every level. The bonuses are written out, not worked out."""

import pytest

from tests.support.positions import (
    at,
    foe,
    friend,
    listed,
    marker,
    modifiers,
    only,
    play,
    position,
    refusal,
    rolls,
    units,
    wizard,
)
from wizardduel.base.dice import Dice
from wizardduel.base.grid import square_at
from wizardduel.model.ruleset import Figures

pytestmark = pytest.mark.parametrize("level", range(1, 11))

HALF = dict(enumerate((0, 1, 1, 2, 2, 3, 3, 4, 4, 5), 1))
THIRD = dict(enumerate((0, 0, 1, 1, 1, 2, 2, 2, 3, 3), 1))


def save_bonus(kind, level):
    game = position("1c2", c=foe(kind, level=level), one={"gear": ["frost-orb"]})
    return rolls(play(game, "use 1,1 frost-orb 2,1"), "save")[0]["bonus"]


def test_healing_grows_and_is_used_up(level):
    cleric = friend("cleric", level=level)
    game = position("1cg2", c=cleric, g=friend("cyclops", hp=1), classic=True)
    for use in range(1, 3 + HALF[level]):
        play(game, "use 2,1 heal 3,1", "end", "end", dice=[1])
        assert at(game, "3,1")["hp"] == 1 + use * (1 + HALF[level])
    assert "no uses of heal left" in refusal(game, "use 2,1 heal 3,1")


def test_healing_cures_poison_and_disease_first(level):
    patient = friend("cyclops", hp=1, conditions=["poisoned", "diseased"])
    game = position("1cg2", c=friend("cleric", level=level), g=patient)
    play(game, "use 2,1 heal 3,1", dice=[6])
    assert (at(game, "3,1")["conditions"], at(game, "3,1")["hp"]) == ([], 7 + HALF[level])


def test_turning_destroys_a_d4_for_every_two_levels(level):
    game = position("1czzzzzz2", c=friend("cleric", level=level), z=foe("zombie"))
    count = max(1, HALF[level])
    play(game, "use 2,1 turn-undead", dice=[1] * count)
    assert len(units(game, "zombie")) == 6 - count


@pytest.mark.parametrize("above", [2, 3])
def test_only_undead_over_two_levels_above_may_save(level, above):
    game = position("1cz2", c=friend("cleric", level=level), z=foe("zombie", level=level + above))
    assert len(rolls(play(game, "use 2,1 turn-undead"), "save")) == above - 2


@pytest.mark.parametrize("total", [17, 18])
def test_monastic_knowledge_needs_eighteen(level, total):
    game = position("1c2 AAA m..", c=friend("cleric", level=level), m=marker("troll"))
    play(game, "use 2,1 monastic-knowledge 1,3", dice=[total - HALF[level]])
    assert game.to_json()["foreseen"] == [{"holds": "troll", "at": [1, 3]}] * (total - 17)


def test_a_fighter_gains_to_hit_ac_and_saves(level):
    game = position("1f2", f=friend("fighter", level=level))
    assert sum(modifiers(game, "attack 2,1 3,1").values()) == 2 * HALF[level]
    assert at(game, "2,1")["ac"] == 10 + HALF[level]
    assert save_bonus("fighter", level) == 2 * HALF[level]


def test_a_fighters_feats_and_twenties_deal_double(level):
    game = position("1f2", f=friend("fighter", level=level, gear=["mace"]), two={"hp": 99})
    for _ in range(HALF[level]):
        play(game, "use 2,1 feat 3,1", "end", "end", dice=[3])
    assert "no uses of feat left" in refusal(game, "use 2,1 feat 3,1")
    play(game, "attack 2,1 3,1", dice=[20, 3])
    assert wizard(game, 2)["hp"] == 99 - 6 * (HALF[level] + 1)


def test_a_mage_gains_two_to_saves_every_two_levels(level):
    assert save_bonus("mage", level) == 3 * HALF[level]


def test_a_mage_learns_two_spells_and_one_more_every_two_levels(level):
    game = position("1.A2 BmCC", m=marker("mage"))
    game.state.ruleset = game.state.ruleset.but(figures=Figures(figure_level=Dice(0, 1, level)))
    play(game, "move 1,1 2,1")
    assert len(listed(game, "choose")) == {1: 11, 2: 11, 3: 17}.get(level, 19)
    while game.state.question:
        play(game, "choose sleep")
    assert game.state.unit_at(square_at(2, 2)).spells == ("sleep",) * (2 + HALF[level])


def test_a_rogue_gains_to_hit_ambushes_and_fights_dirty(level):
    game = position(
        "1r.. AAAo ...w 2...", r=friend("rogue", level=level), o=foe("ogre"), w=friend("lion")
    )
    play(game, "move 2,1 4,1", "attack 4,3 4,2", dice=[19, 1, 1, 1])
    assert sum(modifiers(game, "attack 4,1 4,2").values()) == HALF[level] + THIRD[level] + 2 + 2
    assert rolls(play(game, "attack 4,1 4,2", dice=[19]), "damage")[0]["sides"] == [2, 6, 6]


@pytest.mark.parametrize(
    ("totals", "found", "left"), [([17], 0, 1), ([18, 17], 1, 1), ([18, 18], 1, 0)]
)
def test_finding_and_disarming_each_need_eighteen(level, totals, found, left):
    game = position("1A2 BBB r.m", r=friend("rogue", level=level), m=marker("trap"))
    events = play(game, "use 1,3 find-and-disarm", dice=[total - HALF[level] for total in totals])
    assert (len(only(events, "marker-foreseen")), len(game.state.markers)) == (found, left)
