"""A creature's figures, always derived from its kind, ancestry, pack and conditions."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from wizardduel.model import costs
from wizardduel.model.hooks import Trait
from wizardduel.model.ruleset import ItemKind, Kind, Ruleset
from wizardduel.model.state import State
from wizardduel.model.units import ATTRIBUTES, Thing, Unit, spoken
from wizardduel.rules.profiles import profile_of

LOWEST_SCORE, HIGHEST_SCORE = 3, 18
_HIGHEST_SCORE_FOR_MODIFIER = ((5, -2), (8, -1), (12, 0), (15, 1))


@lru_cache(maxsize=64)
def score_modifier(score: int) -> int:
    for highest, modifier in _HIGHEST_SCORE_FOR_MODIFIER:
        if score <= highest:
            return modifier
    return 2


def kind_of(state: State, unit: Unit) -> Kind:
    return state.ruleset.kinds[unit.kind]


def label(state: State, unit: Unit) -> str:
    """What a refusal calls the creature."""
    return state.names[unit.side - 1] if unit.is_wizard else f"The {spoken(unit.kind)}"


def working_items(state: State, unit: Unit) -> list[ItemKind]:
    """Each kind of item in the pack that has what it needs. A second copy adds nothing."""
    return profile_of(state, unit).working_items.copy()


def traits_of(state: State, unit: Unit) -> tuple[Trait, ...]:
    traits = profile_of(state, unit).traits
    state.work += costs.TRAIT * len(traits)
    return traits


def modifier(state: State, unit: Unit, attribute: str) -> int:
    total = score_modifier(unit.scores[ATTRIBUTES.index(attribute)])
    for trait in traits_of(state, unit):
        total += trait.attribute_bonus(state.ruleset.kinds[unit.kind], attribute)
    return total


def usable_items(state: State, unit: Unit) -> list[ItemKind]:
    """The arms and armour in the pack that the creature may use, each kind once."""
    return profile_of(state, unit).usable_items.copy()


def armour_class(state: State, unit: Unit) -> int:
    kind = kind_of(state, unit)
    bonus = sum(trait.armour_bonus(unit) for trait in traits_of(state, unit))
    if kind.vocation is None:
        return kind.ac + bonus
    body = max(modifier(state, unit, "dexterity"), modifier(state, unit, "constitution"))
    armour = max((item.armour for item in usable_items(state, unit)), default=0)
    return state.ruleset.figures.base_ac + body + armour + bonus


def extra_places(ruleset: Ruleset, items: Iterable[str]) -> int:
    return sum([ruleset.items[name].extra_places for name in set(items)])


def pack_size(state: State, unit: Unit, pack: tuple[Thing, ...]) -> int:
    """How many things the creature could hold if this were its pack."""
    if not kind_of(state, unit).groups:
        return 0
    if pack is unit.pack:
        extra = profile_of(state, unit).extra_places
    else:
        extra = extra_places(state.ruleset, [thing.kind for thing in pack])
    return state.ruleset.figures.pack_size + modifier(state, unit, "strength") + extra


def minion_limit(state: State, side: int) -> int:
    wizard = state.units.get(side)
    charisma = modifier(state, wizard, "charisma") if wizard else 0
    return state.ruleset.figures.minion_limit + charisma


def is_immune(state: State, unit: Unit, cause: str) -> bool:
    return any(trait.wards_off(cause) for trait in traits_of(state, unit))


def flies(state: State, unit: Unit) -> bool:
    return profile_of(state, unit).flies
