"""A veteran, or a recruit who will become one, being made ready for a duel."""

from __future__ import annotations

from contextlib import suppress

from web.features.wizards.veterans.roster import Roster
from web.features.wizards.veterans.veteran import Veteran
from web.features.wizards.wizard_draft import WizardDraft
from web.storage.save_store import new_id
from wizardduel.game.veterans import Service, magic_shop
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import Ruleset


class VeteranDraft(WizardDraft):
    """The draft of a veteran or a recruit.

    The roster changes only as the duel begins, so until then a purchase can be put back.

    A veteran's `kept_name` gives way only to one that the player has agreed to.
    """

    def __init__(
        self, ruleset: Ruleset, dice_seed: str, side: int, veteran: Veteran | None = None
    ) -> None:
        super().__init__(ruleset, dice_seed, side)
        self.service = veteran.service if veteran else Service()
        self.kept_name = veteran.sheet.name if veteran else ""
        self._agreed_name = ""
        if veteran:
            self.dice = ((),) * len(self.dice)
            self.sheet = veteran.sheet.with_enough_spells(ruleset, veteran.id)
        else:
            # A quick start leads here too, and nobody in a hurry should go in unarmed.
            self.sheet = self._suggested
        self.sheet = self.sheet.but(service=self.service)

    def magic_in_reach(self) -> list[str]:
        """What it owns, then what it could afford as it came in, so that the list holds still."""
        return [*self.service.treasures, *affordable_magic(self.ruleset, self.service)]

    @property
    def is_name_in_doubt(self) -> bool:
        """Whoever types over a veteran's name may mean to make another wizard."""
        return bool(self.kept_name) and self.sheet.name not in (self.kept_name, self._agreed_name)

    def agree_to_name(self) -> None:
        self._agreed_name = self.sheet.name

    def check_name(self) -> None:
        if self.is_name_in_doubt:
            raise ValueError(
                f"say whether {self.sheet.name} is a new recruit, or {self.kept_name} renamed"
            )

    def choices(self) -> list[object]:
        return [self.service.id, super().choices(), self._agreed_name]

    def restore(self, choices: object) -> None:
        match choices:
            case [self.service.id, chosen, *agreed]:
                super().restore(chosen)
                if agreed == [self.sheet.name]:
                    self.agree_to_name()

    def take_suggested_pack(self) -> None:
        """Its magic stays packed, and the suggestions fill what room is left."""
        magic = [name for name in self.sheet.gear if name in self.sheet.treasures]
        with suppress(ValueError):
            self.sheet = self._allowed(self._with_gear(*magic))
        for name in self._suggested.gear:
            with suppress(ValueError):
                self.buy(name)

    def _with_gear(self, *gear: str) -> WizardSheet:
        return self.sheet.but(gear=gear, service=_after_shopping(self.ruleset, self.service, gear))

    def enrolled(self, roster: Roster) -> Veteran:
        """The veteran to store, with any other tab's changes. May raise a `ValueError`."""
        self.check_name()
        known = roster.get(self.service.id)
        service = known.service if known else self.service.but(id=self.service.id or new_id())
        try:
            sheet = self.sheet.but(service=_after_shopping(self.ruleset, service, self.sheet.gear))
        except ValueError as error:
            raise ValueError(f"some gold has been spent in another tab: {error}") from None
        if known and sheet.name == self.kept_name:
            sheet = sheet.but(name=known.sheet.name)
        return Veteran(sheet, known.paid if known else ()).with_sheet(sheet)


def affordable_magic(ruleset: Ruleset, service: Service) -> list[str]:
    return [name for name in magic_shop(ruleset) if not service.why_not_buy(ruleset, name)]


def _after_shopping(ruleset: Ruleset, service: Service, gear: tuple[str, ...]) -> Service:
    shop = list(magic_shop(ruleset))
    for name in gear:
        if name in shop and name not in service.treasures:
            service = service.after_buying(ruleset, name)
    return service
