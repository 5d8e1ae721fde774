"""Traits that only change a figure."""

from __future__ import annotations

from wizardduel.base.wording import (
    counted,
    listed,
    one,
    plural,
    signed,
)
from wizardduel.model.events import Modifier
from wizardduel.model.hooks import AttackPlan, Trait
from wizardduel.model.ruleset import TRAP, ByLevel, Kind
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken
from wizardduel.rules.attack_plans import MELEE


class ToHit(Trait):
    """`source` is what the arithmetic calls the bonus."""

    source: str
    bonus: ByLevel
    missiles_only: bool = False

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        if not (self.missiles_only and plan.style == MELEE):
            plan.add(self.source, self.bonus.at(plan.attacker.level))

    def describe(self, level: int) -> str:
        bonus = self.bonus.at(level)
        what = " when shooting or throwing" if self.missiles_only else ""
        return f"{signed(bonus)} to hit{what}." if bonus else ""


class Armoured(Trait):
    bonus: ByLevel

    def armour_bonus(self, unit: Unit) -> int:
        return self.bonus.at(unit.level)

    def describe(self, level: int) -> str:
        bonus = self.bonus.at(level)
        return f"{signed(bonus)} AC." if bonus else ""


class ToSaves(Trait):
    """A bonus to every save, or only to those `against` some dangers."""

    source: str
    bonus: ByLevel
    against: tuple[str, ...] = ()

    def save_bonus(self, unit: Unit, against: tuple[str, ...]) -> Modifier | None:
        if self.against and not any(danger in self.against for danger in against):
            return None
        return Modifier(self.source, self.bonus.at(unit.level))

    def describe(self, level: int) -> str:
        dangers = [plural(danger) if danger == TRAP else danger for danger in self.against]
        bonus, what = self.bonus.at(level), f" against {listed(dangers)}" if dangers else ""
        return f"{signed(bonus)} to saves{what}." if bonus else ""


class Gifted(Trait):
    """+1 to the modifier of the attribute that the class needs most."""

    def attribute_bonus(self, kind: Kind, attribute: str) -> int:
        return int(kind.vocation is not None and kind.vocation.prime == attribute)

    def describe(self, level: int) -> str:
        return "+1 to the modifier that its class needs most."


class Immune(Trait):
    causes: tuple[str, ...]

    def wards_off(self, cause: str) -> bool:
        return cause in self.causes

    def shape_damage(self, amount: int, tags: tuple[str, ...]) -> int:
        return 0 if any(tag in self.causes for tag in tags) else amount

    def describe(self, level: int) -> str:
        if self.causes == ("healing",):
            return "Cannot be healed."
        return f"Immune to {listed(self.causes)}."


class Roomy(Trait):
    places: int

    def pack_bonus(self) -> int:
        return self.places

    def describe(self, level: int) -> str:
        return f"Makes room for {counted(self.places, 'more thing')} in the pack."


class ToDamage(Trait):
    """A bonus to all damage from attacks, or only to that done with one `item`."""

    damage: int
    item: str | None = None

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        if self.item is None or (plan.item and plan.item.name == self.item):
            plan.blows = [blow.but(damage=blow.damage.plus(self.damage)) for blow in plan.blows]

    def describe(self, level: int) -> str:
        return (
            f"{signed(self.damage)} damage{f' with {one(spoken(self.item))}' if self.item else ''}."
        )


class Imbued(Trait):
    """The creature's natural attacks, or those with one `item`, do harm of an element."""

    element: str
    item: str | None = None

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        if (plan.item.name if plan.item else None) == self.item:
            plan.tags += (self.element,)

    def needs_natural_attack(self) -> bool:
        return self.item is None

    def describe(self, level: int) -> str:
        return f"Its hits count as {self.element}."
