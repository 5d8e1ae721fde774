"""The whole-number odds that the computer players use, against icepool's exact fractions."""

import pytest
from icepool import Die, d

from tests.oracles.test_odds import CASES, MELEE, duel
from tests.support.positions import foe, friend, plan
from wizardduel.analysis.estimates import attack_prospects
from wizardduel.base import odds
from wizardduel.base.dice import dice
from wizardduel.base.odds import CERTAIN, MOST
from wizardduel.model.ruleset import Blow
from wizardduel.rules import forecast

ROUNDING = 50  # millionths


def assert_same(spread, die):
    exact = die.map(lambda amount: max(0, min(amount, MOST)))
    amounts = range(MOST + 1)
    padded = [*spread, *[0] * (len(amounts) - len(spread))]
    expected = [float(exact.probability(amount) * CERTAIN) for amount in amounts]
    assert padded == pytest.approx(expected, abs=ROUNDING)


ROLLS = {
    "7": Die([7]),
    "d3": d(3),
    "3d6+2": 3 @ d(6) + 2,
    "d4-2": d(4) - 2,
    "2d8 d6 1": 2 @ d(8) + d(6) + 1,
    "20d12": 20 @ d(12),
    "d200": d(200),
    "d200-100": d(200) - 100,
    "20d12-60": 20 @ d(12) - 60,
}


@pytest.mark.parametrize("text", ROLLS)
def test_a_roll(text):
    parts = [dice(part) for part in text.split()]
    assert_same(odds.rolled(*parts), ROLLS[text])
    assert_same(odds.rolled(*parts, least=1), ROLLS[text].map(lambda total: max(1, total)))
    mean = ROLLS[text].map(lambda total: max(0, min(total, 10))).mean()
    assert odds.hundredths(odds.rolled(*parts), 10) == pytest.approx(100 * mean, abs=0.6)


def test_half_damage_on_a_save():
    whole = odds.rolled(dice("3d6"))
    spread = odds.either(CERTAIN * 3 // 5, whole, odds.changed(whole, lambda amount: amount // 2))
    assert_same(spread, (d(20) >= 13).if_else(3 @ d(6) // 2, 3 @ d(6)))


def test_defences_that_halve_and_double_round_each_amount_down():
    state = duel(friend("orc"), foe("wood-golem", conditions=["stone-skinned"])).state
    golem = next(unit for unit in state.units.values() if unit.kind == "wood-golem")
    spread = forecast.past_defences(
        state, golem, odds.rolled(dice("d6")), ("blow", "magic", "fire")
    )
    assert_same(
        spread, d(6).map(lambda face: forecast.after_defences(state, golem, face, ("fire",)))
    )


@pytest.mark.parametrize("case", CASES)
def test_the_forecast_of_one_blow_is_exact(case):
    game, attack, dealt = CASES[case]
    planned = plan(game, attack)
    assert_same(attack_prospects(game.state, planned)[0].damage, dealt)


@pytest.mark.parametrize("needs", [-5, 11, 30])
@pytest.mark.parametrize(
    "twists",
    ["", "critical", "feat", "dodge", "feat dodge", "half critical", "blunt", "huge critical",
     "critical dodge half blunt"],
)  # fmt: skip
def test_an_attack_of_several_blows(twists, needs):
    target = foe("orc", hp=9, conditions=["stone-skinned"] * ("half" in twists))
    game = duel(friend("orc"), target)
    planned, bites = plan(game, MELEE), 12 if "huge" in twists else 2
    planned.blows = [Blow("claw", dice("d4-3"), 2), Blow("bite", dice(f"{bites}d8"), 2)]
    planned.extra_damage, planned.armour_class = [dice("d2")], needs + planned.bonus
    planned.twenty_doubles, planned.is_feat = "critical" in twists, "feat" in twists
    planned.can_be_dodged, planned.blunt = "dodge" in twists, "blunt" in twists

    def blow(damage):
        def on_face(face):
            if not ("feat" in twists or face == 20 or face >= max(2, needs)):
                return 0
            factor = 2 if "feat" in twists or (face == 20 and "critical" in twists) else 1
            return damage.map(lambda total: max(1, total) * factor // (1 + ("half" in twists)))

        dealt, dodge = d(20).map(on_face), planned.target.level // 2
        return (d(20) + dodge >= 13).if_else(0, dealt) if "dodge" in twists else dealt

    total = 2 @ blow(d(4) - 3 + d(2)) + 2 @ blow(bites @ d(8) + d(2))
    if "blunt" in twists:
        total = total.map(lambda amount: min(amount, 8))
    assert_same(attack_prospects(game.state, planned)[0].damage, total)
