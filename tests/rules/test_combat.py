import pytest

from tests.support.positions import (
    at,
    change_kind,
    floor_items,
    foe,
    friend,
    listed,
    modifiers,
    only,
    outcomes,
    plan,
    play,
    position,
    refusal,
    rolls,
    wizard,
)
from wizardduel.base.dice import dice
from wizardduel.model.ruleset import Blow


@pytest.mark.parametrize(("face", "outcome"), [(11, "miss"), (12, "hit")])
def test_an_attack_hits_on_the_targets_ac_or_more(face, outcome):
    game = position("1o2", o=foe("orc"))
    events = play(game, "attack 1,1 2,1", dice=[face])
    assert (outcomes(events), rolls(events, "attack")[0]["target"]) == ([outcome], 12)


def test_a_natural_twenty_hits_and_a_natural_one_misses():
    weakling = position("1f2", f=foe("fighter", level=20, gear=["heavy-armour"]))
    assert outcomes(play(weakling, "attack 1,1 2,1", dice=[20])) == ["hit"]
    giant = position("1go2", g=friend("hill-giant"), o=foe("ooze"))
    assert outcomes(play(giant, "attack 2,1 3,1", dice=[1])) == ["miss"]


def test_melee_uses_strength_range_uses_dexterity_and_both_add_half_the_level():
    mage = friend("mage", level=5, strength=18, dexterity=6, gear=["dagger"])
    game = position("1mo.2", m=mage, o=foe("orc"))
    assert modifiers(game, "attack 2,1 3,1") == {"strength": 2, "level": 2}
    assert modifiers(game, "attack 2,1 5,1 with dagger") == {"dexterity": -1, "level": 2}


def test_a_monster_adds_only_its_listed_bonus():
    assert modifiers(position("1o2", o=friend("ogre")), "attack 2,1 3,1") == {"ogre": 4}


def test_bare_hands_deal_1d2_and_strength_adds_nothing():
    events = play(position("12", one={"strength": 18}), "attack 1,1 2,1", dice=[19])
    (damage,) = rolls(events, "damage")
    assert (damage["sides"], damage["bonus"]) == ([2], 0)


def test_a_creature_attacks_once_a_turn():
    game = position("12")
    play(game, "attack 1,1 2,1", dice=[2])
    assert "already acted" in refusal(game, "attack 1,1 2,1")


def test_one_action_makes_all_of_a_creatures_attacks_until_the_target_falls():
    game = position("1lo2", l=friend("lion"), o=foe("orc", hp=99))
    blows = only(play(game, "attack 2,1 3,1"), "attacked")
    assert [blow["weapon"] for blow in blows] == ["claw", "claw", "bite"]
    game = position("1lo2", l=friend("lion"), o=foe("orc", hp=1))
    assert outcomes(play(game, "attack 2,1 3,1", dice=[2, 19])) == ["miss", "hit"]


def test_a_hit_deals_at_least_one():
    game = position("1w2", w=friend("wolf"))
    change_kind(game, "wolf", attacks=(Blow("nip", dice("1d4-3")),))
    play(game, "attack 2,1 3,1", dice=[19, 1])
    assert wizard(game, 2)["hp"] == 11


def test_the_best_weapon_is_in_hand_and_another_can_be_named():
    game = position("1f2", f=friend("fighter", gear=["dagger", "battle-axe", "bow"]))
    assert plan(game, "attack 2,1 3,1").item.name == "battle-axe"
    assert plan(game, "attack 2,1 3,1 with dagger").item.name == "dagger"


def test_a_monster_takes_up_a_weapon_only_if_it_is_better():
    game = position(
        "1. ob .2", o=friend("orc", gear=["mace"]), b=friend("bandit", gear=["longsword"])
    )
    assert plan(game, "attack 1,2 2,3").item is None
    assert plan(game, "attack 2,2 2,3").item.name == "longsword"


@pytest.mark.parametrize(
    ("weapon", "reach"), [("dagger", 4), ("hand-axe", 4), ("spear", 10), ("bow", 20)]
)
def test_each_missile_has_its_range(weapon, reach):
    game = position(f"1f{'.' * (reach - 1)}o2", f=friend("fighter", gear=[weapon]), o=foe("orc"))
    assert f"attack 2,1 {reach + 2},1 with {weapon}" in listed(game)
    assert f"only {reach} squares" in refusal(game, f"attack 2,1 {reach + 3},1 with {weapon}")


@pytest.mark.parametrize("face", [2, 19])
def test_a_thrown_weapon_lands_on_the_targets_square(face):
    game = position("1..2", one={"gear": ["dagger"]})
    play(game, "attack 1,1 4,1 with dagger", dice=[face])
    assert (wizard(game)["gear"], floor_items(game)) == ([], [("dagger", "4,1")])


def test_a_weapon_is_never_thrown_unasked_or_at_a_neighbour():
    game = position("1o.2", o=foe("orc"), one={"gear": ["dagger"]})
    assert '"with dagger"' in refusal(game, "attack 1,1 4,1")
    play(game, "attack 1,1 2,1 with dagger")
    assert wizard(game)["gear"] == ["dagger"]


def test_a_bow_needs_no_naming_and_no_arrows():
    game = position("1f..2", f=friend("fighter", gear=["longsword", "bow"]), two={"hp": 99})
    for _ in range(3):
        assert only(play(game, "attack 2,1 5,1", "end", "end"), "attacked")[0]["style"] == "shot"


def test_an_enemy_beside_stops_a_bow_but_not_a_throw():
    game = position("1fo.2", f=friend("fighter", gear=["bow", "spear"]), o=foe("orc"))
    assert "enemy is beside" in refusal(game, "attack 2,1 5,1 with bow")
    assert "enemy is beside" in refusal(game, "attack 2,1 3,1 with bow")
    assert "attack 2,1 5,1 with spear" in listed(game)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("attack 2,1 4,2 with bow", "needs sight"),
        ("attack 2,1 4,1 with mace", "only reaches a target beside"),
        ("attack 2,1 3,1", "nobody there"),
        ("attack 2,1 2,1", "nobody there"),
        ("attack 2,1 1,1", "blunt end"),
        ("attack 2,1 4,1 with bow blunt", "has a blunt end"),
        ("attack 2,1 4,1 with spear", "has no spear"),
        ("attack 2,1 4,1 with wine", "not a weapon"),
        ("attack 1,1 4,1 with spear", "may carry the spear, but not fight"),
    ],
)
def test_a_refused_attack_says_why(action, reason):
    fighter = friend("fighter", gear=["bow", "mace", "wine"])
    game = position("1f.o ..A2", f=fighter, o=foe("orc"), one={"gear": ["spear"]})
    assert reason in refusal(game, action)


def test_the_blunt_end_rolls_as_usual_but_leaves_one_hit_point():
    game = position("1o2", o=foe("orc", hp=3), one={"gear": ["staff"]})
    play(game, "attack 1,1 2,1 with staff blunt", dice=[19, 4])
    assert at(game, "2,1")["hp"] == 1


def test_a_spear_thrown_blunt_wakes_a_friend_who_acts_at_once():
    hydra = friend("hydra", hp=1, conditions=["asleep"])
    game = position("1g..h2", g=friend("goblin"), h=hydra)
    assert "is asleep" in refusal(game, "attack 5,1 6,1")
    play(game, "attack 2,1 5,1 with spear blunt", dice=[19])
    assert (at(game, "5,1")["hp"], at(game, "5,1")["conditions"]) == (1, [])
    assert "attack 5,1 6,1" in listed(game)


def test_a_miss_wakes_nobody():
    game = position("1o2", o=foe("orc", conditions=["asleep"]))
    play(game, "attack 1,1 2,1", dice=[2])
    assert at(game, "2,1")["conditions"] == ["asleep"]


def test_the_dead_drop_what_they_were_handed_but_not_their_own():
    game = position("1g2", g=foe("goblin", hp=1, gear=["wine"]))
    play(game, "attack 1,1 2,1", dice=[20, 1])
    assert (at(game, "2,1"), floor_items(game)) == (None, [("wine", "2,1")])


def test_the_least_damage_comes_before_the_targets_defences():
    game = position("1ws2", w=friend("wolf"), s=foe("gargoyle"))
    change_kind(game, "wolf", attacks=(Blow("nip", dice("1d4-3")),))
    events = play(game, "attack 2,1 3,1", dice=[20, 1])
    assert [event["amount"] for event in events if event["type"] == "damaged"] == [0]
