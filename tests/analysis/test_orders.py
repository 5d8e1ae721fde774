"""The minions' orders: sensible, fitting together, and blind to the dice."""

import random

import pytest

from tests.support.positions import change_kind, cover, foe, friend, position
from wizardduel import Game
from wizardduel.analysis.attacks import AttackView
from wizardduel.analysis.orders import ATTACK, CLOSE_IN, GUARD, HOLD, MOVE, Wish, plan_orders
from wizardduel.analysis.walks import first_harm
from wizardduel.base.grid import square_at
from wizardduel.base.odds import CERTAIN
from wizardduel.model.hooks import Trait
from wizardduel.model.units import Condition

ORC = friend("orc")


class Unhurt(Trait):
    def shape_damage(self, amount, tags):
        return 0


def actions(game, wishes=None):
    return [str(action) for order in plan_orders(game.state, wishes) for action in order.actions]


def unit(game, x, y):
    return game.state.unit_at(square_at(x, y))


def test_one_attacks_and_the_rest_queue_behind_it():
    game = position("1ooo...g.......2", o=ORC, g=foe("ogre"))
    orders = plan_orders(game.state)
    assert [order.kind for order in orders] == [ATTACK, CLOSE_IN, CLOSE_IN]
    assert actions(game) == ["move 4,1 7,1", "attack 7,1 8,1", "move 3,1 6,1", "move 2,1 5,1"]


def test_the_odds_are_the_games_own():
    game = position("1og.....2", o=ORC, g=foe("ogre", hp=6))
    (order,) = plan_orders(game.state)
    assert order.kill / CERTAIN == pytest.approx(game.odds(order.attack)[0]["dies"], abs=1e-3)
    assert 0 < order.kill < order.hit


def test_a_minion_leaves_another_its_only_square():
    game = position("1............. o......g...... .....o.......2", o=ORC, g=foe("ogre"))
    assert [order.kind for order in plan_orders(game.state)] == [ATTACK, ATTACK]


def test_an_archer_shoots_from_afar():
    archer = friend("fighter", gear=["longsword", "bow"])
    assert actions(position("1a...g..2", a=archer, g=foe("ogre"))) == ["attack 2,1 9,1 with bow"]
    hidden = position("1aA...... ...g..... BBBBBBBB2", a=archer, g=foe("ogre"))
    (order,) = plan_orders(hidden.state)
    assert order.attack
    assert order.end not in (square_at(3, 2), square_at(4, 1))


def test_no_blow_is_spent_on_the_all_but_dead_while_another_enemy_is_near():
    pieces = {"t": friend("troll"), "r": foe("goblin", hp=1), "g": foe("goblin", hp=6)}
    game = position("1t.r........ .t.g........ ...........2", **pieces)
    assert len({order.target.id for order in plan_orders(game.state)}) == 2


def test_nobody_strikes_what_it_cannot_hurt():
    game = position("1..ow..........2 ................", o=ORC, w=foe("ogre"))
    change_kind(game, "ogre", traits=(Unhurt(),))
    (order,) = plan_orders(game.state)
    assert (order.kind, order.target.kind) == (CLOSE_IN, "wizard")


@pytest.mark.parametrize(("hp", "until", "wakes"), [(30, 99, False), (1, 99, True), (30, 2, True)])
def test_a_sleeper_is_left_unless_it_would_die_or_wake_anyway(hp, until, wakes):
    game = position("1og..........2 ..............", o=ORC, g=foe("ogre", hp=hp))
    unit(game, 3, 1).conditions = (Condition("asleep", until, 1),)
    assert (plan_orders(game.state)[0].kind == ATTACK) == wakes


def test_nobody_walks_through_fire_or_a_keepers_pool():
    game = position("1o...g.2", o=ORC, g=foe("ogre"))
    cover(game, "fire", "4,1")
    assert actions(game) == []
    assert actions(position("1o.~.g2 AAA~BBB", o=ORC, g=foe("ogre"))) == []


def test_a_minion_guards_a_wizard_whom_an_enemy_can_reach():
    game = position("o1A...... ..A...... B........ BCCCCCCC2", o=ORC)
    assert plan_orders(game.state)[0].kind == CLOSE_IN
    game = position("o1....g...2", o=ORC, g=foe("ogre"))
    unit(game, 7, 1).conditions = (Condition("invisible", 99, 2),)
    assert [order.kind for order in plan_orders(game.state)] == [GUARD]
    assert actions(game) == ["move 1,1 3,1"]


def test_wishes_are_met_and_the_others_make_room():
    game = position("1oo...g..2 ..........", o=ORC, g=foe("ogre"))
    back, front = unit(game, 2, 1).id, unit(game, 3, 1).id
    orders = plan_orders(game.state, {back: Wish(MOVE, square=square_at(6, 1))})
    assert [(order.minion.id, order.kind) for order in orders] == [(back, ATTACK), (front, ATTACK)]
    assert orders[0].end == square_at(6, 1) != orders[1].end
    assert actions(game, {back: Wish(HOLD), front: Wish(HOLD)}) == []


def test_a_minion_that_has_walked_only_attacks_from_where_it_is():
    game = position("1oo..g...2 ..........", o=ORC, g=foe("ogre"))
    game.play("move 3,1 5,1")
    game.play("move 2,1 2,2")
    assert actions(game) == ["attack 5,1 6,1"]


@pytest.mark.parametrize("seed", range(4))
def test_in_whole_games_the_orders_fit_together_and_ignore_the_dice(seed):
    rng, house = random.Random(seed), ["initiative"] * (seed == 3)
    game, planned = Game.new(f"b{seed}", f"d{seed}", size="small", house_rules=house), 0
    while game.state.winner is None and game.state.round < 16:
        state = game.state
        if not state.question and (orders := plan_orders(state)):
            assert orders == plan_orders(state.redacted("other dice"))
            assert len({order.end for order in orders}) == len(orders)
            twin = Game.midway(game.setup, state, [])
            for order in orders:
                planned += 1
                if order.move:
                    assert (
                        first_harm(twin.state, twin.state.units[order.minion.id], order.move)
                        is None
                    )
                    twin.play(order.move)
                    assert len(order.path) <= state.ruleset.figures.walk
                    assert twin.state.units[order.minion.id].at == order.path[-1]
                if order.attack and not order.follows:
                    assert AttackView(twin.state, order.attack).hit_chance == order.hit > 0
                assert order.attack is None or AttackView(twin.state, order.attack).hit_chance
        for _ in range(6):
            choices = [
                a for a in game.legal_actions() if a.tag not in ("resign", "offer-draw", "end")
            ]
            if choices:
                game.play(rng.choice(choices))
        if game.state.winner is None and not game.state.question:
            game.play("end")
    assert planned
