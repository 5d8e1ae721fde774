"""What content builds its estimates from. Nothing here rolls or changes anything."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base import odds
from wizardduel.base.grid import Mask, flood, mask_of
from wizardduel.base.odds import CERTAIN, Chance, Spread
from wizardduel.model.hooks import Effect, Usage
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
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.checks import D20, save_modifiers
from wizardduel.rules.conditions import conditions_of, is_helpless, is_owed_freedom
from wizardduel.rules.figures import is_immune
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
    return [hurt, *given(lives, rousing(state, unit)), *sparks(state, unit, tags)]


def rousing(state: State, unit: Unit) -> list[Prospect]:
    return [Relief(CERTAIN, unit, k.name) for k in conditions_of(state, unit) if k.broken_by_harm]


def sparks(state: State, unit: Unit, tags: tuple[str, ...]) -> list[Prospect]:
    return blaze(state, 1 << unit.at) if state.patches and FIRE in tags else []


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
