"""A veteran as it is kept between duels."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.content import LATEST_EDITION
from wizardduel.game.setup import ruleset_for
from wizardduel.game.veterans import Service
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import HouseRules

# A kept sheet has all the spells that any table allows. A duel takes as many as it may.
RULES = ruleset_for(LATEST_EDITION, False, HouseRules(two_spells=True, veterans=True))


class Payment(Value):
    """What one duel brought. `new_level` is 0 unless it brought a level."""

    duel: str
    experience: int
    gold: int
    new_level: int


class Veteran(Value):
    """A wizard's sheet, and the payments that it has had.

    `paid` is stored with the sheet, so that no duel can be counted in one and not the other.
    """

    sheet: WizardSheet
    paid: tuple[Payment, ...] = ()

    @property
    def service(self) -> Service:
        return self.sheet.service or Service()

    @property
    def id(self) -> str:
        return self.service.id

    def with_sheet(self, sheet: WizardSheet) -> Veteran:
        return self.but(sheet=sheet.with_enough_spells(RULES, self.id))

    def payment_for(self, duel: str) -> Payment | None:
        return next((payment for payment in self.paid if payment.duel == duel), None)

    def after_duel(self, duel: str, *, has_won: bool) -> Veteran:
        before, after = self.service, self.service.after_duel(RULES, has_won=has_won)
        new_level = after.level if after.level > before.level else 0
        payment = Payment(duel, *before.earnings(RULES, has_won=has_won), new_level)
        return self.with_sheet(self.sheet.but(service=after)).but(paid=(*self.paid, payment))

    def includes(self, other: Veteran) -> bool:
        """Whether it has been through all the duels of the other, and owns all that it owns."""
        duels = {payment.duel for payment in self.paid}
        return (
            self.service.duels >= other.service.duels
            and all(payment.duel in duels for payment in other.paid)
            and set(other.service.treasures) <= set(self.service.treasures)
        )
