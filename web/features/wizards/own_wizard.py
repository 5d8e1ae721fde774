"""The player's own wizard: a name and a spell that are remembered, and the rest rolled."""

from __future__ import annotations

from contextlib import suppress

from web.features.wizards.wizard_draft import WizardDraft, check_names_differ, named_apart
from web.storage.preferences import Preferences
from wizardduel.game.wizards import WizardSheet, quick_wizards
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import SIDES, other_side


def remember(preferences: Preferences, rolled_up: WizardSheet) -> None:
    """Make its name and spells the player's own. A veteran is somebody else, with its own life."""
    if not rolled_up.service:
        preferences.name, preferences.spells = rolled_up.name, rolled_up.spells


class OwnWizard:
    """One side's wizard for one duel. Each choice is remembered as it is made.

    The `rival` is a friend's wizard. Without one, the other side gets a rolled wizard. A
    guest's choices are not remembered, since the device is somebody else's.
    """

    def __init__(
        self,
        preferences: Preferences,
        ruleset: Ruleset,
        dice: str,
        side: int = 1,
        rival: WizardSheet | None = None,
        *,
        is_guest: bool = False,
    ) -> None:
        self._preferences, self._rival, self._is_guest = preferences, rival, is_guest
        self._rolled = quick_wizards(ruleset, dice)[other_side(side) - 1]
        draft = self.draft = WizardDraft(ruleset, dice, side)
        draft.take_suggested_pack()
        with suppress(ValueError):
            draft.rename(preferences.name)
        self._stand_in = None
        if rival and (renamed := named_apart(ruleset, draft.sheet, rival)) != draft.sheet:
            draft.sheet, self._stand_in = renamed, renamed.name
        known = ruleset.spells_for(draft.sheet.level)
        for spell in [name for name in preferences.spells if name in known] or [next(iter(known))]:
            draft.learn(spell)

    def rename(self, name: str) -> None:
        """Raises `ValueError` if no wizard in this duel could have that name."""
        self.draft.rename(name)
        if self._rival:
            check_names_differ(self.draft.sheet, self._rival)
        # A name that was suggested only because the rival has one's own is for this duel alone.
        if not self._is_guest and name != self._stand_in:
            self._preferences.name = self.draft.sheet.name

    def learn(self, spell: str) -> None:
        self.draft.learn(spell)
        if not self._is_guest:
            self._preferences.spells = self.draft.sheet.spells

    def sheets(self) -> list[WizardSheet]:
        """Both sides' wizards."""
        own = self.draft.sheet
        other = self._rival or named_apart(self.draft.ruleset, self._rolled, own)
        return [own if side == self.draft.side else other for side in SIDES]
