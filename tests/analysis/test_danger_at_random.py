"""Danger, against random turns in cramped positions that are full of tricks."""

import random

import pytest

from benchmarks.danger_audit import culprit_and_victim, is_named
from tests.support.positions import RULES, foe, friend, lying, position
from wizardduel.ai.players import random_action
from wizardduel.analysis.danger import Danger
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Drop, End, Teleport
from wizardduel.model.units import Condition
from wizardduel.rules import core

MAZE = """
    ............... .AA.BBB.CC.DDD. .AA.BBB.CC.DDD. .AA........DDD. ....EEE.FF..... .GG.EEE.FF.HHH.
    ...............
"""
MONSTERS = [name for name, kind in RULES.kinds.items() if not kind.vocation]
TRICKSTERS = [name for name in MONSTERS if RULES.kinds[name].powers or RULES.kinds[name].groups]
GEAR = [name for name, item in RULES.items.items() if item.power or item.traits or item.weapon]
AFFLICTIONS = ("asleep", "tied-up", "invisible", "webbed")
TURNS = 20


def random_position(chance):
    cells = list(" ".join(MAZE.split()))
    spots = chance.sample([n for n, cell in enumerate(cells) if cell == "."], 10)
    for spot, symbol in zip(spots, "12abcdefgh", strict=True):
        cells[spot] = symbol

    def mage():
        spells = chance.sample(list(RULES.spells), 2)
        return foe("mage", level=4, spells=spells, gear=chance.sample(GEAR, 1))

    game = position(
        "".join(cells),
        a=mage() if chance.random() < 0.6 else foe("fighter", gear=chance.sample(GEAR, 2)),
        b=foe(chance.choice(TRICKSTERS)),
        c=foe(chance.choice(MONSTERS)),
        d=friend(chance.choice(MONSTERS), hp=3),
        e=friend(chance.choice(MONSTERS), hp=3, conditions=["invisible"]),
        f=friend(chance.choice(MONSTERS)),
        g=friend("kobold"),
        h=lying(chance.choice(GEAR)),
        two={"spell": chance.choice(list(RULES.spells)), "gear": chance.sample(GEAR, 2)},
        house_rules=["initiative"] * (chance.random() < 0.25),
    )
    for minion in game.state.minions(1) + game.state.minions(2):
        if chance.random() < 0.25:
            minion.conditions = (Condition(chance.choice(AFFLICTIONS)),)
    return game


def attacks_in_a_random_turn(state, rng):
    state = state.redacted(str(rng.next32()))
    events = core.apply_in_place(state, End())
    while state.winner is None and (state.turn == 2 or state.question):
        actions = [a for a in core.legal_actions(state) if not isinstance(a, Drop | Teleport)]
        action = random_action(actions, rng)
        if isinstance(action, End):
            action = random_action(actions, rng)
        events += core.apply_in_place(state, action)
    return set(filter(None, map(culprit_and_victim, events)))


@pytest.mark.parametrize("seed", range(12))
def test_whoever_attacks_in_a_random_turn_was_named(seed):
    game, rng = random_position(random.Random(seed)), Rng.from_seed(str(seed), "turns")
    while game.state.turn == 2:
        game.play("end")
    state = game.state
    attacks = set().union(*[attacks_in_a_random_turn(state, rng) for _ in range(TURNS)])
    for piece in state.side_units(1):
        danger = Danger(state, piece)
        for enemy in state.side_units(2):
            assert (enemy.id, piece.id) not in attacks or is_named(danger, enemy.id)
