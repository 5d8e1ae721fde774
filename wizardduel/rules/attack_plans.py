"""The one attack builder: who can strike whom, with what, and at which named modifiers."""

from __future__ import annotations

from operator import itemgetter

from wizardduel.base.grid import distance
from wizardduel.model import costs
from wizardduel.model.actions import Action, Attack, IllegalAction
from wizardduel.model.hooks import AttackPlan
from wizardduel.model.ruleset import Blow, ItemKind, Weapon
from wizardduel.model.state import State
from wizardduel.model.terrain import NEARBY
from wizardduel.model.units import NOBODY, Unit, spoken
from wizardduel.rules.checks import check_modifiers
from wizardduel.rules.conditions import is_helpless
from wizardduel.rules.figures import armour_class, kind_of, label, traits_of, usable_items
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.stealth import is_hidden
from wizardduel.rules.things import carried
from wizardduel.rules.vision import sees

MELEE, SHOT, THROW = "melee", "shot", "throw"


def can_reach(state: State, attacker: Unit, target: Unit) -> bool:
    """Melee needs a target beside, but a keeper can be struck from all over its hazard and rim."""
    if target.side == NOBODY and (hazard := state.terrain.hazard_at(target.at)):
        return hazard.surroundings >> attacker.at & 1 == 1
    return state.terrain.are_beside(attacker.at, target.at)


def _natural_blows(state: State, unit: Unit) -> tuple[Blow, ...]:
    return kind_of(state, unit).attacks or (Blow("bare-hands", state.ruleset.figures.bare_hands),)


def _worth(weapon: Weapon) -> int:
    extra = weapon.extra_damage.doubled_mean if weapon.extra_damage else 0
    return weapon.damage.doubled_mean + extra + weapon.to_hit


def wielded(state: State, unit: Unit) -> ItemKind | None:
    """Changing weapons is free, so a creature always has its best one in hand, if it needs one."""
    best = None
    most = sum(blow.damage.doubled_mean * blow.times for blow in _natural_blows(state, unit))
    for item, weapon in profile_of(state, unit).weapons:
        if not weapon.shoots and _worth(weapon) > most:
            best, most = item, _worth(weapon)
    return best


def _why_out_of_range(state: State, attacker: Unit, target: Unit, weapon: Weapon) -> str | None:
    """Why the weapon cannot be shot or thrown at the target."""
    reach = weapon.shoots or weapon.throws
    if not reach:
        return "That weapon only reaches a target beside its wielder."
    if distance(attacker.at, target.at) > reach:
        return f"That weapon reaches only {reach} squares."
    if not sees(state, attacker.at, target.at) and not can_reach(state, attacker, target):
        return "A ranged attack needs sight of its target."
    if weapon.shoots and state.enemies_beside(attacker):
        return "Nobody can shoot while an enemy is beside them."
    return None


def may_strike_from_afar(state: State, unit: Unit) -> bool:
    """False only if the creature can attack nobody beyond range 1."""
    return state.terrain.shores >> unit.at & 1 == 1 or profile_of(state, unit).is_ranged


def list_attacks(state: State, unit: Unit) -> list[Action]:
    attacks: list[Action] = []
    profile = profile_of(state, unit)
    weapons, is_ranged = profile.weapons, profile.is_ranged
    for target in state.units.values():
        may_be_close = target.at - unit.at in NEARBY or target.side == NOBODY
        if not (may_be_close or is_ranged) or target is unit:
            continue
        is_enemy = target.side != unit.side
        if not (is_enemy or weapons):
            continue
        is_close = may_be_close and can_reach(state, unit, target)
        if not is_close and not (is_ranged and state.terrain.sees(unit.at, target.at)):
            continue
        if is_hidden(state, target):
            continue
        in_hand = wielded(state, unit) if is_close else None
        if is_close and is_enemy:
            attacks.append(Attack(unit.at, target.at))
        for item, weapon in weapons:
            strikes = is_close and not weapon.shoots
            if strikes or not _why_out_of_range(state, unit, target, weapon):
                if is_enemy and item is not in_hand:
                    attacks.append(Attack(unit.at, target.at, item.name))
                if not weapon.shoots:
                    attacks.append(Attack(unit.at, target.at, item.name, blunt=True))
    return attacks


def plan_action(state: State, attacker: Unit, action: Attack) -> AttackPlan:
    """Plan the attack that a player asked for, or say why it cannot be made."""
    target = state.unit_at(action.to)
    if target is None or target is attacker:
        raise IllegalAction("There is nobody there to attack.")
    if is_hidden(state, target):
        raise IllegalAction(f"{label(state, target)} is invisible, and cannot be targeted.")
    if target.side == attacker.side and not action.blunt:
        raise IllegalAction("A friend can only be struck with a weapon's blunt end.")
    is_close = can_reach(state, attacker, target)
    item = _chosen_weapon(state, attacker, action.weapon, is_close=is_close)
    weapon = item.weapon if item else None
    if action.blunt and (weapon is None or weapon.shoots):
        raise IllegalAction("Only a weapon that is held or thrown has a blunt end.")
    style = MELEE
    if weapon and (weapon.shoots or not is_close):
        if reason := _why_out_of_range(state, attacker, target, weapon):
            raise IllegalAction(reason)
        style = SHOT if weapon.shoots else THROW
    return _plan(state, attacker, target, item, style, blunt=action.blunt)


def can_attack(state: State, attacker: Unit, target: Unit) -> bool:
    try:
        plan_action(state, attacker, Attack(attacker.at, target.at))
    except IllegalAction:
        return False
    return True


def plan_melee(state: State, attacker: Unit, target: Unit) -> AttackPlan:
    """Plan a creature's usual attack on a target that it is known to reach."""
    return _plan(state, attacker, target, wielded(state, attacker), MELEE)


def plan_hurl(state: State, attacker: Unit, target: Unit, missile: Blow) -> AttackPlan:
    """Plan a ranged attack with something that is part of the creature, or always to hand."""
    return _plan(state, attacker, target, None, SHOT, missile=missile)


def _chosen_weapon(
    state: State, unit: Unit, name: str | None, *, is_close: bool
) -> ItemKind | None:
    if name is not None:
        item = state.ruleset.items[carried(state, unit, name).kind]
        if item.weapon is None:
            raise IllegalAction(f"The {spoken(name)} is not a weapon.")
        if item not in usable_items(state, unit):
            raise IllegalAction(
                f"{label(state, unit)} may carry the {spoken(name)}, but not fight that way."
            )
        return item
    if is_close:
        return wielded(state, unit)
    weapons = profile_of(state, unit).weapons
    if shooters := [(_worth(weapon), item) for item, weapon in weapons if weapon.shoots]:
        _, best = max(shooters, key=itemgetter(0))
        return best
    thrown = next((item.name for item, weapon in weapons if weapon.throws), None)
    advice = f' To throw, add "with {thrown}".' if thrown else ""
    raise IllegalAction(f"{label(state, unit)} is not beside that target.{advice}")


def _plan(
    state: State,
    attacker: Unit,
    target: Unit,
    item: ItemKind | None,
    style: str,
    *,
    blunt: bool = False,
    missile: Blow | None = None,
) -> AttackPlan:
    state.work += costs.ACTION
    figures, kind = state.ruleset.figures, kind_of(state, attacker)
    blows = [missile] if missile else list(_natural_blows(state, attacker))
    defence = armour_class(state, target)
    plan = AttackPlan(attacker, target, item, style, blunt, blows, defence, [], [])
    if kind.vocation:
        attribute = "strength" if style == MELEE else "dexterity"
        plan.modifiers += check_modifiers(state, attacker, attribute)
    else:
        plan.add(kind.name, kind.to_hit)
    if item and item.weapon:
        plan.blows = [Blow(item.name, item.weapon.damage)]
        plan.tags = (*item.tags, item.group or item.name)
        plan.add(item.name, item.weapon.to_hit)
        if item.weapon.extra_damage:
            plan.extra_damage.append(item.weapon.extra_damage)
    if is_helpless(state, target):
        plan.add("helpless-target", figures.helpless_bonus)
    if style == MELEE and state.dark & (1 << attacker.at | 1 << target.at):
        plan.add("darkness", figures.darkness_penalty)
    for trait in traits_of(state, attacker):
        trait.shape_attack(state, plan)
    for trait in traits_of(state, target):
        trait.shape_defence(state, plan)
    return plan
