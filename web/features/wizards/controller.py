"""The wizards that are being made for one duel, and who is to play them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from web.features.wizards.wizard_draft import WizardDraft, check_names_differ
from web.storage.results import Results
from web.storage.save_store import StorageRefused, Store
from web.storage.seats import Seats
from wizardduel.base.rng import normal_seed
from wizardduel.game.seeds import fresh_dice_seed
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import SIDES

if TYPE_CHECKING:
    from web.features.wizards.veterans.picker import VeteranPicker

_DRAFTS = "drafts"
# Apart, so that a link's dice are never carried on into another duel.
_LINKED_DRAFTS = "drafts-linked"
_SEATS = "drafts-players"


class WizardsController:
    """The drafts of both wizards, and their seats.

    It is kept until the duel begins, so that a reload loses no choice and rerolls nothing.

    With no `dice` or no `seats`, it carries on with those that were left. In a duel by link only
    this device's `seat` is filled here, and the `rival` is known if a friend sent it.
    """

    def __init__(
        self,
        store: Store,
        ruleset: Ruleset,
        dice: str | None,
        seats: Seats | None = None,
        *,
        seat: int = 0,
        rival: WizardSheet | None = None,
    ) -> None:
        self._store, self.ruleset, self.rival = store, ruleset, rival
        self.results = Results.read(store)
        self.sides = (seat,) if seat else SIDES
        self.seats = seats or Seats.from_text(store.read(_SEATS) or "")
        self._entry = _DRAFTS if dice is None else _LINKED_DRAFTS
        kept_dice, choices = self._kept()
        self.dice = kept_dice if dice is None else dice
        self.veteran_picker: VeteranPicker | None = None
        self._drafts: Sequence[WizardDraft]
        if ruleset.house.veterans:
            from web.features.wizards.veterans.picker import VeteranPicker

            self.veteran_picker = VeteranPicker(store, ruleset, self.dice, self.sides, rival)
            self._drafts = self.veteran_picker.drafts
        else:
            self._drafts = [WizardDraft(ruleset, self.dice, side) for side in SIDES]
        if self.dice == kept_dice:
            for draft, chosen in zip(self._drafts, choices, strict=False):
                draft.restore(chosen)

    @property
    def is_by_link(self) -> bool:
        return self.sides != SIDES

    def seat(self, side: int, player: str) -> None:
        self.seats = self.seats.with_player(side, player)

    def draft(self, side: int) -> WizardDraft:
        return self._drafts[side - 1]

    def sheets(self) -> list[WizardSheet]:
        """One for each side, though the computer or a friend may yet replace it."""
        return [
            self.rival if self.rival and side not in self.sides else self.draft(side).sheet
            for side in SIDES
        ]

    def _kept(self) -> tuple[str, list[object]]:
        with suppress(ValueError):
            match json.loads(self._store.read(self._entry) or ""):
                case [str(dice), *choices]:
                    return normal_seed(dice), choices
        return fresh_dice_seed(), []

    def keep(self) -> None:
        with suppress(StorageRefused):
            choices = [draft.choices() for draft in self._drafts]
            self._store.write(self._entry, json.dumps([self.dice, *choices]))
            self._store.write(_SEATS, self.seats.text())

    def finish(self, wizards: list[WizardSheet]) -> list[WizardSheet]:
        """The sheets to play with. After a `ValueError` nothing has changed."""
        if self.rival or not self.is_by_link:
            check_names_differ(*wizards)
        if self.veteran_picker:
            people = [side for side in self.sides if side in self.seats.people]
            wizards = self.veteran_picker.enrol(wizards, people)
        self._store.remove(self._entry)
        return wizards
