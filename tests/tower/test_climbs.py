"""A climb's rules: choices, rewards, levels, companions and endings."""

import pytest

from tests.support.positions import foe, friend, marker, play, position
from wizardduel import Game
from wizardduel.game.snapshots import resume, take_snapshot
from wizardduel.tower.climbs import CHOOSING, DUELLING, OVER, REWARDING, Climb, Reward
from wizardduel.tower.companions import Companion
from wizardduel.tower.floors import FLOORS
from wizardduel.tower.rivals import RIVALS

WOLF, OGRE = Companion("wolf", 2, 5), Companion("ogre", 4, 30)


def fighting(climb):
    return climb.after_choosing(climb.offers[0])


def won(climb):
    game = Game.from_record((climb := fighting(climb)).record)
    while game.state.decider == 1:
        game.play("end")
    game.play("resign")
    return climb.with_duel(game)


def ended_by(game, *companions):
    """A climb whose first duel was this game."""
    return fighting(Climb.begin("oak").but(companions=companions)).with_duel(game)


def test_a_seed_gives_one_climb_whatever_the_wizard_is_called():
    plain, named = Climb.begin("oak"), Climb.begin(" OAK ", name="Ada")
    assert named.but(wizard=named.wizard.but(name=plain.wizard.name)) == plain
    assert fighting(plain) == fighting(Climb.begin("oak"))
    assert len({Climb.begin(str(seed)).offers for seed in range(6)}) > 3


@pytest.mark.parametrize(("seed", "difficulty"), [(" ", 1), ("x" * 201, 1), ("oak", 0), ("a", 21)])
def test_a_bad_seed_or_difficulty_is_refused(seed, difficulty):
    with pytest.raises(ValueError, match=r"seed|difficulty"):
        Climb.begin(seed, difficulty)


def test_seven_wins_reach_the_top_with_six_rewards_and_three_new_levels():
    climb, levels = Climb.begin("oak"), []
    first_spells = climb.wizard.spells
    while climb.stage != OVER:
        assert climb.stage == CHOOSING
        assert len({offer.rival for offer in climb.offers}) == 2
        climb = won(climb)
        levels.append(climb.wizard.level)
        if climb.rewards:
            climb = climb.after_taking(climb.rewards[1])
    assert climb.has_reached_the_top
    assert len({result.rival for result in climb.results}) == len(FLOORS) == 7
    assert [bool(result.reward) for result in climb.results] == [True] * 6 + [False]
    # Each level costs 1,000 times the last, and a mage gains a spell at levels 2 and 4.
    assert levels == [2, 2, 3, 3, 3, 4, 4]
    assert climb.wizard.spells == first_spells + first_spells[:1] * 2


def test_the_next_duel_has_the_wizard_rested_with_all_that_it_has_won():
    climb = won(Climb.begin("oak"))
    spell, item, _ = climb.rewards
    for reward in (spell, item, Reward("minion", "ogre", OGRE)):
        climb = climb.but(rewards=(reward,)).after_taking(reward)
    state = Game.from_record(fighting(climb).record).state
    wizard, (ogre,) = state.units[1], state.minions(1)
    assert wizard.level == 2
    assert wizard.hp == wizard.max_hp == climb.wizard.hit_points(climb.ruleset)
    assert wizard.spells[-spell.castings :] == (spell.name,) * spell.castings
    assert wizard.carried(item.name)
    assert (ogre.kind, ogre.hp, ogre.max_hp) == ("ogre", 30, 30)


def test_the_rewards_are_those_that_were_shown_and_only_one_is_taken():
    offer = (start := Climb.begin("oak")).offers[0]
    climb = won(start)
    assert climb.stage == REWARDING
    assert [reward.name for reward in climb.rewards[:2]] == [offer.spell, offer.item]
    assert {climb.rewards[0].name, climb.rewards[2].name} == set(RIVALS[offer.rival].teaches)
    with pytest.raises(ValueError, match="not on offer"):
        climb.after_taking(climb.rewards[0]).after_taking(climb.rewards[1])


def test_a_rival_cannot_be_swapped_nor_a_duel_settled_twice():
    start = Climb.begin("oak")
    assert fighting(start).stage == DUELLING
    with pytest.raises(ValueError, match="not on offer"):
        fighting(start).after_choosing(start.offers[1])
    with pytest.raises(ValueError, match="no duel"):
        won(start).with_duel(Game.from_record(won(start).record))


def test_a_companion_that_dies_is_gone_and_the_mightiest_newcomer_is_on_offer():
    game = position(
        "1wog.2 .AAAAA .r.t..",
        w=friend("wolf", hp=1),
        o=friend("ogre", hp=2),
        g=foe("mage", spells=["magic-missile"]),
        r=marker("giant-rat"),
        t=marker("troll"),
    )
    play(game, "move 1,1 1,3", "end", "cast 4,1 magic-missile 2,1", "resign")
    climb = ended_by(game, WOLF, OGRE)
    assert climb.companions == (OGRE,)
    assert (climb.rewards[2].sort, climb.rewards[2].name) == ("minion", "troll")


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_recruit_comes_unhurt_with_the_spells_that_it_spent(is_resumed):
    game = position("1m...2", m=marker("elf"), two={"spell": "magic-missile", "hp": 50})
    play(game, "choose mage", "end", "cast 6,1 magic-missile 2,1", "end")
    mage = game.state.minions(1)[0]
    play(game, next(a for a in game.legal_actions() if a.tag == "cast"), "end")
    snapshot = take_snapshot(game)
    play(game, "resign")
    recruit = ended_by(resume(game.record(), snapshot) if is_resumed else game).rewards[2].companion
    assert (recruit.hp, recruit.spells, recruit.ancestry) == (mage.max_hp, mage.spells, "elf")
    assert recruit.hp > mage.hp


@pytest.mark.parametrize(
    ("actions", "fell_to"),
    [
        (["resign"], "resignation"),
        (["end", "cast 3,1 magic-missile 1,1"], "mage"),
        (["offer-draw", "choose accept"], "agreement"),
    ],
)
def test_anything_but_a_win_ends_the_climb_and_says_how(actions, fell_to):
    game = position("1.m2", one={"hp": 1}, m=foe("mage", spells=["magic-missile"]))
    play(game, *actions)
    climb = ended_by(game)
    assert (climb.stage, climb.cleared, climb.results[0].fell_to) == (OVER, 0, fell_to)
