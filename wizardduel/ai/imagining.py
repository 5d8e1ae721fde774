"""Playing plans out in the head. Nothing is rolled: each prospect takes its likeliest course."""

from __future__ import annotations

from wizardduel.ai.deeds import Deed
from wizardduel.ai.plans import Plan
from wizardduel.base import odds
from wizardduel.base.grid import DIRECTIONS, Square
from wizardduel.base.odds import CERTAIN
from wizardduel.model import prospects as p
from wizardduel.model.actions import Cast, Shift, Teleport
from wizardduel.model.state import State
from wizardduel.model.units import Condition, Unit, other_side
from wizardduel.rules.conditions import wear_off
from wizardduel.rules.markers import remove_marker
from wizardduel.rules.readiness import refresh
from wizardduel.rules.vision import view_from


def carry_out(state: State, unit: Unit, plan: Plan) -> None:
    """A teleport leaves the wizard where it set off, until `land` says where it comes down."""
    unit.finished = True
    land(state, unit, plan.to)
    if plan.deed:
        _do(state, unit, plan.deed)


def land(state: State, unit: Unit, square: Square) -> None:
    unit.at = square
    if unit.is_wizard:
        view = view_from(state, square)
        state.markers = tuple([marker for marker in state.markers if not view >> marker.at & 1])


def next_turn(state: State) -> None:
    state.clock += 1
    state.turn = other_side(state.turn)
    for unit in state.units.values():
        if unit.conditions:
            wear_off(state, unit)
        if unit.side == state.turn:
            refresh(unit)


def _do(state: State, unit: Unit, deed: Deed) -> None:
    action = deed.action
    if isinstance(action, Teleport):
        unit.teleported_on = state.clock
    elif isinstance(action, Shift) and (block := state.terrain.block(action.letter)):
        offset = DIRECTIONS[action.direction] * state.terrain.path_width
        state.terrain, unit.shifted_on = state.terrain.with_block_moved(block, offset), state.clock
        land(state, unit, unit.at)
    elif isinstance(action, Cast):
        place = unit.spells.index(action.name)
        unit.spells = unit.spells[:place] + unit.spells[place + 1 :]
    for prospect in deed.prospects:
        if isinstance(prospect, p.Discovery):
            remove_marker(state, prospect.marker)
        elif isinstance(prospect, p.Fate) and (target := state.units.get(prospect.unit.id)):
            _befall(state, target, prospect)


def _befall(state: State, unit: Unit, fate: p.Fate) -> None:
    is_likely = 2 * fate.chance >= CERTAIN
    is_gone = is_likely and isinstance(fate, p.Downfall | p.Defection)
    if isinstance(fate, p.Wound):
        damage = odds.either(fate.chance, fate.damage)
        is_gone = 2 * odds.at_least(damage, unit.hp) >= CERTAIN
        unit.hp = max(1, unit.hp - (odds.hundredths(damage, unit.hp) + 50) // 100)
    elif is_likely and isinstance(fate, p.Affliction):
        until = state.expiry(state.turn, 1 if fate.rounds is None else fate.rounds)
        unit.conditions += (Condition(fate.condition, until),)
    elif is_likely and isinstance(fate, p.Relief):
        unit.conditions = tuple(held for held in unit.conditions if held.name != fate.condition)
    elif is_likely and isinstance(fate, p.Relocation):
        land(state, unit, fate.to)
    if is_gone and not unit.is_wizard:
        del state.units[unit.id]
