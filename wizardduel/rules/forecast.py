"""What is likely to come of saves, attacks and powers. Nothing here rolls or changes anything."""

from __future__ import annotations

from wizardduel.base import odds
from wizardduel.base.grid import Square
from wizardduel.base.odds import CERTAIN, Chance, Spread
from wizardduel.model.hooks import AttackPlan, Usage
from wizardduel.model.prospects import Downfall, Prospect, Relief, Wound, given
from wizardduel.model.ruleset import Power
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.checks import D20, save_modifiers
from wizardduel.rules.combat import BLOW, DODGE
from wizardduel.rules.conditions import conditions_of, is_helpless
from wizardduel.rules.figures import traits_of
from wizardduel.rules.harm import after_defences


def check_chance(bonus: int, target: int) -> Chance:
    return max(0, min(D20, D20 + 1 + bonus - target)) * CERTAIN // D20


def save_chance(state: State, unit: Unit, attribute: str, against: tuple[str, ...]) -> Chance:
    if attribute == "dexterity" and is_helpless(state, unit):
        return 0
    bonus = sum([part.amount for part in save_modifiers(state, unit, attribute, against)])
    return check_chance(bonus, state.ruleset.figures.save_target)


def past_defences(state: State, unit: Unit, damage: Spread, tags: tuple[str, ...] = ()) -> Spread:
    most = len(damage) - 1
    if after_defences(state, unit, most, tags) == most:
        return damage
    return odds.changed(damage, lambda amount: after_defences(state, unit, amount, tags))


def wound(state: State, unit: Unit, damage: Spread, tags: tuple[str, ...] = ()) -> Wound:
    return Wound(CERTAIN, unit, past_defences(state, unit, damage, tags))


def deadly(state: State, unit: Unit) -> Prospect:
    """The end of a failed save against death."""
    if unit.is_wizard:
        return wound(state, unit, odds.rolled(state.ruleset.figures.deadly_damage))
    return Downfall(CERTAIN, unit)


def landing_chance(state: State, plan: AttackPlan) -> Chance:
    """The chance of each blow, any dodge included."""
    face = CERTAIN // D20
    rolled = max(face, min(CERTAIN - face, check_chance(plan.bonus, plan.armour_class)))
    chance = CERTAIN if plan.is_feat else rolled
    if plan.can_be_dodged:
        chance -= odds.part_of(chance, save_chance(state, plan.target, "dexterity", DODGE))
    return chance


def _doubling_chance(plan: AttackPlan) -> Chance:
    """The chance that a blow which lands deals double."""
    if plan.is_feat or not plan.twenty_doubles:
        return CERTAIN * plan.is_feat
    faces = check_chance(plan.bonus, plan.armour_class) * D20 // CERTAIN
    return CERTAIN // max(1, min(D20 - 1, faces))


def attack_prospects(state: State, plan: AttackPlan) -> list[Prospect]:
    target, lands, doubles = plan.target, landing_chance(state, plan), _doubling_chance(plan)
    total, blows = odds.NOTHING, 0
    for blow in plan.blows:
        damage = odds.rolled(blow.damage, *plan.extra_damage, least=1)
        if doubles:
            damage = odds.either(doubles, odds.changed(damage, lambda amount: 2 * amount), damage)
        damage = odds.either(lands, past_defences(state, target, damage, (BLOW, *plan.tags)))
        total = odds.added(total, odds.repeated(damage, blow.times))
        blows += blow.times
    if plan.blunt:
        total = odds.changed(total, lambda amount: min(amount, target.hp - 1))
    hits = odds.repeated(odds.either(lands, odds.exactly(1)), blows)
    prospects: list[Prospect] = [Wound(CERTAIN, target, total)]
    for trait in traits_of(state, plan.attacker):
        prospects += trait.estimate_hitting(state, plan, hits)
    for trait in traits_of(state, target):
        prospects += given(odds.at_least(hits, 1), trait.estimate_being_hit(state, plan))
    for kind in conditions_of(state, target):
        if kind.broken_by_harm:
            prospects.append(Relief(odds.at_least(hits, 1), target, kind.name))
    return prospects


def power_prospects(
    state: State, user: Unit, power: Power, to: Square | None, *, is_spell: bool
) -> list[Prospect]:
    at = user.at if to is None else to
    usage = Usage(power.name, user, at, state.unit_at(at), is_spell)
    return [prospect for effect in power.effects for prospect in effect.estimate(state, usage)]
