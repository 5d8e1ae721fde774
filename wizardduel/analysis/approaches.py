"""Closing with the enemy: a move and an attack planned together, and advancing every minion."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from wizardduel.analysis.attacks import hit_chance
from wizardduel.analysis.listings import actions_of, per_position, try_out
from wizardduel.analysis.walks import step_toward, uneventful_moves, walk_left
from wizardduel.base.grid import Mask, Square, around, distance, mask_of
from wizardduel.base.odds import hundredths
from wizardduel.base.value import Value
from wizardduel.model.actions import Attack, IllegalAction, Move
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit, other_side
from wizardduel.rules.attack_plans import plan_action
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.readiness import why_no_action


class Approach(Value):
    """A move and then an attack, with its `chance` to hit and its mean `damage` in hundredths."""

    move: Move
    attack: Attack
    chance: int
    damage: int


def attacks_at_hand(state: State, unit: Unit) -> list[Attack]:
    """The ways to strike or shoot an enemy without moving. Throwing does not count."""
    items = state.ruleset.items
    return [
        action
        for action in actions_of(state, unit)
        if isinstance(action, Attack) and not action.blunt
        if action.weapon is None or ((weapon := items[action.weapon].weapon) and weapon.shoots)
    ]


@per_position
def targets_at_hand(state: State, unit: Unit) -> Mask:
    return mask_of(attack.to for attack in attacks_at_hand(state, unit))


def _stands_against(state: State, unit: Unit, target: Unit) -> Mask:
    hazard = state.terrain.hazard_at(target.at) if target.side == NOBODY else None
    stands = hazard.surroundings if hazard else around(target.at)
    if any(weapon.shoots for _, weapon in profile_of(state, unit).weapons):
        stands |= state.terrain.view_from(target.at)
    return stands


@per_position
def approaches(state: State, unit: Unit, target: Unit) -> list[Approach]:
    """Each square from which the usual attack could follow a walk: the best, then the nearest."""
    if target.side == unit.side or state.question or why_no_action(state, unit):
        return []
    stands = _stands_against(state, unit, target)
    moves = uneventful_moves(state, unit, stands, walk_left(state, unit))
    if not moves:
        return []
    # The page starts sooner without them.
    from wizardduel.analysis.estimates import attack_prospects, damage_to

    staged, found = state.fork(), []
    for move in moves:
        walker, attack = staged.units[unit.id], Attack(move.to, target.at)
        walker.at = move.to
        with suppress(IllegalAction):
            plan = plan_action(staged, walker, attack)
            damage = hundredths(damage_to(plan.target, attack_prospects(staged, plan)))
            found.append(Approach(move, attack, hit_chance(staged, plan), damage))
    return sorted(found, key=lambda approach: -approach.damage)


def distant_targets(state: State, unit: Unit) -> dict[Square, Approach]:
    """The best approach to each enemy that takes one."""
    at_hand = targets_at_hand(state, unit)
    return {
        enemy.at: ways[0]
        for enemy in state.enemies(unit)
        if not at_hand >> enemy.at & 1 and (ways := approaches(state, unit, enemy))
    }


def rival_squares(state: State, unit: Unit) -> Mask:
    return mask_of(rival.at for rival in state.side_units(other_side(unit.side)))


def unused_minions(state: State) -> list[Unit]:
    """The minions that have done nothing yet this turn, or have only walked up to an enemy."""
    return [
        minion
        for minion in state.minions(state.turn)
        if not why_no_action(state, minion)
        if not minion.steps or targets_at_hand(state, minion) & rival_squares(state, minion)
    ]


def idle_minions(state: State) -> list[Unit]:
    """The minions that have not been used this turn, and have nobody to fight where they are."""
    return [
        minion
        for minion in state.minions(state.turn)
        if not minion.has_begun and walk_left(state, minion)
        if not targets_at_hand(state, minion) & rival_squares(state, minion)
    ]


def advance(state: State) -> Iterator[Move]:
    """A walk toward the enemy for each idle minion. Those in front go first, to clear the way."""
    rival = state.units[other_side(state.turn)]
    for minion in sorted(idle_minions(state), key=lambda unit: distance(unit.at, rival.at)):
        unit = state.units[minion.id]
        ways = [w for foe in state.side_units(rival.side) for w in approaches(state, unit, foe)[:1]]
        best = max(ways, key=lambda way: (way.attack.to == rival.at, way.damage), default=None)
        goal, steps = rival_squares(state, unit), walk_left(state, unit)
        move = best.move if best else step_toward(state, unit, goal, steps)
        if move:
            yield move
            state = try_out(state, move).after
