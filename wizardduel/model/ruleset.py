"""Everything that an edition or a house rule may change. Rules reach content only through it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from wizardduel.base.dice import Dice
from wizardduel.base.value import Value, derived
from wizardduel.model.hooks import Aim, Effect, Trait
from wizardduel.model.scheduler import Scheduler
from wizardduel.model.telling import Telling
from wizardduel.model.terrain import BoardSize

# What a marker can hold.
TRAP, ITEM, ADVENTURER, CREATURE = "trap", "item", "adventurer", "creature"


class ByLevel(Value):
    """A figure that starts at `base` and grows by `step` for each `every` levels."""

    base: int = 0
    step: int = 0
    every: int = 2

    def at(self, level: int) -> int:
        return self.base + self.step * (level // self.every)


class Power(Value):
    """A spell, a creature's power or an item's use. With no `aim` it works on its user.

    A mage can learn a spell from its `level` on, unless that is only for `main_wizards`.
    """

    name: str
    icon: str
    aim: Aim | None
    effects: tuple[Effect, ...]
    uses: ByLevel | None = None
    level: int = 1
    main_wizards: bool = False


class Weapon(Value):
    """A weapon that `shoots` is no use in melee. Both ranges are in squares."""

    damage: Dice
    throws: int = 0
    shoots: int = 0
    to_hit: int = 0
    extra_damage: Dice | None = None


class ItemKind(Value):
    """`group` decides who may wield or wear it. Without a `price` it is not for sale.

    Its traits and power work only while the item that it `needs` is in the same pack. A simple
    magic item has some `bonuses`, by which veterans pay for it.
    """

    name: str
    icon: str
    price: int | None = None
    group: str | None = None
    weapon: Weapon | None = None
    armour: int = 0
    tags: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    power: Power | None = None
    needs: str | None = None
    bonuses: int = 0

    @derived
    def extra_places(self) -> int:
        return sum(trait.pack_bonus() for trait in self.traits)


class Blow(Value):
    """One of a creature's natural attacks."""

    name: str
    damage: Dice
    times: int = 1


class Vocation(Value):
    """What makes a kind a character class. `prime` is the attribute that it needs most."""

    hit_die: int
    prime: str
    kit: tuple[str, ...]
    spells: ByLevel = ByLevel()


class Kind(Value):
    """A sort of creature. A blank figure takes the default monster's value.

    A character has a `vocation`, and its attributes stand in for `ac`, `to_hit` and `hit_dice`.
    Only a kind that may use some `groups` of item can carry things. Half a hit die is written as
    one, with a `hit_die` of 4.
    """

    name: str
    icon: str
    about: str
    hit_dice: int = 4
    ac: int = 15
    to_hit: int = 3
    attacks: tuple[Blow, ...] = (Blow("blow", Dice(1, 6)),)
    hp_bonus: int = 0
    fixed_hp: int | None = None
    tags: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    powers: tuple[Power, ...] = ()
    groups: tuple[str, ...] = ()
    carries: tuple[str, ...] = ()
    vocation: Vocation | None = None
    hit_die: int = 8

    def shown_level(self, level: int) -> float:
        """Half a hit die counts as one in the rules, but is told as a half."""
        return 0.5 if level == 1 and self.hit_die < Kind.hit_die else level


class Ancestry(Value):
    name: str
    traits: tuple[Trait, ...]


class ConditionKind(Value):
    """`cause` is what saves and immunities call it: sleep for asleep, fear for frightened.

    One that `is_a_hold` ends when its causer changes shape, or either of the two changes sides.
    """

    name: str
    icon: str
    about: str
    cause: str
    stops_moving: bool = False
    helpless: bool = False
    compels: bool = False
    broken_by_harm: bool = False
    hides: bool = False
    traits: tuple[Trait, ...] = ()
    is_a_hold: bool = False

    @property
    def takes_the_turn(self) -> bool:
        return self.helpless or self.compels

    @property
    def hinders(self) -> bool:
        return self.stops_moving or self.takes_the_turn


class PatchKind(Value):
    """Its `effect` meets whoever enters it. One that `lingers` acts once a round on all inside.

    Flyers pass over it unless it is `tall`. Fire turns it into what it `burns_into`.
    """

    name: str
    icon: str
    about: str
    effect: Effect | None = None
    stops: bool = False
    lingers: bool = False
    tall: bool = False
    is_trap: bool = False
    burns_into: str | None = None

    def describe(self) -> str:
        if self.effect is None:
            return self.about
        victim = "anyone in it each round" if self.lingers and not self.stops else "them"
        effect = self.effect.describe(Telling(1, victim))
        return f"{self.about} {effect}" if self.stops else f"{effect} {self.about}"


class Drawer(Value):
    name: str
    kinds: tuple[str, ...]


class Figures(Value):
    """The numbers of the rules, and the switches between editions. Defaults are edition 1's."""

    walk: int = 6
    run: int = 12
    hazard_steps: int = 2
    wizard_hp: int = 12
    minion_limit: int = 5
    pack_size: int = 6
    gold: int = 100
    base_ac: int = 10
    save_target: int = 13
    helpless_bonus: int = 4
    darkness_penalty: int = -4
    bare_hands: Dice = Dice(1, 2)
    trap_damage: Dice = Dice(1, 6)
    deadly_damage: Dice = Dice(2, 6)
    burning_rounds: int = 2
    figure_level: Dice = Dice(1, 4, 1)
    new_markers_from_round: int = 8
    new_markers_below: int = 2
    fog_from_round: int = 25
    fog_damage: Dice = Dice(1, 4)
    experience_per_level: int = 1000
    tenths_for_a_duel: int = 1
    tenths_for_a_win: int = 3
    top_level: int = 20
    prize: int = 500
    gold_per_bonus: int = 1000
    announces_markers: bool = False
    second_find_from_gap: int | None = None
    adventurers_bring_spells: bool = False
    summons_make_room: bool = False


class HouseRules(Value):
    two_spells: bool = False
    initiative: bool = False
    veterans: bool = False

    def names(self) -> list[str]:
        """Those that are on, as they are written in files and links."""
        return [name.replace("_", "-") for name in self.fields if getattr(self, name)]


NO_HOUSE_RULES = HouseRules()


class Ruleset(Value):
    edition: int
    figures: Figures
    sizes: Mapping[str, BoardSize]
    kinds: Mapping[str, Kind]
    ancestries: Mapping[str, Ancestry]
    classes: tuple[str, ...]
    spells: Mapping[str, Power]
    items: Mapping[str, ItemKind]
    conditions: Mapping[str, ConditionKind]
    patches: Mapping[str, PatchKind]
    common_powers: tuple[Power, ...]
    magic_tables: tuple[tuple[str, ...], ...]
    drawers: tuple[Drawer, ...]
    keepers: Mapping[str, str]
    quick_packs: tuple[tuple[str, ...], ...]
    wizard_names: tuple[str, ...]
    scheduler: Scheduler
    classic: bool = False
    house: HouseRules = NO_HOUSE_RULES

    def spells_for(self, level: int) -> dict[str, Power]:
        return {name: spell for name, spell in self.spells.items() if spell.level <= level}

    def category_of(self, name: str) -> str:
        """Of what a marker holds."""
        if name in self.kinds:
            return CREATURE
        if name in self.ancestries:
            return ADVENTURER
        return ITEM if name in self.items else TRAP

    def powers(self) -> list[Power]:
        """Every spell and power, whoever has it."""
        return [
            *self.spells.values(),
            *self.common_powers,
            *(power for kind in self.kinds.values() for power in kind.powers),
            *(item.power for item in self.items.values() if item.power),
        ]

    def icons(self) -> set[str]:
        pictured: list[Kind | ItemKind | ConditionKind | PatchKind | Power] = [
            *self.kinds.values(),
            *self.items.values(),
            *self.conditions.values(),
            *self.patches.values(),
            *self.powers(),
        ]
        return {entry.icon for entry in pictured}


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Entry = TypeVar("Entry", bound=_Named)


def by_name(entries: Iterable[Entry]) -> dict[str, Entry]:
    table: dict[str, Entry] = {}
    for entry in entries:
        if table.setdefault(entry.name, entry) is not entry:
            raise ValueError(f"two entries are named {entry.name}")
    return table
