"""Descriptions of powers, items and attacks, made from the same data that the rules use."""

from __future__ import annotations

from web.words.names import signed
from wizardduel.abilities.wording import counted
from wizardduel.model.hooks import AttackPlan
from wizardduel.model.ruleset import Blow, ItemKind, Power, Weapon
from wizardduel.model.state import State
from wizardduel.model.units import spoken
from wizardduel.rules.combat import hit_chance


def describe_power(power: Power, level: int) -> str:
    aim = f" Aim at {power.aim.describe()}." if power.aim else ""
    return " ".join(effect.describe(level) for effect in power.effects) + aim


def _describe_weapon(weapon: Weapon) -> str:
    parts = [f"{weapon.damage}{f' + {weapon.extra_damage}' if weapon.extra_damage else ''} damage"]
    if weapon.to_hit:
        parts.append(f"{signed(weapon.to_hit)} to hit")
    if weapon.shoots:
        parts.append(f"range\u00a0{weapon.shoots}")
    if weapon.throws:
        parts.append(f"thrown\u00a0{weapon.throws}")
    return f"{', '.join(parts)}."


def describe_item(item: ItemKind, level: int = 1) -> str:
    parts = [trait.describe(level) for trait in item.traits]
    if item.weapon:
        parts.append(_describe_weapon(item.weapon))
    if item.armour:
        parts.append(f"{signed(item.armour)} AC when worn.")
    if item.power:
        parts.append(describe_power(item.power, level))
    return " ".join(filter(None, parts))


def describe_uses(left: int | None) -> str:
    return "" if left is None else f"{counted(left, 'use')} left"


def describe_blows(blows: list[Blow]) -> str:
    return ", ".join(f"{f'{b.times} × ' if b.times > 1 else ''}{b.damage}" for b in blows)


def percent(chance: float) -> str:
    return f"{round(chance * 100)}%"


def describe_damage(plan: AttackPlan) -> str:
    return describe_blows(plan.blows) + "".join(f" + {extra}" for extra in plan.extra_damage)


def describe_odds(state: State, plan: AttackPlan) -> str:
    spares = ", never the last hit point" if plan.blunt else ""
    return f"{percent(hit_chance(state, plan))} to hit, {describe_damage(plan)} damage{spares}"


def describe_attack_roll(plan: AttackPlan) -> str:
    parts = "".join(f" {signed(m.amount)} {spoken(m.name)}" for m in plan.modifiers)
    dodge = ", and it may dodge" if plan.can_be_dodged else ""
    return f"d20{parts} against AC {plan.armour_class}{dodge}"
