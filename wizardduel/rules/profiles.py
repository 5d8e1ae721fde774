"""What follows from a creature's kind, ancestry, pack and conditions, worked out once."""

from __future__ import annotations

from wizardduel.model.hooks import Trait
from wizardduel.model.ruleset import ItemKind, Ruleset, Weapon
from wizardduel.model.state import State
from wizardduel.model.units import Unit

# Room for the most creatures that a scenario can have.
MOST_PROFILES = 1024
_SLOTS = 256


class Profile:
    """Shared by every creature with the same facts, so it must never be changed."""

    def __init__(self, ruleset: Ruleset, unit: Unit) -> None:
        # While these are held, no other object can take the ids that this profile is filed under.
        self.ruleset, self.pack, self.conditions = ruleset, unit.pack, unit.conditions
        self.kind, self.ancestry = unit.kind, unit.ancestry

        kind = ruleset.kinds[unit.kind]
        self.traits = kind.traits
        if unit.ancestry:
            self.traits += ruleset.ancestries[unit.ancestry].traits
        self.powers = list(kind.powers)

        # The first copy of each kind, which is the one that an action names.
        self.one_of_each = [*reversed({t.kind: t for t in reversed(unit.pack)}.values())]
        self.working_items: list[ItemKind] = []
        self.usable_items: list[ItemKind] = []
        self.weapons: list[tuple[ItemKind, Weapon]] = []
        self.extra_places, self.is_ranged = 0, False
        carried = {thing.kind: ruleset.items[thing.kind] for thing in unit.pack}
        for item in carried.values():
            self.extra_places += item.extra_places
            if item.needs is None or item.needs in carried:
                self._put_to_work(item)
            if item.group in kind.groups:
                self._equip(item)

        self.own_powers = self.powers.copy()
        self.powers += ruleset.common_powers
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

    def _put_to_work(self, item: ItemKind) -> None:
        self.working_items.append(item)
        self.traits += item.traits
        if item.power:
            self.powers.append(item.power)

    def _equip(self, item: ItemKind) -> None:
        self.usable_items.append(item)
        if weapon := item.weapon:
            self.weapons.append((item, weapon))
            self.is_ranged |= bool(weapon.shoots or weapon.throws)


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
