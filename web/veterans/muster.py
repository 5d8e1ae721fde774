"""Who takes each seat in the workshop, under the veterans house rule."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from web.saves.shelf import StorageRefused, Store
from web.veterans.drafts import VeteranDraft
from web.veterans.roster import Roster
from web.veterans.veteran import Veteran
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import SIDES, other_side


class Muster:
    """Each seat begins with the veteran who last had it."""

    def __init__(self, store: Store, ruleset: Ruleset, dice_seed: str) -> None:
        self.roster = Roster(store)
        self._store, self._ruleset, self._dice = store, ruleset, dice_seed
        self.drafts = [self._draft(side, "") for side in SIDES]
        for side in reversed(SIDES):
            self.pick(side, store.read(f"veteran-in-seat-{side}") or "")

    def _draft(self, side: int, veteran_id: str) -> VeteranDraft:
        return VeteranDraft(self._ruleset, self._dice, side, self.roster.get(veteran_id))

    def pick(self, side: int, veteran_id: str) -> None:
        """With no id it is a recruit. A veteran who has the other seat gives that one up."""
        if veteran_id and self.drafts[other_side(side) - 1].service.id == veteran_id:
            self.pick(other_side(side), "")
        self.drafts[side - 1] = self._draft(side, veteran_id)
        with suppress(StorageRefused):
            self._store.write(f"veteran-in-seat-{side}", veteran_id)

    def sign_on(
        self, wizards: Sequence[WizardSheet], people: Sequence[int], here: Sequence[int]
    ) -> list[WizardSheet]:
        """The sheets to play with. Recruits join the roster only if they are played `here`."""
        signed = {side: self.drafts[side - 1].signed_on(self.roster) for side in people}
        for side, veteran in signed.items():
            if side in here or self.roster.get(veteran.id):
                self._enlist(side, veteran)
        sheets = (signed[side].sheet if side in signed else wizards[side - 1] for side in SIDES)
        return [sheet.with_enough_spells(self._ruleset, self._dice) for sheet in sheets]

    def _enlist(self, side: int, veteran: Veteran) -> None:
        """Without storage the duel is still played, and the page says that nothing is kept."""
        with suppress(StorageRefused):
            self.roster.put(veteran)
            self._store.write(f"veteran-in-seat-{side}", veteran.id)
