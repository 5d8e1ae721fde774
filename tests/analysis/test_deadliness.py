"""Danger's chance to die, against the exact odds of the enemy's best turn."""

import pytest

from tests.support.positions import RULES, foe, friend, play, position
from wizardduel.analysis.danger import Danger
from wizardduel.analysis.odds import predict
from wizardduel.base.grid import coordinates, square_at
from wizardduel.base.odds import CERTAIN
from wizardduel.game.notation import parse_action
from wizardduel.model.units import Patch

UNARMED = {"gear": [], "spell": "beckon"}
BOXED, CORRIDOR = "1gA. BBA2", "1g.....A. BBBBBBBA2"


def duel(drawing, two=None, **keys):
    return position(drawing, two=UNARMED | (two or {}), **keys)


def dies(game, number=1):
    """It also checks that the board is shaded to match."""
    piece = game.state.units[number]
    chance = game.danger(coordinates(piece.at))["dies"]
    shading = Danger(game.state, piece).shading()
    assert shading.may_die >> piece.at & 1 == (chance > 0)
    assert shading.likely_dies >> piece.at & 1 == (chance >= 0.5)
    return pytest.approx(chance, abs=1e-4)


def odds_of(game, action):
    return sum(odds["dies"] for odds in game.odds(action) if odds["id"] == 1)


def after_both(game, first, second):
    """The chance that wizard 1 dies of one action or the next, from each loss to the first."""
    wizard, total = game.state.units[1], 0
    for lost, chance in predict(game.state, parse_action(first)).creatures[1].damage.items():
        later = game.state.fork()
        later.units[1].hp -= lost
        if lost:
            later.units[1].hit_by = (later.unit_at(parse_action(first).origin).who,)
        is_dead = lost >= wizard.hp
        total += chance * (is_dead or predict(later, parse_action(second)).creatures[1].dies)
    return total


MONSTERS = [
    name
    for name, kind in RULES.kinds.items()
    if kind.attacks
    and not kind.powers
    and name not in ("fire-elemental", "octopus", "undead-spider")
]


@pytest.mark.parametrize("hp", [4, 12])
def test_a_boxed_in_monster_in_plain_sight_has_the_odds_of_its_attack(hp):
    for name in MONSTERS:
        game = duel(BOXED, g=foe(name), one={"hp": hp})
        said = dies(game)
        game.play("end")
        assert odds_of(game, "attack 2,1 1,1") == said, name


@pytest.mark.parametrize("house_rules", [[], ["initiative"]])
def test_a_run_up_counts_only_where_there_is_room_to_walk_to_and_fro(house_rules):
    game = duel(CORRIDOR, g=foe("gorgon"))
    play(game, "end", "move 2,1 5,1", "move 5,1 2,1")
    charge = odds_of(game, "attack 2,1 1,1")
    assert dies(duel(CORRIDOR, g=foe("gorgon"), house_rules=house_rules)) == charge
    assert dies(duel(BOXED, g=foe("minotaur"), house_rules=house_rules)) == 0.0178


def test_another_square_has_the_figure_that_standing_there_would():
    here, there = (duel(d, g=foe("panther"), one={"hp": 4}) for d in ("1..gA2", "..1gA2"))
    assert Danger(here.state, here.state.units[1]).dies(square_at(3, 1)) / CERTAIN == dies(there)


def test_a_change_of_shape_does_not_hide_a_spell_that_kills():
    def kobold_against(*spells):
        return position("1k....2", k=friend("kobold"), two={"spells": list(spells), "gear": []})

    game = kobold_against("polymorph", "magic-missile")
    assert dies(game, 3) == 1
    assert Danger(game.state, game.state.units[3]).shading().likely_dies >> 2 & 1
    game = kobold_against("polymorph")
    assert not Danger(game.state, game.state.units[3]).shading().likely_dies


@pytest.mark.parametrize("house_rules", [[], ["initiative"]])
@pytest.mark.parametrize("harm", ["poison", "fire", "fog"])
def test_the_end_of_its_own_turn_counts_with_no_enemy_near(harm, house_rules):
    one = {"hp": 1, "conditions": ["poisoned"]} if harm == "poison" else {"hp": 3}
    one |= {"initiative": 30} if house_rules else {}
    game = duel("1.A. BBA2", one=one, house_rules=house_rules)
    state = game.state
    if harm == "fire":
        state.patches = (Patch("fire", state.units[1].at, 2),)
    if harm == "fog":
        state.clock += state.round_length * (RULES.figures.fog_from_round + 5)
    assert 0 < odds_of(game, "end") == dies(game)
    danger = Danger(state, state.units[1])
    assert not danger.is_safe(state.units[1].at)
    assert danger.is_safe(square_at(2, 1)) == (harm == "fire")


def test_under_initiative_poison_counts_for_one_whose_go_is_still_to_come():
    orc = friend("orc", hp=1, conditions=["poisoned"], initiative=1)
    assert (
        dies(duel("1oA. BBA2", o=orc, one={"initiative": 30}, house_rules=["initiative"]), 3) == 1
    )


def test_a_squeeze_is_added_to_the_bite():
    for dice in range(99):
        game = duel(BOXED, g=foe("python"), one={"hp": 9}, dice=str(dice))
        play(game, "end", "attack 2,1 1,1", "end")
        if game.state.units[1].conditions and game.state.units[1].hp == 5:
            break
    assert dies(game) == 0.46875


def test_haste_repeats_a_strike():
    game = duel("1g........2", g=foe("ogre"), two={"spell": "haste"})
    said, danger = dies(game), Danger(game.state, game.state.units[1])
    assert not danger.dies(game.state.units[1].at, if_ambushed=False)
    game.play("end")
    assert 0 < after_both(game, "attack 2,1 1,1", "attack 2,1 1,1") == said


def test_an_aura_is_added_to_a_blow():
    game = duel(BOXED, g=foe("fire-elemental"))
    said = dies(game)
    game.play("end")
    assert 0 < after_both(game, "attack 2,1 1,1", "end") == said


def test_a_rogue_gains_from_a_friends_hit():
    game = duel("k1gA. BBBA2", g=foe("rogue", gear=["dagger"]), k=foe("kobold"))
    said = dies(game)
    game.play("end")
    assert 0 < after_both(game, "attack 1,1 2,1", "attack 3,1 2,1") == said
