"""The computer's own wizards, in a duel for which the wizards are rolled up."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from web.browser.gradual_import import COMPUTER_MODULES, import_gradually
from web.features.wizards.wizard_draft import named_apart
from web.storage.seats import Seats
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import SIDES, other_side


def with_computers_wizards(
    ruleset: Ruleset, dice_seed: str, seats: Seats, sheets: Sequence[WizardSheet]
) -> Generator[None, None, list[WizardSheet]]:
    """The sheets, with those of the computer's seats replaced. It yields between pieces of work."""
    wizards = list(sheets)
    for side in SIDES:
        if seats.level(side):
            yield from import_gradually(*COMPUTER_MODULES)
            from wizardduel.ai.outfitting import build_wizard

            rival = wizards[other_side(side) - 1]
            is_person = other_side(side) in seats.people
            built = build_wizard(ruleset, dice_seed, side, rival if is_person else None)
            wizards[side - 1] = named_apart(ruleset, built, rival)
            yield
    return wizards
