"""The dialog in which a player names their wizard and picks its spell, as a duel starts."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from web.browser import dom
from web.browser.markup import tag
from web.features.wizards import panels
from web.features.wizards.own_wizard import OwnWizard
from web.storage.preferences import Preferences
from web.storage.results import Results
from web.text.names import full_sentence, title
from web.text.players import about_player
from web.text.results import with_score
from wizardduel.ai.levels import LEVELS


class Wording(NamedTuple):
    """What the dialog says. `done` labels the button that goes on."""

    heading: str
    about: str
    done: str


def ask_for_wizard(
    wizard: OwnWizard,
    wording: Wording,
    on_done: Callable[[], None],
    on_roll_up: Callable[[], None],
    *,
    levels: tuple[Preferences, Results] | None = None,
) -> None:
    """Open the dialog. With `levels` it asks for the computer's level too, and remembers it."""
    name = dom.by_id("own-name")

    def note_name() -> None:
        with suppress(ValueError):  # A name that is only half typed is no fault yet.
            wizard.rename(name.value)

    def learn(command: str) -> None:
        wizard.learn(command.removeprefix("learn "))
        dom.fill("own-spells", panels.spells(wizard.draft, is_brief=True))

    def leave_for(go_on: Callable[[], None]) -> None:
        try:
            wizard.rename(name.value)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
            name.focus()
        else:
            go_on()

    dom.fill("own-wizard-heading", wording.heading)
    dom.fill("own-wizard-about", wording.about)
    dom.fill("own-done", wording.done)
    dom.fill("own-spells", panels.spells(wizard.draft, is_brief=True))
    name.value = wizard.draft.sheet.name
    dom.on("own-name", "input", note_name)
    dom.on_command("own-spells", learn)
    dom.on_click("own-done", partial(leave_for, on_done))
    dom.on_click("own-roll-up", partial(leave_for, on_roll_up))
    dom.by_id("level-field").hidden = dom.by_id("level-about").hidden = levels is None
    if levels:
        _offer_levels(*levels)
    dom.open_dialog("own-wizard")


def _offer_levels(preferences: Preferences, results: Results) -> None:
    def choose() -> None:
        preferences.level = dom.by_id("level").value
        dom.fill("level-about", about_player(preferences.level, results))

    options = (tag("option", with_score(title(n), results, n), value=n) for n in LEVELS)
    dom.fill("level", options)
    dom.by_id("level").value = preferences.level
    dom.fill("level-about", about_player(preferences.level, results))
    dom.on("level", "change", choose)
