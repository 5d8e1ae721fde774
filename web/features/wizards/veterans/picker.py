"""Who takes each seat in the workshop, under the veterans house rule."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from web.features.wizards.veterans.drafts import VeteranDraft
from web.features.wizards.veterans.roster import Roster
from web.features.wizards.veterans.veteran import Veteran
from web.storage.save_store import StorageRefused, Store
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import SIDES, other_side


class VeteranPicker:
    """Which veteran or recruit has each seat.

    Each of the `sides` begins with the veteran who last had it. Nobody can pick the `rival`.
    """

    def __init__(
        self,
        store: Store,
        ruleset: Ruleset,
        dice_seed: str,
        sides: tuple[int, ...] = SIDES,
        rival: WizardSheet | None = None,
    ) -> None:
        self._roster = Roster(store)
        self._store, self._ruleset, self._dice = store, ruleset, dice_seed
        self._rival_id = Veteran(rival).id if rival else ""
        # Someone who is alone here has the first seat's veteran, whichever side they play.
        self._entries = {side: f"veteran-in-seat-{n}" for n, side in enumerate(sides, 1)}
        self.drafts = [self._draft(side, "") for side in SIDES]
        for side in reversed(sides):
            self._seat(side, store.read(self._entries[side]) or "")

    def candidates(self) -> list[Veteran]:
        return [veteran for veteran in self._roster.veterans() if veteran.id != self._rival_id]

    def pick(self, side: int, veteran_id: str) -> None:
        """With no id it is a recruit. A veteran who has the other seat gives that one up."""
        self._seat(side, veteran_id)
        with suppress(StorageRefused):
            for each, entry in self._entries.items():
                self._store.write(entry, self.drafts[each - 1].service.id)

    def recruit_instead(self, side: int) -> None:
        """Seat a recruit under the name that was typed, and leave the veteran as it is."""
        name = self.drafts[side - 1].sheet.name
        self.pick(side, "")
        self.drafts[side - 1].rename(name)

    def _seat(self, side: int, veteran_id: str) -> None:
        other = other_side(side)
        if veteran_id and self.drafts[other - 1].service.id == veteran_id:
            self.drafts[other - 1] = self._draft(other, "")
        self.drafts[side - 1] = self._draft(side, veteran_id)

    def _draft(self, side: int, veteran_id: str) -> VeteranDraft:
        veteran = None if veteran_id == self._rival_id else self._roster.get(veteran_id)
        return VeteranDraft(self._ruleset, self._dice, side, veteran)

    def enrol(self, wizards: Sequence[WizardSheet], people: Sequence[int]) -> list[WizardSheet]:
        """The sheets to play with. Those of `people` go on the roster, with what they bought."""
        signed = {side: self.drafts[side - 1].enrolled(self._roster) for side in people}
        # Without storage the duel is still played, and the page says that nothing is kept.
        with suppress(StorageRefused):
            for side, veteran in signed.items():
                self._roster.put(veteran)
                self._store.write(self._entries[side], veteran.id)
        sheets = (signed[side].sheet if side in signed else wizards[side - 1] for side in SIDES)
        return [sheet.with_enough_spells(self._ruleset, self._dice) for sheet in sheets]
