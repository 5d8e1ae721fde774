"""What is likely to come of saves, attacks and powers. Nothing here rolls or changes anything."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, flood, mask_of
from wizardduel.base.odds import CERTAIN, Chance, Spread
from wizardduel.model.hooks import AttackPlan, Effect, Usage
from wizardduel.model.prospects import (
    Affliction,
    Covering,
    Downfall,
    Fate,
    Mending,
    Prospect,
    Relief,
    Wound,
    given,
)
from wizardduel.model.ruleset import Power
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.checks import D20, save_modifiers
from wizardduel.rules.combat import BLOW, DODGE, lowest_hitting_face
from wizardduel.rules.conditions import conditions_of, is_helpless, is_owed_freedom
from wizardduel.rules.figures import is_immune, traits_of
from wizardduel.rules.harm import after_defences
from wizardduel.rules.patches import FIRE, kind_of_patch


def check_chance(bonus: int, target: int) -> Chance:
    return max(0, min(D20, D20 + 1 + bonus - target)) * CERTAIN // D20


def save_chance(
    state: State, unit: Unit, attribute: str, against: tuple[str, ...], target: int | None = None
) -> Chance:
    if attribute == "dexterity" and is_helpless(state, unit):
        return 0
    bonus = sum([part.amount for part in save_modifiers(state, unit, attribute, against)])
    return check_chance(bonus, target or state.ruleset.figures.save_target)


def past_defences(state: State, unit: Unit, damage: Spread, tags: tuple[str, ...] = ()) -> Spread:
    most = len(damage) - 1
    # Halving and then doubling gives an even amount back, so an odd one is tried.
    if after_defences(state, unit, most | 1, tags) == most | 1:
        return damage
    return odds.changed(damage, lambda amount: after_defences(state, unit, amount, tags))


def wound(state: State, unit: Unit, damage: Spread, tags: tuple[str, ...] = ()) -> Wound:
    return Wound(CERTAIN, unit, past_defences(state, unit, damage, tags))


def harm(state: State, unit: Unit, damage: Spread, tags: tuple[str, ...] = ()) -> list[Prospect]:
    """A wound, and what it sets off."""
    hurt = wound(state, unit, damage, tags)
    if not (unit.conditions or state.patches):
        return [hurt]
    lives = CERTAIN - odds.at_least(hurt.damage, unit.hp)
    return [hurt, *given(lives, _rousing(state, unit)), *_sparks(state, unit, tags)]


def _rousing(state: State, unit: Unit) -> list[Prospect]:
    return [Relief(CERTAIN, unit, k.name) for k in conditions_of(state, unit) if k.broken_by_harm]


def _sparks(state: State, unit: Unit, tags: tuple[str, ...]) -> list[Prospect]:
    return blaze(state, 1 << unit.at) if FIRE in tags else []


def blaze(
    state: State, squares: Mask, fresh_fuel: Mask = 0, flame: str | None = None
) -> list[Prospect]:
    """What comes of setting light to these squares. Any `fresh_fuel` burns into `flame`."""
    fuel = [(p.at, into) for p in state.patches if (into := kind_of_patch(state, p).burns_into)]
    ground = fresh_fuel | mask_of([at for at, _ in fuel])
    if not squares & ground:
        return []
    burning = flood(squares & ground, ground)
    flames = dict.fromkeys([flame, *[into for at, into in fuel if burning >> at & 1]])
    return [Covering(CERTAIN, kind, burning) for kind in flames if kind]


def affliction(
    state: State, unit: Unit, condition: str, rounds: int | None, chance: Chance
) -> Affliction:
    """No wizard loses two turns in a row, so what hinders one may end with this turn."""
    hinders_wizard = unit.is_wizard and state.ruleset.conditions[condition].hinders
    if hinders_wizard and unit.denied_on is not None:
        if is_owed_freedom(state, unit):
            chance = 0
        elif 0 < state.clock - unit.denied_on < state.round_length:
            rounds = 0
    return Affliction(chance, unit, condition, rounds)


def mending(state: State, unit: Unit, hit_points: Spread) -> Mending:
    return Mending(0 if is_immune(state, unit, "healing") else CERTAIN, unit, hit_points)


def deadly(state: State, unit: Unit) -> Prospect:
    """The end of a failed save against death."""
    if unit.is_wizard:
        return wound(state, unit, odds.rolled(state.ruleset.figures.deadly_damage))
    return Downfall(CERTAIN, unit)


def _hitting_faces(plan: AttackPlan) -> int:
    return D20 + 1 - lowest_hitting_face(plan)


def landing_chance(state: State, plan: AttackPlan) -> Chance:
    """The chance of each blow, any dodge included."""
    chance = CERTAIN if plan.is_feat else _hitting_faces(plan) * CERTAIN // D20
    if plan.can_be_dodged:
        chance -= odds.part_of(chance, save_chance(state, plan.target, "dexterity", DODGE))
    return chance


def _doubling_chance(plan: AttackPlan) -> Chance:
    """The chance that a blow which lands deals double."""
    if plan.is_feat or not plan.twenty_doubles:
        return CERTAIN * plan.is_feat
    return CERTAIN // _hitting_faces(plan)


def attack_prospects(
    state: State, plan: AttackPlan, riders: Sequence[Prospect] = ()
) -> list[Prospect]:
    """`riders` follow if any blow lands and the target lives."""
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
    is_hit = odds.at_least(hits, 1)
    lives_if_hit = max(0, CERTAIN - odds.at_least(total, target.hp) * CERTAIN // max(1, is_hit))
    for trait in traits_of(state, plan.attacker):
        for rider in trait.estimate_hitting(state, plan, hits):
            # A blow that kills brings the target nothing more, but may still cost the attacker.
            is_own_end = isinstance(rider, Downfall) and rider.unit is plan.attacker
            prospects += given(CERTAIN if is_own_end else lives_if_hit, [rider])
    for trait in traits_of(state, target):
        prospects += given(is_hit, trait.estimate_being_hit(state, plan))
    if riders or target.conditions:
        prospects += given(odds.part_of(is_hit, lives_if_hit), [*riders, *_rousing(state, target)])
    if state.patches:
        prospects += given(is_hit, _sparks(state, target, plan.tags))
    return prospects


def power_prospects(
    state: State, user: Unit, power: Power, to: Square | None, *, is_spell: bool
) -> list[Prospect]:
    at = user.at if to is None else to
    usage = Usage(power.name, user, at, state.unit_at(at), is_spell)
    return one_after_another(state, usage, power.effects)


def one_after_another(state: State, usage: Usage, effects: Sequence[Effect]) -> list[Prospect]:
    """Each effect meets the target without any condition that an earlier one is sure to end."""
    target, prospects = usage.target, list[Prospect]()
    for effect in effects:
        ended = [
            p.condition
            for p in prospects
            if isinstance(p, Relief) and p.unit is target and p.chance == CERTAIN
        ]
        if target and ended:
            cured = target.but(
                conditions=tuple(c for c in target.conditions if c.name not in ended)
            )
            prospects += [
                p.but(unit=target) if isinstance(p, Fate) and p.unit is cured else p
                for p in effect.estimate(state, usage.but(target=cured))
            ]
        else:
            prospects += effect.estimate(state, usage)
    return prospects
