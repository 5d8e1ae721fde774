"""The bases of the content's vocabulary. The rules call these hooks and know nothing more."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from wizardduel.base.dice import Dice
from wizardduel.base.grid import Mask, Square
from wizardduel.base.odds import Spread
from wizardduel.base.value import Mutable, Value
from wizardduel.model.events import Modifier
from wizardduel.model.prospects import Prospect
from wizardduel.model.telling import AIMING, Telling, Voice
from wizardduel.model.units import Unit

if TYPE_CHECKING:
    from wizardduel.model.ruleset import Blow, ItemKind, Kind
    from wizardduel.model.state import State


class AttackPlan(Mutable):
    """An attack before its dice are rolled. Rolling and showing the odds both read this."""

    attacker: Unit
    target: Unit
    item: ItemKind | None
    style: str
    blunt: bool
    blows: list[Blow]
    armour_class: int
    modifiers: list[Modifier]
    extra_damage: list[Dice]
    tags: tuple[str, ...] = ()
    is_feat: bool = False
    twenty_doubles: bool = False
    can_be_dodged: bool = False

    def add(self, name: str, amount: int) -> None:
        if amount:
            self.modifiers.append(Modifier(name, amount))

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)


class Trait(Value):
    """Something always true of a creature, through its kind, ancestry, pack or conditions."""

    def describe(self, level: int) -> str:
        """One sentence for the card of a creature of this level."""
        raise NotImplementedError

    def under_initiative(self) -> Trait:
        """What a kind has in its place under that house rule."""
        return self

    def attribute_bonus(self, kind: Kind, attribute: str) -> int:
        return 0

    def armour_bonus(self, unit: Unit) -> int:
        return 0

    def save_bonus(self, unit: Unit, against: tuple[str, ...]) -> Modifier | None:
        return None

    def pack_bonus(self) -> int:
        return 0

    def wards_off(self, cause: str) -> bool:
        return False

    def reflects(self, cause: str) -> bool:
        return False

    def needs_natural_attack(self) -> bool:
        """Whether it adds to the creature's own blows, but not to a weapon's."""
        return False

    def flies(self) -> bool:
        return False

    def sees_invisible_within(self) -> int:
        return 0

    def shape_damage(self, amount: int, tags: tuple[str, ...]) -> int:
        """What is left of damage done to the creature. `tags` say what sort it is."""
        return amount

    def after_being_hurt(self, state: State, unit: Unit, tags: tuple[str, ...]) -> None:
        """It took damage, and lives."""

    def after_attacking(self, state: State, plan: AttackPlan) -> None:
        """It has made all of its blows, and lives."""

    def shape_attack(self, state: State, plan: AttackPlan) -> None:
        """The creature is the attacker."""

    def shape_defence(self, state: State, plan: AttackPlan) -> None:
        """The creature is the target."""

    def after_hitting(self, state: State, plan: AttackPlan) -> None:
        """Its blow landed, and the target lives."""

    def after_being_hit(self, state: State, plan: AttackPlan) -> None:
        """A blow landed on it, and may have killed it."""

    def after_killing(self, state: State, unit: Unit) -> None:
        """Its attack killed."""

    def after_dying(self, state: State, unit: Unit) -> None:
        """It died, and was not destroyed outright."""

    def at_turn_start(self, state: State, unit: Unit) -> None:
        """Its side's turn begins."""

    def at_turn_end(self, state: State, unit: Unit) -> None:
        """Its side's turn ends."""

    # A trait that only shapes figures, attacks or damage shows in the odds without these.

    def estimate_each_hit(self, state: State, plan: AttackPlan, number: int) -> list[Prospect]:
        """What may follow that hit of its attack, counting from 1, if the target lives."""
        return []

    def estimate_hitting(self, state: State, plan: AttackPlan, hits: Spread) -> list[Prospect]:
        """What its attack as a whole may bring besides. `hits` is how many blows land."""
        return []

    def estimate_killing(self, state: State, plan: AttackPlan) -> list[Prospect]:
        """What may follow if its attack kills."""
        return []

    def estimate_being_hit(self, state: State, plan: AttackPlan) -> list[Prospect]:
        """What may follow once a blow has landed on it."""
        return []

    def estimate_round(self, state: State, unit: Unit) -> list[Prospect]:
        """What a round may bring, whatever the creature does."""
        return []


class Aim(Value):
    """Where a power may be pointed. Using one that `is_hostile` gives the invisible away."""

    is_hostile: ClassVar[bool] = False

    def squares(self, state: State, user: Unit) -> list[Square]:
        raise NotImplementedError

    def is_pointless(self, state: State) -> bool:
        """True only if it has no squares for any user. It spares asking for each of them."""
        return False

    def describe(self, voice: Voice = AIMING) -> str:
        """A noun phrase, such as "an enemy in sight"."""
        raise NotImplementedError

    def alternatives(self) -> tuple[Aim, ...]:
        """The aims that it joins. A card pairs them with a power's effects, given as many."""
        return (self,)


class Usage(Mutable):
    """One use of a power. `target` is whoever stood on the square that it was aimed `at`.

    Where the `user` only stands in, as a wizard does for its side's patch, `blamed` is the id of
    the real cause, or `NOBODY`.
    """

    name: str
    user: Unit
    at: Square
    target: Unit | None
    is_spell: bool
    blamed: int | None = None

    @property
    def by(self) -> int | None:
        """The id of the creature that any harm is put down to."""
        return self.user.id if self.blamed is None else self.blamed or None


class Effect(Value):
    """Something that a power does."""

    def apply(self, state: State, usage: Usage) -> None:
        raise NotImplementedError

    def describe(self, told: Telling) -> str:
        """Sentences that open with a verb: "Wakes a sleeper." The first can stand alone."""
        raise NotImplementedError

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        """What `apply` may bring about. It rolls nothing, and looks at nothing hidden."""
        raise NotImplementedError

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        """The squares that it would reach if aimed here."""
        return 1 << at
