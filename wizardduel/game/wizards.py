"""Making a main wizard: attributes, name, spell and shopping."""

from __future__ import annotations

from wizardduel.base.grid import Square
from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.game.checking import known_name, shown, whole_number
from wizardduel.model.ruleset import ItemKind, Ruleset
from wizardduel.model.units import ATTRIBUTES, SIDES, WIZARD, Thing, Unit, spoken
from wizardduel.rules.creatures import roll_attributes
from wizardduel.rules.figures import HIGHEST_SCORE, LOWEST_SCORE, extra_places, score_modifier

MAX_NAME_LENGTH = 24


class WizardSheet(Value):
    name: str
    scores: tuple[int, ...]
    spell: str | None = None
    gear: tuple[str, ...] = ()

    def modifier(self, attribute: str) -> int:
        return score_modifier(self.scores[ATTRIBUTES.index(attribute)])

    def hit_points(self, ruleset: Ruleset) -> int:
        return ruleset.figures.wizard_hp + self.modifier("constitution")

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
        return None

    def checked(self, ruleset: Ruleset) -> WizardSheet:
        """The sheet in its one spelling, or a `ValueError` if the rules do not allow it."""
        if len(self.scores) != len(ATTRIBUTES):
            raise ValueError(f"a wizard has {len(ATTRIBUTES)} attributes, not {len(self.scores)}")
        for attribute, score in zip(ATTRIBUTES, self.scores, strict=True):
            whole_number(attribute, score, LOWEST_SCORE, HIGHEST_SCORE)
        gear = tuple(known_name("item", name, ruleset.items) for name in self.gear)
        for name in gear:
            if ruleset.items[name].price is None:
                raise ValueError(f"the shop does not sell the {spoken(name)}")
        spell = known_name("first-level spell", self.spell, ruleset.spells_for(1))
        sheet = WizardSheet(wizard_name(self.name), tuple(self.scores), spell, gear)
        if reason := sheet.why_gear_is_too_much(ruleset):
            raise ValueError(reason)
        return sheet

    def unit(self, ruleset: Ruleset, side: int, at: Square) -> Unit:
        hp = self.hit_points(ruleset)
        pack = tuple(Thing(name, own=True) for name in self.gear)
        spells = (self.spell,) if self.spell else ()
        return Unit(side, WIZARD, side, at, hp, hp, 1, None, self.scores, pack, spells)


def wizard_name(text: object) -> str:
    """Any short text on one line."""
    if not isinstance(text, str):
        raise ValueError(f"a name must be text, not {shown(text)}")
    words = text.encode(errors="replace").decode().split()
    name = "".join(c for c in " ".join(words) if c >= " " and not "\x7f" <= c <= "\x9f").strip()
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
        )
        for side in SIDES
    )
