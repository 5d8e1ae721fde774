import pytest

from tests.support.positions import (
    RULES,
    at,
    floor_items,
    foe,
    friend,
    hurt,
    marker,
    modifiers,
    next_round,
    only,
    outcomes,
    places,
    play,
    position,
    refusal,
    rolls,
    wizard,
)
from wizardduel.base.grid import square_at, square_name, squares_in


@pytest.mark.parametrize(("level", "missiles"), [(1, 1), (2, 1), (3, 2), (5, 3)])
def test_magic_missiles_never_miss_and_grow_with_the_caster(level, missiles):
    mage = friend("mage", level=level, spells=["magic-missile"])
    game = position("1m.g2", m=mage, g=foe("goblin", hp=50))
    events = play(game, "cast 2,1 magic-missile 4,1", dice=[4] * missiles)
    assert [roll["sides"] for roll in only(events, "roll")] == [[4] * missiles]
    assert at(game, "4,1")["hp"] == 50 - 5 * missiles


def sleepers(game):
    return [unit["kind"] for unit in game.to_json()["units"] if "asleep" in unit["conditions"]]


@pytest.mark.parametrize(
    ("dice", "asleep"),
    [([1, 1], ["goblin"]), ([1, 2], ["wolf", "goblin"]), ([3, 4], ["ogre", "wolf", "goblin"])],
)
def test_sleep_takes_the_weakest_first_while_its_dice_last(dice, asleep):
    foes = {"o": foe("ogre"), "w": foe("wolf"), "g": foe("goblin")}
    game = position("1owg2", one={"spell": "sleep"}, **foes)
    assert not rolls(play(game, "cast 1,1 sleep 3,1", dice=dice), "save")
    assert sleepers(game) == asleep


def test_sleep_always_takes_one_if_any_is_eligible():
    game = position("1hh2", h=foe("hydra"), one={"spell": "sleep"})
    play(game, "cast 1,1 sleep 2,1", dice=[1, 1])
    assert sleepers(game) == ["hydra"]


@pytest.mark.parametrize(
    "piece",
    [friend("wolf"), foe("zombie"), foe("rogue", ancestry="elf"), foe("fighter", level=6)],
    ids=["friend", "undead", "elf", "too strong"],
)
def test_sleep_passes_some_by_and_always_the_wizards(piece):
    game = position("1c2", c=piece, one={"spell": "sleep"})
    assert only(play(game, "cast 1,1 sleep 2,1", dice=[8, 8]), "fizzled")
    assert sleepers(game) == []


def test_an_area_holds_only_what_its_centre_sees_within_two():
    foes = {"n": foe("wolf"), "f": foe("goblin"), "h": foe("bandit")}
    game = position("1..nf AAA.. .h..2", one={"spell": "sleep"}, **foes)
    play(game, "cast 1,1 sleep 2,1", dice=[8, 8])
    assert sleepers(game) == ["wolf"]
    (effect,) = RULES.spells["sleep"].effects
    footprint = effect.footprint(game.state, game.state.units[1], square_at(2, 1))
    assert [square_name(square) for square in squares_in(footprint)] == ["1,1", "2,1", "3,1", "4,1"]


def test_sleep_lasts_1d4_plus_2_rounds():
    game = position("1w2", w=foe("wolf"), one={"spell": "sleep"})
    play(game, "cast 1,1 sleep 2,1", dice=[8, 8, 1])
    next_round(game, 2)
    assert sleepers(game) == ["wolf"]
    next_round(game)
    assert sleepers(game) == []


def test_no_sight_goes_into_out_of_or_through_darkness_until_it_lifts():
    game = position("1.......2", one={"spell": "darkness"})
    play(game, "cast 1,1 darkness 5,1", dice=[1])
    assert game.to_json()["darkness"] == [[x, 1] for x in range(3, 8)]
    assert game.sees((1, 1), (2, 1))
    for a, b in ((2, 3), (3, 2), (4, 5), (1, 9)):
        assert not game.sees((a, 1), (b, 1))
    assert not only(next_round(game, 2), "darkness-lifted")
    assert only(next_round(game), "darkness-lifted")
    assert game.sees((1, 1), (9, 1))


def test_melee_into_out_of_or_within_darkness_is_at_minus_four():
    game = position("1bwbw.2", b=friend("bandit"), w=foe("bandit"), one={"spell": "darkness"})
    play(game, "cast 1,1 darkness 7,1")
    assert modifiers(game, "attack 2,1 3,1") == {}
    assert modifiers(game, "attack 4,1 5,1") == modifiers(game, "attack 5,1 4,1")
    assert modifiers(game, "attack 4,1 5,1") == {"darkness": -4}


@pytest.mark.parametrize("spell", ["sleep", "darkness"])
@pytest.mark.parametrize(("level", "bonus"), [(2, 2), (3, 3), (5, 4)])
def test_a_lingering_spell_lasts_longer_for_a_greater_caster(spell, level, bonus):
    game = position("1mw2", m=friend("mage", level=level, spells=[spell]), w=foe("wolf"))
    (duration,) = rolls(play(game, f"cast 2,1 {spell} 3,1"), "duration")
    assert (duration["sides"], duration["bonus"]) == ([4], bonus)


def test_a_dwarf_saves_better_against_a_spell_than_against_the_same_from_an_item():
    def bonus(action):
        dwarf = foe("rogue", ancestry="dwarf")
        game = position("1d2", d=dwarf, one={"spell": "sleep", "gear": ["frost-orb"]})
        frost = RULES.items["frost-orb"].power
        game.state.ruleset = RULES.but(spells={"sleep": frost})
        return rolls(play(game, action), "save")[0]["bonus"]

    assert (bonus("cast 1,1 sleep 2,1"), bonus("use 1,1 frost-orb 2,1")) == (2, 0)


def caster(spell, level=1):
    return friend("mage", level=level, spells=[spell])


@pytest.mark.parametrize(
    ("level", "hit_dice", "side"), [(1, 1, 1), (1, 2, 2), (4, 3, 1), (4, 4, 2)]
)
def test_charm_allows_a_save_only_to_the_strong(level, hit_dice, side):
    game = position("1mo2", m=caster("charm", level), o=foe("orc", level=hit_dice))
    events = play(game, "cast 2,1 charm 3,1", dice=[20] * (side - 1))
    assert len(rolls(events, "save")) == side - 1
    assert at(game, "3,1")["side"] == side


@pytest.mark.parametrize(
    ("spell", "level", "count"),
    [("flame-fan", 1, 2), ("flame-fan", 6, 4), ("fireball", 3, 3), ("lightning-bolt", 6, 5)],
)
def test_a_blast_gains_dice_with_level(spell, level, count):
    game = position("1m..oA2", m=caster(spell, level), o=foe("orc", hp=99))
    assert hurt(play(game, f"cast 2,1 {spell} 5,1", dice=[1, *[6] * count])) == [("orc", 6 * count)]


def test_lightning_keeps_to_its_line():
    game = position(
        "1m.o..oA2 ....w..A.", m=caster("lightning-bolt", 3), o=foe("orc"), w=foe("wolf")
    )
    assert [kind for kind, _ in hurt(play(game, "cast 2,1 lightning-bolt 3,1"))] == ["orc", "orc"]


def test_stoneskin_adds_two_to_ac_and_halves_damage():
    game = position("1o2", o=foe("orc"), one={"spell": "stoneskin"})
    events = play(game, "cast 1,1 stoneskin 1,1", "end", "attack 2,1 1,1", dice=[1, 10, 5])
    assert (wizard(game)["ac"], hurt(events)) == (12, [("wizard", 4)])


@pytest.mark.parametrize("face", [1, 4])
@pytest.mark.parametrize(
    ("spell", "level", "bonus"),
    [("stoneskin", 1, 4), ("stoneskin", 4, 6), ("vanish", 1, 2), ("vanish", 4, 4)],
)
def test_stoneskin_and_vanish_last_1d4_rounds_plus_a_bonus(spell, level, bonus, face):
    game = position("1m.2", m=caster(spell, level))
    events = play(game, f"cast 2,1 {spell} 1,1", dice=[face])
    assert [roll["sides"] for roll in only(events, "roll")] == [[4]]
    next_round(game, face + bonus - 1)
    assert wizard(game)["conditions"]
    next_round(game)
    assert not wizard(game)["conditions"]


@pytest.mark.parametrize(("level", "left"), [(1, 3), (3, 3), (4, 2)])
def test_in_edition_1_beckon_opens_unseen_markers_nearest_the_one_aimed_at(level, left):
    game = position("1m.2 AAAA wwww", m=caster("beckon", level), w=marker("wolf"), edition=1)
    play(game, "cast 2,1 beckon 4,3")
    assert places(game, "wolf", 1) == ["4,3", "3,3", "2,3"][: 4 - left]


def test_crumble_hurts_others_against_the_block_and_opens_the_view():
    game = position("1Aow2", o=foe("orc"), w=foe("wolf"), one={"spell": "crumble"})
    events = play(game, "cast 1,1 crumble 2,1", dice=[1, 5])
    assert [roll["sides"] for roll in rolls(events, "damage")] == [[6]]
    assert hurt(events) == [("orc", 5)]
    assert game.sees((1, 1), (5, 1))


def test_haste_gives_a_second_go():
    game = position("1mo2", m=caster("haste", 3), o=friend("orc"))
    events = play(game, "attack 3,1 4,1", "cast 2,1 haste 3,1", "attack 3,1 4,1", dice=[1, 1])
    assert outcomes(events) == ["miss", "miss"]


def test_haste_gives_no_turn_to_a_newcomer():
    game = position("1.m2", m=caster("haste", 3), one={"spell": "call-wolf"})
    play(game, "cast 1,1 call-wolf", "cast 3,1 haste 2,1")
    assert "only just arrived" in refusal(game, "attack 2,1 4,1")


def test_nor_to_the_frightened():
    game = position("w1m2", m=caster("haste", 3), w=friend("wolf", conditions=["frightened"]))
    play(game, "cast 3,1 haste 1,1")
    assert not at(game, "1,1")["can_act"]


def test_panic_spares_friends():
    game = position("1mwoA2", m=caster("panic", 3), w=friend("wolf"), o=foe("orc"))
    play(game, "cast 2,1 panic 3,1", dice=[1, 1])
    assert [at(game, square)["conditions"] for square in ("3,1", "4,1")] == [[], ["frightened"]]


def test_fumes_choke_once_a_round_however_far_one_walks_in_them():
    game = position("1m....o...2", m=caster("foul-fumes", 4), o=foe("orc"))
    events = play(game, "cast 2,1 foul-fumes 7,1", "end", "move 7,1 5,1", "end", dice=[1, 1, 2, 2])
    assert hurt(events) == [("orc", 4)]
    assert hurt(play(game, "end", "end", dice=[20, 2, 2])) == [("orc", 2)]


def test_polymorph_makes_a_rat_that_drops_its_things_but_only_hurts_a_wizard():
    mage = friend("mage", level=4, spells=["polymorph"] * 2)
    game = position("1mo2", m=mage, o=foe("orc", gear=["mace"]))
    play(game, "cast 2,1 polymorph 3,1", "end", "end")
    assert (at(game, "3,1")["kind"], at(game, "3,1")["hp"]) == ("giant-rat", 2)
    assert floor_items(game) == [("mace", "3,1")]
    assert hurt(play(game, "cast 2,1 polymorph 4,1", dice=[1, 3, 4])) == [("wizard", 7)]
