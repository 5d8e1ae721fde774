"""What follows from a creature's kind, ancestry, pack and conditions, worked out once."""

from __future__ import annotations

from wizardduel.model.hooks import Trait
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.state import State
from wizardduel.model.units import Unit

MOST_PROFILES = 256
_SLOTS = 64


class Profile:
    """Shared by every creature with the same facts, so it must never be changed."""

    def __init__(self, ruleset: Ruleset, unit: Unit) -> None:
        # While these are held, no other object can take the ids that this profile is filed under.
        self.ruleset, self.pack, self.conditions = ruleset, unit.pack, unit.conditions
        self.kind, self.ancestry = unit.kind, unit.ancestry

        kind = ruleset.kinds[unit.kind]
        carried = {thing.kind: ruleset.items[thing.kind] for thing in unit.pack}
        firsts = {thing.kind: thing for thing in reversed(unit.pack)}
        self.one_of_each = [*reversed(firsts.values())]
        self.extra_places = sum([item.extra_places for item in carried.values()])
        self.working_items = [i for i in carried.values() if i.needs is None or i.needs in carried]
        self.usable_items = [item for item in carried.values() if item.group in kind.groups]
        self.weapons = [(item, item.weapon) for item in self.usable_items if item.weapon]
        self.is_ranged = any(weapon.shoots or weapon.throws for _, weapon in self.weapons)
        of_items = [item.power for item in self.working_items if item.power]
        self.powers = [*kind.powers, *of_items, *ruleset.common_powers]

        self.traits = kind.traits
        if unit.ancestry:
            self.traits += ruleset.ancestries[unit.ancestry].traits
        for item in self.working_items:
            self.traits += item.traits
        for condition in unit.conditions:
            self.traits += ruleset.conditions[condition.name].traits

        self.flies = False
        self.turn_starters: list[Trait] = []
        self.turn_enders: list[Trait] = []
        for trait in self.traits:
            self.flies |= trait.flies()
            if type(trait).at_turn_start is not Trait.at_turn_start:
                self.turn_starters.append(trait)
            if type(trait).at_turn_end is not Trait.at_turn_end:
                self.turn_enders.append(trait)


_profiles: dict[tuple[int, str, str | None, int, int], Profile] = {}
_latest: list[Profile | None] = [None] * _SLOTS


def profile_of(state: State, unit: Unit) -> Profile:
    """Most often it is the one that this creature had when last asked."""
    profile = _latest[unit.id % _SLOTS]
    if not (
        profile
        and profile.pack is unit.pack
        and profile.conditions is unit.conditions
        and profile.kind == unit.kind
        and profile.ancestry == unit.ancestry
        and profile.ruleset is state.ruleset
    ):
        profile = _latest[unit.id % _SLOTS] = _look_up(state.ruleset, unit)
    return profile


def _look_up(ruleset: Ruleset, unit: Unit) -> Profile:
    # Rulesets and tuples never change, so their ids will do, and are far quicker to hash.
    key = id(ruleset), unit.kind, unit.ancestry, id(unit.pack), id(unit.conditions)
    if key not in _profiles:
        if len(_profiles) >= MOST_PROFILES:
            _profiles.clear()
        _profiles[key] = Profile(ruleset, unit)
    return _profiles[key]
