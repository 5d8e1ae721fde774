"""A creature's figures, always derived from its kind, ancestry, pack and conditions."""

from __future__ import annotations

from collections.abc import Iterable

from wizardduel.model.hooks import Trait
from wizardduel.model.ruleset import ItemKind, Kind, Ruleset
from wizardduel.model.state import State
from wizardduel.model.units import ATTRIBUTES, Thing, Unit, spoken

LOWEST_SCORE, HIGHEST_SCORE = 3, 18
_HIGHEST_SCORE_FOR_MODIFIER = ((5, -2), (8, -1), (12, 0), (15, 1))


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
    items = state.ruleset.items
    carried = {thing.kind: items[thing.kind] for thing in unit.pack}
    return [item for item in carried.values() if item.needs is None or item.needs in carried]


def traits_of(state: State, unit: Unit) -> tuple[Trait, ...]:
    ruleset = state.ruleset
    traits = ruleset.kinds[unit.kind].traits
    if unit.ancestry:
        traits += ruleset.ancestries[unit.ancestry].traits
    if unit.pack:
        for item in working_items(state, unit):
            traits += item.traits
    for condition in unit.conditions:
        traits += ruleset.conditions[condition.name].traits
    return traits


def modifier(state: State, unit: Unit, attribute: str) -> int:
    kind = kind_of(state, unit)
    total = score_modifier(unit.scores[ATTRIBUTES.index(attribute)])
    for trait in traits_of(state, unit):
        total += trait.attribute_bonus(kind, attribute)
    return total


def usable_items(state: State, unit: Unit) -> list[ItemKind]:
    """The arms and armour in the pack that the creature may use, each kind once."""
    items, groups = state.ruleset.items, kind_of(state, unit).groups
    carried = dict.fromkeys([thing.kind for thing in unit.pack])
    return [items[name] for name in carried if items[name].group in groups]


def armour_class(state: State, unit: Unit) -> int:
    kind = kind_of(state, unit)
    bonus = sum(trait.armour_bonus(unit) for trait in traits_of(state, unit))
    if kind.vocation is None:
        return kind.ac + bonus
    body = max(modifier(state, unit, "dexterity"), modifier(state, unit, "constitution"))
    armour = max((item.armour for item in usable_items(state, unit)), default=0)
    return state.ruleset.figures.base_ac + body + armour + bonus


def extra_places(ruleset: Ruleset, items: Iterable[str]) -> int:
    return sum(ruleset.items[name].extra_places for name in set(items))


def pack_size(state: State, unit: Unit, pack: tuple[Thing, ...]) -> int:
    """How many things the creature could hold if this were its pack."""
    if not kind_of(state, unit).groups:
        return 0
    extra = extra_places(state.ruleset, [thing.kind for thing in pack])
    return state.ruleset.figures.pack_size + modifier(state, unit, "strength") + extra


def minion_limit(state: State, side: int) -> int:
    wizard = state.units.get(side)
    charisma = modifier(state, wizard, "charisma") if wizard else 0
    return state.ruleset.figures.minion_limit + charisma


def is_immune(state: State, unit: Unit, cause: str) -> bool:
    return any(trait.wards_off(cause) for trait in traits_of(state, unit))


def flies(state: State, unit: Unit) -> bool:
    for trait in traits_of(state, unit):  # noqa: SIM110 (asked so often that `any` shows)
        if trait.flies():
            return True
    return False
