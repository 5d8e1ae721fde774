"""The odds, against icepool's exact sums and against many real attacks."""

from collections import Counter
from math import sqrt

import pytest
from icepool import d

from tests.support.positions import (
    at,
    foe,
    friend,
    listed,
    plan,
    play,
    position,
)
from wizardduel.analysis.attacks import hit_chance
from wizardduel.analysis.odds import predict
from wizardduel.base.odds import CERTAIN
from wizardduel.base.rng import Rng
from wizardduel.game.notation import parse_action
from wizardduel.rules import core

TRIALS = 2000
MELEE = "attack 2,1 3,1"
DUMMY = foe("orc", hp=99)


def odds(bonus, ac, damage, *, dodge=None, twenty_doubles=False):
    """Worked out from the rules, not from the engine: the damage dealt, with 0 for a miss."""

    def on_face(face):
        if face == 20:
            return damage * (2 if twenty_doubles else 1)
        return damage if face > 1 and face + bonus >= ac else 0

    dealt = d(20).map(on_face)
    return dealt if dodge is None else (d(20) + dodge >= 13).if_else(0, dealt)


def duel(attacker, target, *first, **keys):
    game = position("1at2", a=attacker, t=target, **keys)
    play(game, *first)
    return game


def softened():
    rogue = friend("rogue", level=3, gear=["dagger"])
    game = position("1at2 ..w.", a=rogue, t=DUMMY, w=friend("wolf"))
    play(game, "attack 3,2 3,1", dice=[19, 1])
    return game


CASES = {
    "monster": (duel(friend("orc"), DUMMY), MELEE, odds(2, 12, d(10) + 4)),
    "only a twenty": (
        duel(friend("kobold"), foe("fighter", level=20, gear=["heavy-armour"])),
        MELEE,
        odds(-1, 24, d(4)),
    ),
    "all but a one": (duel(friend("cyclops"), foe("ooze", hp=99)), MELEE, odds(9, 5, 3 @ d(10))),
    "dodge": (
        duel(friend("goblin"), foe("goblin", level=4, hp=99)),
        MELEE,
        odds(2, 16, d(6) + 1, dodge=2),
    ),
    "sleeper": (
        duel(friend("wolf"), foe("goblin", hp=99, conditions=["asleep"])),
        MELEE,
        odds(2 + 4, 16, d(6)),
    ),
    "darkness": (
        duel(friend("wolf"), DUMMY, "cast 1,1 darkness 3,1", one={"spell": "darkness"}),
        MELEE,
        odds(2 - 4, 12, d(6)),
    ),
    "magic sword": (
        duel(friend("fighter", level=4, strength=16, ancestry="human", gear=["rune-sword"]), DUMMY),
        MELEE,
        odds(3 + 2 + 2 + 1, 12, d(8) + d(6), twenty_doubles=True),
    ),
    "thrown": (
        duel(friend("rogue", dexterity=5, ancestry="halfling", gear=["spear"]), DUMMY),
        "attack 2,1 4,1 with spear",
        odds(-2 + 1, 10, d(6)),
    ),
    "blunt": (
        duel(friend("rogue", gear=["battle-axe"]), foe("orc", hp=6)),
        "attack 2,1 3,1 with battle-axe blunt",
        odds(0, 12, d(12).map(lambda face: min(face, 5))),
    ),
    "fighting dirty": (softened(), MELEE, odds(1 + 1 + 2, 12, d(4) + 2 @ d(6))),
}


def assert_exact(game, action, square, dealt):
    """`dealt` is the damage to the creature on the square."""
    unit = at(game, square)
    outcome = predict(game.state, parse_action(action)).creatures[unit["id"]]
    assert outcome.damage == pytest.approx(
        {n: float(dealt.probability(n)) for n in dealt.outcomes()}
    )
    dies, mean = float(dealt.probability(">=", unit["hp"])), float(dealt.mean())
    told = {"id": unit["id"], "dies": pytest.approx(dies), "mean_damage": pytest.approx(mean)}
    assert told in game.odds(action)


@pytest.mark.parametrize("case", CASES)
def test_the_odds_of_one_blow_are_the_exact_ones(case):
    game, attack, dealt = CASES[case]
    assert hit_chance(game.state, plan(game, attack)) == CERTAIN * (1 - dealt.probability(0))
    assert_exact(game, attack, attack.split()[2], dealt)


def test_a_fireball_on_a_crowd_gives_each_its_own_odds():
    crowd = {name: foe("orc", hp=hp) for hp, name in enumerate("abcde", 4)}
    game = position(
        "1m..abc...2 .....de....", m=friend("mage", level=3, spells=["fireball"]), **crowd
    )
    dice = game.state.ruleset.spells["fireball"].effects[0].effect._dice(3).count @ d(6)
    for square in ("5,1", "6,1", "7,1", "6,2", "7,2"):
        assert_exact(
            game, "cast 2,1 fireball 6,1", square, (d(20) + 1 >= 13).if_else(dice // 2, dice)
        )


@pytest.mark.parametrize("case", CASES)
def test_real_attacks_deal_each_amount_as_often_as_they_should(case):
    game, attack, dealt = CASES[case]
    state, action, seen = game.state.fork(), parse_action(attack), Counter()
    state.rng = Rng.from_seed(case, "odds")
    for _ in range(TRIALS):
        after, events = core.apply(state, action)
        state.rng = after.rng
        seen[sum(event.amount for event in events if event.tag == "damaged")] += 1
    assert set(seen) <= set(dealt.outcomes())
    for amount in dealt.outcomes():
        chance = dealt.probability(amount)
        spread = sqrt(TRIALS * chance * (1 - chance))
        assert abs(seen[amount] - TRIALS * chance) <= 4 * spread + 1


def test_a_feat_is_certain_and_doubled():
    game = duel(friend("fighter", level=2, gear=["longsword"]), DUMMY)
    [feat] = listed(game, "use 2,1")
    assert_exact(game, feat, "3,1", 2 * d(8))
