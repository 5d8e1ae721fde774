import pytest

from tests.support.positions import (
    at,
    foe,
    friend,
    modifiers,
    next_round,
    only,
    play,
    position,
    rolls,
)
from wizardduel.base.grid import square_at, square_name, squares_in
from wizardduel.content import EDITION_1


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
    (effect,) = EDITION_1.spells["sleep"].effects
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
        frost = EDITION_1.items["frost-orb"].power
        game.state.ruleset = EDITION_1.but(spells={"sleep": frost})
        return rolls(play(game, action), "save")[0]["bonus"]

    assert (bonus("cast 1,1 sleep 2,1"), bonus("use 1,1 frost-orb 2,1")) == (2, 0)
