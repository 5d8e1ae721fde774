"""The odds against icepool, which is given only the kinds' dice and the rulebook."""

import pytest
from icepool import Die, d, d20

from tests.support.positions import RULES
from tests.support.scenes import HERE, THERE, figure, planned, scene
from wizardduel.analysis.attacks import AttackView
from wizardduel.analysis.odds import predict
from wizardduel.base.odds import CERTAIN
from wizardduel.model.actions import Cast

PLAIN_KINDS = [
    kind.name
    for kind in RULES.kinds.values()
    if kind.attacks
    and not {"on-hit", "many-headed", "rages", "ambushes"} & {t.tag for t in kind.traits}
]


def rolled(dice):
    return (dice.count @ d(dice.sides) if dice.count else Die([0])) + dice.bonus


def hits(bonus, armour_class):
    return d20.map(lambda face: face == 20 or (face > 1 and face + bonus >= armour_class))


def fails_save(level):
    return d20 + level // 2 < 13


def blows_of(kind):
    return [rolled(blow.damage) for blow in RULES.kinds[kind].attacks for _ in range(blow.times)]


def until_dead(blows, hp):
    total = Die([0])
    for blow in blows:
        total = total.map({so_far: blow + so_far for so_far in total if so_far < hp})
    return total


def near(die, outcome=True):
    return pytest.approx(float(die.probability(outcome)))


def targets_odds(state, action):
    return predict(state, action).creatures[state.unit_at(THERE).id]


def assert_same(outcome, total, hp):
    assert outcome.damage == {n: near(total, n) for n in total.outcomes() if total.quantity(n)}
    assert outcome.dies == near(total >= hp)


@pytest.mark.parametrize("kind", PLAIN_KINDS)
@pytest.mark.parametrize(("target", "hp"), [("ogre", 14), ("werewolf", 5), ("blink-dog", 8)])
def test_plain_attacks(kind, target, hp):
    attack = planned(figure(kind), figure(target, hp))
    odds, view = targets_odds(*attack), AttackView(*attack)
    lands = hits(RULES.kinds[kind].to_hit, RULES.kinds[target].ac)
    lands = lands & fails_save(4) if target == "blink-dog" else lands
    blows = [blow // 2 if target == "werewolf" else blow for blow in blows_of(kind)]
    assert_same(odds, until_dead([lands.if_else(blow, 0) for blow in blows], hp), hp)
    assert (view.hit_chance / CERTAIN, view.blows) == (near(lands), len(blows))


def test_a_natural_twenty_doubles():
    state, plan = planned(figure("fighter", level=1, gear=("longsword",)), figure("ogre", 9))
    total = d20.map(lambda face: 2 * d(8) if face == 20 else d(8) if face >= 14 else 0)
    assert_same(targets_odds(state, plan), total, 9)


def test_a_blunt_end_spares_the_last_hit_point():
    state, plan = planned(figure("bandit", gear=("mace",)), figure("ogre", 4), "mace", blunt=True)
    assert_same(targets_odds(state, plan), hits(0, 14).if_else(d(6).clip(1, 3), 0), 4)


def test_poison_on_the_second_hit():
    lands, (bite, sting) = hits(6, 14), blows_of("wyvern")
    both = (bite + sting >= 15) | fails_save(4)
    dies = lands.if_else(lands.if_else(both, bite >= 15), False)
    assert targets_odds(*planned(figure("wyvern"), figure("ogre", 15))).dies == near(dies)


def test_a_hug_follows_the_second_hit():
    def swing(blow):
        def step(total, landed):
            def hug(now):
                after = now + 2 @ d(8) if landed == 1 and now < 20 else Die([now])
                return after.map(lambda amount: (amount, landed + 1))

            unchanged = Die([(total, landed)])
            hit = (blow + total).map(hug)
            return unchanged if total >= 20 else hits(4, 14).if_else(hit, unchanged)

        return step

    course = Die([(0, 0)])
    for blow in blows_of("owlbear"):
        course = course.map(swing(blow), star=True)
    assert_same(
        targets_odds(*planned(figure("owlbear"), figure("ogre", 20))), course.marginals[0], 20
    )


def test_a_wizard_is_only_hurt_by_what_would_kill():
    extra = fails_save(1).if_else(2 @ d(6), 0)
    total = hits(4, 10).if_else(d(6) + extra, 0)
    assert_same(
        targets_odds(*planned(figure("cockatrice"), figure("wizard", 9, level=1))), total, 9
    )


@pytest.mark.parametrize("level", range(3, 9))
def test_a_fireball_is_halved_by_a_save(level):
    state = scene(figure("mage", level=level, spells=("fireball",)), figure("treant", 22))
    odds, damage = targets_odds(state, Cast(HERE, "fireball", THERE)), (2 + level // 2) @ d(6)
    assert_same(odds, 2 * fails_save(8).if_else(damage, damage // 2), 22)
