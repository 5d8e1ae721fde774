"""Opening the screen on which wizards are rolled up, for a duel here or for a challenge."""

from __future__ import annotations

from collections.abc import Callable

from web.browser import address
from web.features.wizards.controller import WizardsController
from web.features.wizards.view import WizardsScreen
from web.shell.app import App
from wizardduel.game.wizards import WizardSheet


def open_workshop(
    app: App,
    controller: WizardsController,
    on_done: Callable[[list[WizardSheet]], None],
    on_leave: Callable[[], None],
    *,
    fragment: str,
    screen_id: str = "",
) -> None:
    """The history keeps `fragment` and `screen_id`, so that a reload comes back here."""
    app.leave()
    address.note(fragment, screen_id)
    app.wizards_screen = app.wizards_screen or WizardsScreen()
    app.wizards_screen.open(controller, on_done, on_leave)
