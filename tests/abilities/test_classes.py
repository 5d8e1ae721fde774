import pytest

from tests.support.positions import (
    at,
    foe,
    friend,
    listed,
    modifiers,
    next_round,
    outcomes,
    places,
    play,
    position,
    refusal,
    rolls,
    units,
    wizard,
)


@pytest.mark.parametrize(("level", "bonus"), [(1, 0), (2, 1), (5, 2)])
def test_a_fighter_gains_to_hit_ac_and_feats_every_two_levels(level, bonus):
    game = position("1f2", f=friend("fighter", level=level), two={"hp": 999})
    assert modifiers(game, "attack 2,1 3,1").get("fighter", 0) == bonus
    assert at(game, "2,1")["ac"] == 10 + bonus
    for _ in range(bonus):
        play(game, "use 2,1 feat 3,1", "end", "end")
    assert "no uses of feat left" in refusal(game, "use 2,1 feat 3,1")


@pytest.mark.parametrize(("kind", "damage"), [("fighter", 10), ("rogue", 5)])
def test_only_a_fighters_natural_twenty_doubles_damage(kind, damage):
    game = position("1c2", c=friend(kind, gear=["longsword"]))
    play(game, "attack 2,1 3,1", dice=[20, 5])
    assert wizard(game, 2)["hp"] == 12 - damage


def test_a_feat_hits_unrolled_for_double_damage_and_knocks_down_for_a_turn():
    game = position("1fo.2", f=friend("fighter", level=2, gear=["longsword"]), o=foe("orc"))
    assert not rolls(play(game, "use 2,1 feat 3,1", "end", dice=[3]), "attack")
    assert at(game, "3,1")["hp"] == 9
    assert "knocked down" in refusal(game, "move 3,1 4,1")
    next_round(game)
    assert "move 3,1 4,1" in listed(game)


def test_a_dodged_feat_knocks_nobody_down():
    game = position("1fg2", f=friend("fighter", level=2), g=foe("goblin"))
    assert outcomes(play(game, "use 2,1 feat 3,1", dice=[20])) == ["dodged"]
    assert at(game, "3,1")["conditions"] == []


@pytest.mark.parametrize(
    ("kind", "usable"),
    [
        ("cleric", {"staff", "mace"}),
        ("mage", {"staff", "dagger"}),
        ("rogue", {"staff", "dagger", "mace", "longsword"}),
    ],
)
def test_each_class_has_its_arms(kind, usable):
    game = position("1c2", c=friend(kind, gear=["staff", "dagger", "mace", "longsword"]))
    assert {text.split()[4] for text in listed(game, "attack 2,1 1,1")} == usable


def test_a_cleric_heals_up_to_the_maximum_a_few_times_a_duel():
    game = position("1c.o2", c=friend("cleric", level=2), o=friend("orc", hp=1), one={"hp": 2})
    assert "friend beside" in refusal(game, "use 2,1 heal 4,1")
    for face, hp in ((1, 4), (6, 11), (6, 12)):
        play(game, "use 2,1 heal 1,1", "end", "end", dice=[face])
        assert wizard(game)["hp"] == hp
    assert "no uses of heal left" in refusal(game, "use 2,1 heal 1,1")


@pytest.mark.parametrize(("face", "left"), [(1, ["5,1", "9,1"]), (4, ["9,1"])])
def test_turning_destroys_the_nearest_undead_enemies_within_six_for_good(face, left):
    legend = {"c": friend("cleric"), "z": friend("zombie"), "s": foe("skeleton"), "o": foe("orc")}
    game = position("zcoss...s21", **legend)
    play(game, "use 2,1 turn-undead", dice=[face])
    assert (places(game, "skeleton"), game.to_json()["bones"]) == (left, [])
    assert units(game, "zombie")
    assert units(game, "orc")


@pytest.mark.parametrize(("level", "dice", "survives"), [(3, [1], False), (4, [1, 20], True)])
def test_undead_well_above_the_clerics_level_may_save(level, dice, survives):
    game = position("1cz2", c=friend("cleric"), z=foe("zombie", level=level))
    events = play(game, "use 2,1 turn-undead", dice=dice)
    assert bool(units(game, "zombie")) == bool(rolls(events, "save")) == survives


def test_a_rogue_gains_to_hit_every_three_levels():
    def bonus(level):
        game = position("1r2", r=friend("rogue", level=level))
        return modifiers(game, "attack 2,1 3,1").get("rogue", 0)

    assert [bonus(level) for level in (2, 3, 5, 6)] == [0, 1, 1, 2]


def test_a_rogue_fights_dirty_once_an_ally_has_hit_this_turn():
    game = position("1or2", o=foe("ogre", hp=50), r=friend("rogue"))
    play(game, "attack 1,1 2,1", dice=[2])
    assert modifiers(game, "attack 3,1 2,1") == {}
    play(game, "end", "end", "attack 1,1 2,1", dice=[19])
    assert modifiers(game, "attack 3,1 2,1") == {"fighting-dirty": 2}
    assert rolls(play(game, "attack 3,1 2,1", dice=[19]), "damage")[0]["sides"] == [2, 6, 6]
    next_round(game)
    assert modifiers(game, "attack 3,1 2,1") == {}


def test_it_still_counts_if_that_ally_has_died_since():
    legend = {"b": friend("bandit", hp=1), "o": foe("ogre"), "r": friend("rogue")}
    game = position("~~1.. ~bor2", **legend)
    play(game, "attack 2,2 3,2", "move 2,2 1,2", dice=[19, 1, 19, 1])
    assert not units(game, "bandit")
    assert modifiers(game, "attack 4,2 3,2") == {"fighting-dirty": 2}


def test_a_rogue_ambushes_whoever_could_not_see_it_as_its_turn_began():
    game = position("1r.. AAA2", r=friend("rogue"))
    play(game, "move 2,1 4,1")
    assert modifiers(game, "attack 4,1 4,2") == {"ambush": 2}
    next_round(game)
    assert modifiers(game, "attack 4,1 4,2") == {}


def test_a_human_is_better_at_what_its_class_needs():
    game = position("1f2", f=friend("fighter", ancestry="human"))
    assert modifiers(game, "attack 2,1 3,1") == {"strength": 1}
    assert at(game, "2,1")["ac"] == 10


def test_a_halfling_is_better_with_missiles_only():
    game = position("1fo2", f=friend("fighter", ancestry="halfling", gear=["spear"]), o=foe("orc"))
    assert modifiers(game, "attack 2,1 4,1 with spear") == {"halfling": 1}
    assert modifiers(game, "attack 2,1 3,1") == {}


@pytest.mark.parametrize(("level", "dice"), [(1, 1), (3, 1), (4, 2)])
def test_turning_rolls_a_d4_for_every_two_levels_and_at_least_one(level, dice):
    game = position("1c2", c=friend("cleric", level=level))
    assert rolls(play(game, "use 2,1 turn-undead"), "number")[0]["sides"] == [4] * dice


def test_a_rogues_own_hit_is_not_an_allys():
    game = position("1ro2", r=friend("rogue"), o=foe("ogre"))
    play(game, "attack 2,1 3,1", dice=[19])
    assert modifiers(game, "attack 2,1 3,1") == {}


def test_a_feat_can_be_spent_on_a_shot_but_not_on_a_throw():
    game = position(
        "1fs...o2",
        f=friend("fighter", level=2, gear=["bow"]),
        s=friend("fighter", level=2, gear=["spear"]),
        o=foe("orc"),
    )
    assert "striking or shooting range" in refusal(game, "use 3,1 feat 7,1")
    play(game, "use 2,1 feat 7,1", dice=[4])
    assert at(game, "7,1")["hp"] == 15 - 2 * 4


def test_the_spider_can_be_turned_from_the_rim_of_its_pit():
    game = position("1.%%%c.2", c=friend("cleric"))
    assert not game.sees((6, 1), (3, 1))
    play(game, "use 6,1 turn-undead")
    assert places(game, "undead-spider") == []
