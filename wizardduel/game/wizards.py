"""Making a main wizard: attributes, name, spell and shopping."""

from __future__ import annotations

from collections.abc import Sequence
from unicodedata import normalize

from wizardduel.base.grid import Square
from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.game.checking import known_name, shown, whole_number
from wizardduel.game.veterans import Service, wizards_vocation
from wizardduel.model.ruleset import ItemKind, Ruleset
from wizardduel.model.units import ATTRIBUTES, SIDES, WIZARD, Thing, Unit, spoken
from wizardduel.rules.creatures import roll_attributes
from wizardduel.rules.figures import HIGHEST_SCORE, LOWEST_SCORE, extra_places, score_modifier

MAX_NAME_LENGTH = 24


class WizardSheet(Value):
    """Only house rules give a wizard `more_spells`, or a veteran's `service`."""

    name: str
    scores: tuple[int, ...]
    spell: str | None = None
    gear: tuple[str, ...] = ()
    more_spells: tuple[str, ...] = ()
    service: Service | None = None

    @property
    def level(self) -> int:
        return self.service.level if self.service else 1

    @property
    def spells(self) -> tuple[str, ...]:
        return (self.spell, *self.more_spells) if self.spell else self.more_spells

    @property
    def treasures(self) -> tuple[str, ...]:
        return self.service.treasures if self.service else ()

    def with_spells(self, spells: Sequence[str]) -> WizardSheet:
        return self.but(spell=spells[0], more_spells=tuple(spells[1:]))

    def spell_count(self, ruleset: Ruleset) -> int:
        """A mage's, less one unless the wizards have two spells."""
        return wizards_vocation(ruleset).spells.at(self.level) - (not ruleset.house.two_spells)

    def with_enough_spells(self, ruleset: Ruleset, seed: str) -> WizardSheet:
        """Just as many as it may have. Any that it lacks are new to it, the greatest first."""
        open_to_it = ruleset.spells_for(self.level)
        known = [name for name in self.spells if name in open_to_it]
        count = self.spell_count(ruleset)
        if len(known) < count:
            new = Rng.from_seed(seed, "more spells").shuffled(list(open_to_it))
            known += sorted(new, key=lambda name: (name in known, open_to_it[name].level == 1))
        return self.with_spells(known[:count])

    def modifier(self, attribute: str) -> int:
        return score_modifier(self.scores[ATTRIBUTES.index(attribute)])

    def hit_points(self, ruleset: Ruleset) -> int:
        bonus, rolls = self.modifier("constitution"), self.service.hit_dice if self.service else ()
        return ruleset.figures.wizard_hp + bonus + sum(max(1, roll + bonus) for roll in rolls)

    def gold_left(self, ruleset: Ruleset) -> int:
        return ruleset.figures.gold - sum(ruleset.items[name].price or 0 for name in self.gear)

    def pack_size(self, ruleset: Ruleset) -> int:
        extra = extra_places(ruleset, self.gear)
        return ruleset.figures.pack_size + self.modifier("strength") + extra

    def why_gear_is_too_much(self, ruleset: Ruleset) -> str | None:
        if (short := -self.gold_left(ruleset)) > 0:
            return f"that is {short} gold more than a wizard has"
        if len(self.gear) > (places := self.pack_size(ruleset)):
            return f"the pack holds only {places} things"
        for name in self.treasures:
            if self.gear.count(name) > 1:
                return f"this wizard owns only one {spoken(name)}"
        return None

    def checked(self, ruleset: Ruleset) -> WizardSheet:
        """The sheet in its one spelling, or a `ValueError` if the rules do not allow it."""
        if len(self.scores) != len(ATTRIBUTES):
            raise ValueError(f"a wizard has {len(ATTRIBUTES)} attributes, not {len(self.scores)}")
        for attribute, score in zip(ATTRIBUTES, self.scores, strict=True):
            whole_number(attribute, score, LOWEST_SCORE, HIGHEST_SCORE)
        gear = tuple(known_name("item", name, ruleset.items) for name in self.gear)
        if self.service and not ruleset.house.veterans:
            raise ValueError("a veteran can play only under the veterans house rule")
        service = self.service.checked(ruleset) if self.service else None
        sheet = WizardSheet(wizard_name(self.name), tuple(self.scores), None, gear, (), service)
        for name in gear:
            if ruleset.items[name].price is None and name not in sheet.treasures:
                raise ValueError(f"the shop does not sell the {spoken(name)}")
        what = "first-level spell" if sheet.level == 1 else f"spell for level {sheet.level}"
        allowed = ruleset.spells_for(sheet.level)
        spells = [known_name(what, name, allowed) for name in (self.spell, *self.more_spells)]
        if len(spells) != (count := sheet.spell_count(ruleset)):
            raise ValueError(f"this wizard's number of spells must be {count}, not {len(spells)}")
        sheet = sheet.with_spells(spells)
        if reason := sheet.why_gear_is_too_much(ruleset):
            raise ValueError(reason)
        return sheet

    def unit(self, ruleset: Ruleset, side: int, at: Square) -> Unit:
        hp = self.hit_points(ruleset)
        pack = tuple(Thing(name, own=True) for name in self.gear)
        return Unit(
            side, WIZARD, side, at, hp, hp, self.level, None, self.scores, pack, self.spells
        )

    def to_json(self) -> dict[str, object]:
        fields: dict[str, object] = {
            "name": self.name,
            "attributes": self.scores,
            "spell": self.spell,
            "gear": self.gear,
        }
        if self.more_spells:
            fields["more-spells"] = self.more_spells
        if self.service:
            fields["veteran"] = self.service.to_json()
        return fields

    @classmethod
    def from_json(cls, value: object) -> WizardSheet:
        """It has the right shape, but is not yet `checked`."""
        match value:
            case {"name": name, "attributes": [*scores], "spell": spell, "gear": [*gear], **rest}:
                more = rest.pop("more-spells", [])
                service = Service.from_json(rest.pop("veteran")) if "veteran" in rest else None
                if isinstance(more, list) and not rest:
                    return cls(name, tuple(scores), spell, tuple(gear), tuple(more), service)
        raise ValueError("a wizard has just a name, a spell, and lists of attributes and gear")


def wizard_name(text: object) -> str:
    """Any short text on one line. A checksum covers it, so its accents have one spelling."""
    if not isinstance(text, str):
        raise ValueError(f"a name must be text, not {shown(text)}")
    words = text.encode(errors="replace").decode().split()
    name = "".join(c for c in " ".join(words) if c >= " " and not "\x7f" <= c <= "\x9f")
    name = normalize("NFC", name.strip())
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise ValueError(f"a name must have from 1 to {MAX_NAME_LENGTH} characters")
    return name


def shop(ruleset: Ruleset) -> list[ItemKind]:
    return [item for item in ruleset.items.values() if item.price is not None]


def attribute_dice(dice_seed: str, side: int) -> tuple[tuple[int, ...], ...]:
    """The dice seed fixes a wizard's attributes, so that starting over rerolls nothing."""
    return roll_attributes(Rng.from_seed(dice_seed, f"wizard {side}"))


def quick_wizards(ruleset: Ruleset, dice_seed: str) -> tuple[WizardSheet, ...]:
    """A rolled wizard for each side, with a name, a spell and a sensible pack."""
    rng = Rng.from_seed(dice_seed, "quick start")
    names = rng.shuffled(ruleset.wizard_names)
    return tuple(
        WizardSheet(
            names[side],
            tuple(sum(faces) for faces in attribute_dice(dice_seed, side)),
            rng.pick(list(ruleset.spells_for(1))),
            rng.pick(ruleset.quick_packs),
        ).with_enough_spells(ruleset, f"{dice_seed} {side}")
        for side in SIDES
    )
