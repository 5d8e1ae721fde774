"""Where the enemy could hit a piece next turn, with a walk and then a weapon or a power.

It errs toward danger, but takes the maze and the piece's friends as they stand.
"""

from __future__ import annotations

from web.features.duel.outcomes.parts import find_effect
from wizardduel.abilities.aims import BlockNear, EnemyInReach, Heading, SquareInSight
from wizardduel.abilities.changes import Hasten
from wizardduel.abilities.maze_effects import Crumble
from wizardduel.analysis.listings import per_position
from wizardduel.analysis.walks import walk_left
from wizardduel.base.grid import MAX_SIDE, Mask, holds, mask_of, squares_in, surroundings
from wizardduel.model.prospects import Covering, Fate
from wizardduel.model.ruleset import Power
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit, other_side
from wizardduel.rules.conditions import wear_off
from wizardduel.rules.dangers import beside, usable_powers
from wizardduel.rules.forecast import power_prospects
from wizardduel.rules.hazards import keeper_over
from wizardduel.rules.order import living_order, next_clock_of
from wizardduel.rules.paths import within
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.readiness import refresh, why_idle
from wizardduel.rules.stealth import is_hidden
from wizardduel.rules.vision import view_from


@per_position
def threats_to(state: State, piece: Unit) -> list[tuple[Unit, Mask]]:
    """Each enemy, and the squares on which it could hit the piece, were the piece to go there."""
    later = _enemys_turn(state, other_side(piece.side))
    target = later.units.pop(piece.id)
    hasteners = [foe for foe in later.enemies(target) if _can_hasten(later, foe)]
    zones_by_foe = []
    for foe in later.enemies(target):
        if foe.side == NOBODY:
            hazard = later.terrain.hazard_at(foe.at)
            zone = hazard.squares if hazard and keeper_over(later, target, foe.at) else 0
        elif why_idle(later, foe):
            zone = 0
        else:
            zone = _strike_zone(later, foe, _stands(later, foe, hasteners), target)
        zones_by_foe.append((state.units[foe.id], zone & later.terrain.floor))
    return zones_by_foe


def danger_to(state: State, piece: Unit) -> tuple[Mask, Mask]:
    """The squares that some enemy threatens, and those that more than one does."""
    once = twice = 0
    for _, zone in threats_to(state, piece):
        twice |= once & zone
        once |= zone
    return once, twice


def _enemys_turn(state: State, side: int) -> State:
    later = state.redacted("threats")
    later.steps = []
    if later.turn != side:
        later.turn, later.clock = side, later.clock + 1
    # Under initiative each foe has a moment of its own. The rest is as the last of them finds it.
    goes = {u.id: next_clock_of(state, go) for go, u in living_order(state) if u.side == side}
    last = max(goes.values(), default=later.clock)
    later.darkness = tuple(patch for patch in later.darkness if patch.until > last)
    for unit in later.units.values():
        later.clock = goes.get(unit.id, last)
        wear_off(later, unit)
        refresh(unit)
    later.clock = last
    return later


def _stands(state: State, foe: Unit, hasteners: list[Unit]) -> Mask:
    """Where it could strike from. A friend may make way for it, or hasten it to walk again."""
    walk = steps = walk_left(state, foe)
    for friend in hasteners:
        if foe.is_wizard or friend is foe:
            continue
        in_sight = _overlooked(state, within(state, friend, walk_left(state, friend)), MAX_SIDE)
        if in_sight & within(state, foe, steps):
            steps += walk
    return within(state, foe, steps)


def _can_hasten(state: State, unit: Unit) -> bool:
    hastens = any(find_effect(Hasten, power.effects) for power, _ in usable_powers(state, unit))
    return hastens and not why_idle(state, unit)


def _strike_zone(state: State, foe: Unit, stands: Mask, target: Unit) -> Mask:
    """The target is off the table, since it would not block the way that it has left."""
    can_be_aimed_at, floor = not is_hidden(state, target), state.terrain.floor
    zone = beside(stands, floor) if can_be_aimed_at else 0
    crowded = beside(mask_of(enemy.at for enemy in state.enemies(foe)), floor)
    for _, weapon in profile_of(state, foe).weapons if can_be_aimed_at else ():
        zone |= _overlooked(state, stands & ~crowded, weapon.shoots)
        zone |= _overlooked(state, stands, weapon.throws)
    for power, is_spell in usable_powers(state, foe):
        is_for_an_area = isinstance(power.aim, (Heading, SquareInSight))
        if isinstance(power.aim, BlockNear) and any(isinstance(e, Crumble) for e in power.effects):
            zone |= _rubble_zone(state, stands, power.aim)
        elif (can_be_aimed_at or is_for_an_area) and _can_harm(state, foe, target, power, is_spell):
            zone |= _power_zone(state, foe, stands, power)
    return zone


def _overlooked(state: State, stands: Mask, radius: int) -> Mask:
    """All that is seen within `radius` from any of these squares, darkness allowed for."""
    seen = 0
    for eye in squares_in(stands) if radius else ():
        seen |= view_from(state, eye) & state.terrain.in_range(eye, radius)
    return seen


def _rubble_zone(state: State, stands: Mask, aim: BlockNear) -> Mask:
    seen, touched, zone = _overlooked(state, stands, MAX_SIDE), surroundings(stands), 0
    for block in state.terrain.blocks:
        if block.squares & touched if aim.must_touch else block.rim & seen:
            zone |= block.rim
    return zone


def _can_harm(state: State, foe: Unit, target: Unit, power: Power, is_spell: bool) -> bool:
    aim = power.aim
    if aim is None or not aim.is_hostile or isinstance(aim, (BlockNear, EnemyInReach)):
        return False
    if isinstance(aim, Heading):
        return True
    together = state.copy()
    together.units = {**state.units, target.id: target}
    return any(
        (isinstance(prospect, Fate) and prospect.unit is target and prospect.chance)
        or (isinstance(prospect, Covering) and holds(prospect.squares, target.at))
        for prospect in power_prospects(together, foe, power, target.at, is_spell=is_spell)
    )


def _power_zone(state: State, foe: Unit, stands: Mask, power: Power) -> Mask:
    zone = _overlooked(state, stands, getattr(power.aim, "within", None) or MAX_SIDE)
    # A burst spreads round corners from wherever it is aimed.
    for square in squares_in(zone) if isinstance(power.aim, SquareInSight) else ():
        for effect in power.effects:
            zone |= effect.footprint(state, foe, square)
    return zone
