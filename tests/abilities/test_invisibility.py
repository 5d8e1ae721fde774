import pytest

from tests.support.positions import (
    RULES,
    at,
    foe,
    friend,
    hurt,
    listed,
    modifiers,
    next_round,
    outcomes,
    places,
    play,
    position,
    refusal,
    units,
    wizard,
)

UNSEEN = ["invisible"]
AT_CREATURES = ("enemy-in-sight", "enemy-in-reach", "anyone-in-sight", "sufferer")
AIMED = [p for p in dict.fromkeys(RULES.powers()) if p.aim and p.aim.tag in AT_CREATURES]


@pytest.mark.parametrize("power", AIMED, ids=lambda power: power.name)
def test_no_power_can_be_aimed_at_an_invisible_enemy(power):
    def can_aim(conditions):
        state = position("1oA2", o=foe("orc", conditions=["asleep", *conditions])).state
        return bool(power.aim.squares(state, state.units[1]))

    assert (can_aim([]), can_aim(UNSEEN)) == (True, False)


@pytest.mark.parametrize("way", ["", " with bow", " with spear", " with spear blunt"])
def test_nor_can_any_attack(way):
    game = position(
        "1fo2", f=friend("rogue", gear=["bow", "spear"]), o=foe("orc", conditions=UNSEEN)
    )
    assert "invisible" in refusal(game, f"attack 2,1 3,1{way}")


def test_an_orcs_rampage_passes_the_invisible_by():
    game = position("1kow2", k=foe("kobold"), o=friend("orc"), w=foe("wolf", conditions=UNSEEN))
    assert outcomes(play(game, "attack 3,1 2,1", dice=[20, 1])) == ["hit"]


def test_so_does_a_keeper():
    game = position("~~1.2", one={"conditions": UNSEEN})
    assert outcomes(play(game, "move 3,1 2,1", "end")) == []


def test_a_blast_needs_no_target():
    game = position("1.oA2", o=foe("orc", conditions=UNSEEN), one={"spell": "flame-fan"})
    assert hurt(play(game, "cast 1,1 flame-fan 2,1", dice=[1, 3, 4])) == [("orc", 7)]


@pytest.mark.parametrize(
    ("action", "left"),
    [
        ("attack 2,1 3,1", []),
        ("use 2,1 rope 3,1", []),
        ("use 2,1 turn-undead", []),
        ("use 2,1 heal 1,1", UNSEEN),
    ],
)
def test_harming_an_enemy_gives_the_invisible_away(action, left):
    cleric = friend("cleric", conditions=UNSEEN, gear=["rope"])
    game = position("1cz2", c=cleric, z=foe("zombie", conditions=["paralysed"]))
    play(game, action)
    assert at(game, "2,1")["conditions"] == left


def test_a_caster_can_swap_with_its_own_invisible_friend():
    game = position("1.o2", o=friend("orc", conditions=UNSEEN), one={"spell": "switcheroo"})
    play(game, "cast 1,1 switcheroo 3,1")
    assert places(game, "orc") == ["1,1"]


@pytest.mark.parametrize(("gear", "seen"), [(["tinderbox"], ["4,1"]), ([], [])])
def test_a_lit_lantern_shows_the_invisible_within_three(gear, seen):
    one = {"gear": ["lantern", *gear], "spell": "magic-missile"}
    game = position("1..ooA2", o=foe("orc", conditions=UNSEEN), one=one)
    assert [text.split()[-1] for text in listed(game, "cast")] == seen


def test_a_rogues_search_exposes_the_invisible():
    game = position("1r.o2", r=friend("rogue"), o=foe("orc", conditions=UNSEEN))
    play(game, "use 2,1 find-and-disarm", dice=[18])
    assert at(game, "4,1")["conditions"] == []


def test_an_invisible_rogue_ambushes_in_the_open():
    game = position("1r2", r=friend("rogue", conditions=UNSEEN))
    assert modifiers(game, "attack 2,1 3,1") == {"ambush": 2}


def test_a_pixie_that_attacks_can_be_hit_back_until_its_next_turn():
    game = position("1p2", p=friend("pixie"))
    play(game, "attack 2,1 3,1", "end")
    assert "attack 3,1 2,1" in listed(game)
    next_round(game)
    assert "invisible" in refusal(game, "attack 3,1 2,1")


def test_the_ring_draws_a_wraith_more_surely_with_each_use():
    game = position("1..2", one={"gear": ["ring-of-invisibility"]})
    play(game, "use 1,1 ring-of-invisibility", "end", "end", dice=[2])
    assert (wizard(game)["conditions"], units(game, "wraith")) == (UNSEEN, [])
    play(game, "use 1,1 ring-of-invisibility", dice=[2])
    assert places(game, "wraith", 2) == ["2,1"]
