"""`game.odds`: every kind of action, what it must not look at, and its limit."""

import pytest

from tests.support.positions import (
    at,
    change_kind,
    cover,
    foe,
    friend,
    marker,
    play,
    position,
    wizard,
)
from wizardduel import Game, IllegalAction
from wizardduel.abilities.aims import SquareInSight
from wizardduel.abilities.area_effects import Area
from wizardduel.abilities.effects import Both, OnUser
from wizardduel.abilities.shapes import Ball
from wizardduel.abilities.wounds import Harm
from wizardduel.ai.players import random_action
from wizardduel.base.dice import dice
from wizardduel.base.rng import Rng
from wizardduel.game.notation import parse_action
from wizardduel.model.ruleset import Power


def told(unit, dies, mean_damage):
    return {
        "id": unit["id"],
        "dies": pytest.approx(dies),
        "mean_damage": pytest.approx(mean_damage),
    }


def test_an_owlbear_kills_a_wizard_four_times_in_five():
    game = position("1o2", o=friend("owlbear"))
    [odds] = game.odds("attack 2,1 3,1")
    assert (odds["id"], round(odds["dies"], 2)) == (2, 0.80)
    assert game.odds(parse_action("attack 2,1 3,1")) == [odds]


def test_a_walk_meets_what_is_on_the_floor():
    game = position("1o....2", o=friend("orc", hp=3))
    cover(game, "fire", "3,1")
    cover(game, "caltrops", "4,1")
    # Half of the fire's rolls kill outright, and after a 2 the caltrops do.
    assert game.odds("move 2,1 5,1") == [told(at(game, "2,1"), 5 / 6, 3.5 + 2 / 6)]


def test_a_teleport_may_land_on_caltrops():
    game = position("1.A.2")
    cover(game, "caltrops", "4,1")
    assert game.odds("teleport") == [told(wizard(game), 0, 0.5)]


def test_ending_a_turn_in_a_fire_hurts():
    game = position("1o.2", o=friend("orc", hp=4))
    cover(game, "fire", "2,1")
    assert game.odds("end") == [told(at(game, "2,1"), 0.5, 3.5)]


def test_an_attacker_may_be_hurt_too():
    game = position("1op2", o=friend("wolf", hp=1), p=foe("grey-ooze", hp=20))
    hurt = {odds["id"]: odds["dies"] for odds in game.odds("attack 2,1 3,1")}
    assert hurt[at(game, "2,1")["id"]] > 0.5
    assert hurt[at(game, "3,1")["id"]] == 0


def test_victims_whose_fates_touch_the_user_are_worked_out_together():
    game = position("1w...ab...2", w=friend("wolf", hp=4), a=foe("orc"), b=foe("orc"))
    recoil = Area(Ball(1), Both(Harm(dice("1")), OnUser(Harm(dice("1d2")))))
    change_kind(game, "wolf", powers=(Power("howl", "", SquareInSight(9), (recoil,)),))
    assert told(at(game, "2,1"), 0.25, 3) in game.odds("use 2,1 howl 6,1")


@pytest.mark.parametrize("holds", ["trap", "owlbear", "elf"])
def test_it_looks_into_no_marker(holds):
    game = position("1...... AAA.BBB AAAmBBB CCCCCCC ......2", m=marker(holds))
    assert game.odds("move 1,1 4,1") == []


def test_an_answer_to_a_question_has_odds():
    game = position("1.2")
    play(game, "offer-draw")
    assert game.odds("choose accept") == []


@pytest.mark.parametrize("action", ["attack 1,1 3,1", "nonsense", None])
def test_what_cannot_be_played_is_refused(action):
    with pytest.raises(IllegalAction):
        position("1.2").odds(action)


@pytest.mark.parametrize("house_rules", [(), ("initiative",)])
def test_whatever_happens_in_a_game_was_foreseen_and_asking_changes_nothing(house_rules):
    rng, hurts = Rng.from_seed("odds", "player"), 0
    for seed in map(str, range(3)):
        game = Game.new(seed, seed, size="small", house_rules=house_rules)
        while (actions := game.legal_actions()) and len(game.history) < 300:
            action, before, known = random_action(actions, rng), game.checksum(), game.state.units
            odds = {one["id"]: one for one in game.odds(action)}
            assert game.checksum() == before
            for event in game.play(action):
                if event.tag == "revealed":
                    break
                if event.tag == "damaged" and event.amount and event.who.id in known:
                    hurts += 1
                    assert odds[event.who.id]["dies" if event.hp == 0 else "mean_damage"] > 0
    assert hurts > 5


def test_too_many_outcomes_are_refused_with_the_cause():
    table = "drawer,name,hd,ac,to hit,damage,powers\nd,x,100,15,5,20x100d100,hugs;poison"
    game = position("1xo2", x=friend("x"), o=foe("orc", hp=100_000), collection=table)
    with pytest.raises(ValueError, match="too many things could happen"):
        game.odds("attack 2,1 3,1")
