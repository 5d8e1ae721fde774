"""The ways in which one creature could hurt the enemy wizard this turn, by quick estimates."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from wizardduel.analysis.estimates import attack_prospects, damage_to, power_prospects
from wizardduel.base import grid, odds
from wizardduel.base.grid import Mask, Square
from wizardduel.base.odds import NOTHING, Chance, Spread
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Attack, Cast, Use
from wizardduel.model.prospects import Prospect
from wizardduel.model.state import State
from wizardduel.model.units import Unit, other_side
from wizardduel.rules import core, paths
from wizardduel.rules.attack_plans import plan_action
from wizardduel.rules.powers import powers_of
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.readiness import steps_left, why_no_action

_STANDS_AT_RANGE = 3


class Hit(Value):
    """An action by the creature `unit` from the square `stand`, and the damage that it may do."""

    unit: int
    stand: Square
    action: Action
    damage: Spread


def target_of(state: State) -> Unit:
    return state.units[other_side(state.turn)]


def fighters(state: State) -> list[Unit]:
    """The creatures that still have their action."""
    return [unit for unit in state.side_units(state.turn) if not why_no_action(state, unit)]


def kill_chance(state: State, blows: Iterable[Hit]) -> Chance:
    hp = target_of(state).hp
    total = reduce(lambda so_far, blow: odds.added(so_far, blow.damage, hp), blows, NOTHING)
    return odds.at_least(total, hp)


def walkable(state: State, unit: Unit) -> Mask:
    """Where it could go and still act, squares that friends hold included."""
    steps = min(steps_left(state, unit), state.ruleset.figures.walk - unit.steps)
    return paths.within(state, unit, steps) & state.terrain.safe_floor | 1 << unit.at


def stands(state: State, unit: Unit) -> Mask:
    """Those walkable squares from which it might reach the target."""
    target, profile = target_of(state), profile_of(state, unit)
    seen = state.terrain.view_from(target.at)
    is_ranged = profile.is_ranged or profile.own_powers or unit.spells
    return walkable(state, unit) & (seen if is_ranged else seen & grid.around(target.at))


def blows_of(state: State, unit: Unit) -> list[Hit]:
    """Its best blow from each of a few stands, the hardest and then the nearest first."""
    target, squares = target_of(state), grid.squares_in(stands(state, unit))
    squares.sort(key=lambda square: (square != unit.at, grid.distance(square, target.at)))
    close = [square for square in squares if grid.distance(square, target.at) == 1]
    afar = [square for square in squares if square not in close]
    steps = {s: _steps_to(state, unit, s) for s in (*close, *afar[:_STANDS_AT_RANGE], *afar[-1:])}
    found = (
        best_blow(state, unit, square, steps[square])
        for square in sorted(steps, key=steps.__getitem__)
    )
    return sorted(filter(None, found), key=lambda blow: -odds.hundredths(blow.damage, target.hp))


def _steps_to(state: State, unit: Unit, square: Square) -> int:
    return len(paths.best_path(state, unit, unit.at, square, state.ruleset.figures.walk) or ())


def best_blow(state: State, unit: Unit, stand: Square, steps: int) -> Hit | None:
    """Were it to get there in so many steps, and have the square to itself."""
    moved, there = unit.but(at=stand, steps=unit.steps + steps, halted_by="its stand"), state.copy()
    there.units = {n: other for n, other in state.units.items() if other.at != stand}
    there.units[unit.id] = moved
    target = target_of(state)
    blows = [
        Hit(unit.id, stand, action, damage_to(target, _prospects(there, moved, action)))
        for action in core.unit_actions(there, moved)
        if isinstance(action, Attack | Cast | Use) and action.to == target.at
    ]
    harmful = [blow for blow in blows if odds.at_least(blow.damage, 1)]
    return max(harmful, key=lambda blow: odds.hundredths(blow.damage, target.hp), default=None)


def _prospects(state: State, unit: Unit, action: Attack | Cast | Use) -> list[Prospect]:
    if isinstance(action, Attack):
        return [] if action.blunt else attack_prospects(state, plan_action(state, unit, action))
    is_spell = isinstance(action, Cast)
    powers = state.ruleset.spells.values() if is_spell else powers_of(state, unit)
    power = next(power for power in powers if power.name == action.name)
    return power_prospects(state, unit, power, action.to, is_spell=is_spell)


def utmost(state: State) -> Chance:
    """The chance to win if every creature could charge straight to the target's side."""
    at = target_of(state).at
    beside = state.terrain.view_from(at) & grid.around(at) & ~(1 << at)
    if not beside:
        return 0
    stand, steps = grid.first_square(beside), state.ruleset.figures.walk
    blows = (best_blow(state, unit, stand, steps - unit.steps) for unit in fighters(state))
    return kill_chance(state, filter(None, blows))
