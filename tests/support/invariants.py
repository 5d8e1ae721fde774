"""What must be true after every action of every game."""

import json
from itertools import pairwise

import pytest

from wizardduel import IllegalAction
from wizardduel.base.grid import DIRECTIONS, holds, squares_in
from wizardduel.base.value import Mutable
from wizardduel.game.notation import parse_action
from wizardduel.model import actions
from wizardduel.model.units import NOBODY, SIDES
from wizardduel.rules import core
from wizardduel.rules.figures import minion_limit, pack_size
from wizardduel.rules.order import living_order
from wizardduel.rules.vision import sees


def snapshot(value):
    """A deep copy of whatever can change, in a form that compares by content."""
    if isinstance(value, Mutable):
        return [snapshot(field) for field in value.field_values()]
    if isinstance(value, dict):
        return [snapshot(entry) for entry in value.values()]
    if isinstance(value, list):
        return [snapshot(entry) for entry in value]
    if hasattr(value, "newcomer"):
        return [value, snapshot(value.newcomer)]
    return value


def check_position(state):
    _check_squares(state)
    _check_creatures(state)
    if state.winner is not None:
        assert not state.steps
        return
    assert all(side in state.units for side in SIDES)
    if state.order:
        _check_order(state)
    if state.question is None:
        assert not state.steps
        for side in SIDES:
            assert not any(sees(state, state.units[side].at, m.at) for m in state.markers)


def _check_order(state):
    places = living_order(state)
    assert sorted(unit.id for _, unit in places) == sorted(
        unit.id for unit in state.units.values() if unit.side != NOBODY
    )
    for (earlier, _), (later, _) in pairwise(places):
        assert earlier.tick < later.tick
        assert earlier.score >= later.score
    assert all(unit.side == state.turn for unit in state.units.values() if unit.ready)


def _check_squares(state):
    terrain = state.terrain
    standing = [unit.at for unit in state.units.values()] + [m.at for m in state.markers]
    assert len(set(standing)) == len(standing)
    lying = [thing.at for thing in (*state.items, *state.bones)]
    assert all(holds(terrain.floor, square) for square in standing + lying)
    covered = 0
    for part in (*terrain.blocks, *terrain.hazards):
        assert not part.squares & (covered | ~terrain.table)
        covered |= part.squares
    assert not state.marked & terrain.hazardous
    if coming := state.coming_marker:
        assert holds(terrain.safe_floor, coming.at)
        assert not state.ruleset.classic


def _check_creatures(state):
    lairs = [hazard.lair for hazard in state.terrain.hazards]
    for number, unit in state.units.items():
        assert unit.id == number
        assert 1 <= unit.hp <= unit.max_hp
        assert unit.steps <= (12 if unit.is_wizard and not unit.acted else 6)
        assert len(unit.pack) <= pack_size(state, unit, unit.pack)
        assert unit.side != NOBODY or unit.at in lairs
        assert not (unit.is_wizard and unit.has("asleep"))
    for side in SIDES:
        if side in state.units:
            assert len(state.minions(side)) <= minion_limit(state, side)


def check_actions(state, listed, rng, samples=2):
    """A sample of the listed actions works, a sample of others does not, and `state` stays."""
    assert bool(listed) == (state.winner is None)
    known = set(listed)
    assert len(known) == len(listed)
    before = snapshot(state)
    for _ in range(samples if listed else 0):
        action = rng.pick(listed)
        assert parse_action(str(action)) == action
        after, events = core.apply(state, action)
        check_position(after)
        assert all("type" in json.loads(json.dumps(event.to_json())) for event in events)
    for _ in range(2 * samples):
        guess = _guess(state, rng)
        if guess not in known and not _is_another_spelling(state, guess, listed):
            with pytest.raises(IllegalAction, match=r"\w \w.*\.\"?$"):
                core.apply(state, guess)
    assert snapshot(state) == before


def _guess(state, rng):
    """An action that is plausible enough to get past the first check."""
    ruleset, everyone = state.ruleset, list(state.units.values())
    unit = rng.pick(state.side_units(state.turn) or everyone)
    near = [unit.at + step for step in DIRECTIONS.values()]
    near = [square for square in near if holds(state.terrain.table, square)]
    anywhere = squares_in(state.terrain.table) if rng.below(4) == 0 else near
    to = rng.pick(rng.pick([near, anywhere, [other.at for other in everyone]]))
    item = rng.pick([thing.kind for thing in unit.pack] or ["dagger"])
    power = rng.pick([item, *(power.name for power in ruleset.kinds[unit.kind].powers), "wake"])
    letters = [block.letter for block in state.terrain.blocks] or ["A"]
    return rng.pick(
        [
            actions.Move(unit.at, to),
            actions.Attack(unit.at, to, item, blunt=bool(rng.below(2))),
            actions.Attack(unit.at, to),
            actions.Cast(unit.at, rng.pick(list(ruleset.spells)), to),
            actions.Use(unit.at, power, to),
            actions.Take(unit.at, to),
            actions.Give(unit.at, item, to),
            actions.Drop(unit.at, item),
            actions.Shift(rng.pick(letters), rng.pick(list(DIRECTIONS))),
            actions.Teleport(),
            actions.Choose(rng.pick(["fighter", "release", "accept", "sleep"])),
            actions.End(),
        ]
    )


def _is_another_spelling(state, guess, listed):
    """An action may name or leave out what is implied, but must then do what a listed one does."""
    if not isinstance(guess, actions.Attack | actions.Cast | actions.Use | actions.Take):
        return False
    try:
        _, events = core.apply(state, guess)
    except IllegalAction:
        return False
    alike = [a for a in listed if type(a) is type(guess) and a.origin == guess.origin]
    return any(core.apply(state, action)[1] == events for action in alike)
