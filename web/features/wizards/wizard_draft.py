"""A wizard that is being rolled up."""

from __future__ import annotations

from contextlib import suppress

from web.text.names import full_sentence
from wizardduel.game.wizards import WizardSheet, attribute_dice, quick_wizards, wizard_name
from wizardduel.model.ruleset import Ruleset


class WizardDraft:
    """One wizard's name, spell and pack as they are chosen.

    It begins with a name and a spell suggested, and an empty pack. A refusal is a ValueError.
    """

    def __init__(self, ruleset: Ruleset, dice_seed: str, side: int) -> None:
        self.ruleset = ruleset
        self.side = side
        self.dice = attribute_dice(dice_seed, side)
        self._suggested = quick_wizards(ruleset, dice_seed)[side - 1]
        self.sheet = self._suggested.but(gear=())

    def choices(self) -> list[object]:
        """What the player has decided so far, as plain data."""
        return [self.sheet.name, list(self.sheet.spells), list(self.sheet.gear)]

    def restore(self, choices: object) -> None:
        """Take up earlier `choices` again, if they are still allowed."""
        match choices:
            case [name, [_, *_] as spells, [*gear]]:
                with suppress(ValueError):
                    sheet = self._with_gear(*map(str, gear)).with_spells([*map(str, spells)])
                    self.sheet = sheet.but(name=name).checked(self.ruleset)

    def why_not_buy(self, item: str) -> str | None:
        try:
            sheet = self._with_gear(*self.sheet.gear, item)
            if (short := -sheet.gold_left(self.ruleset)) > 0:
                return f"That costs {short} gold more than you have left."
            self._allowed(sheet)
        except ValueError as error:
            return full_sentence(str(error))
        return None

    def buy(self, item: str) -> None:
        if reason := self.why_not_buy(item):
            raise ValueError(reason)
        self.sheet = self._with_gear(*self.sheet.gear, item)

    def put_back(self, item: str) -> None:
        gear = list(self.sheet.gear)
        gear.remove(item)
        if self._with_gear(*gear).why_gear_is_too_much(self.ruleset):
            raise ValueError("The rest would not fit without that. Put something else back first.")
        self.sheet = self._with_gear(*gear)

    def take_suggested_pack(self) -> None:
        self.sheet = self._with_gear(*self._suggested.gear)

    def learn(self, spell: str) -> None:
        """It takes the place of the spell that was picked longest ago."""
        self.sheet = self.sheet.with_spells((*self.sheet.spells[1:], spell))

    def rename(self, name: str) -> None:
        self.sheet = self.sheet.but(name=wizard_name(name))

    def take_after(self, other: WizardSheet) -> None:
        """Take its name and its spells. It had a pack too, so this one is not left empty."""
        self.sheet = self.sheet.but(name=other.name).with_spells(other.spells)
        if not self.sheet.gear:
            self.take_suggested_pack()

    def _allowed(self, sheet: WizardSheet) -> WizardSheet:
        if reason := sheet.why_gear_is_too_much(self.ruleset):
            raise ValueError(reason)
        return sheet

    def _with_gear(self, *gear: str) -> WizardSheet:
        return self.sheet.but(gear=gear)


def check_names_differ(one: WizardSheet, other: WizardSheet) -> None:
    if one.name.casefold() == other.name.casefold():
        raise ValueError("the other wizard already has that name")


def named_apart(ruleset: Ruleset, sheet: WizardSheet, other: WizardSheet) -> WizardSheet:
    """The sheet, under another name if `other` has its own."""
    names = (sheet.name, *ruleset.wizard_names)
    return sheet.but(name=next(n for n in names if n.casefold() != other.name.casefold()))
