"""The ways into the Tower."""

from __future__ import annotations

from web.browser import dom
from web.browser.bundles import needs, opens
from web.shell.app import App


@opens("tower")
def open_tower(app: App, fields: dict[str, str] | None = None) -> None:
    """With the `fields` of a link, that climb, and otherwise the latest."""
    from web.features.tower.view import tower_screen

    tower_screen(app).follow(fields) if fields else tower_screen(app).open_latest()


@needs("tower")
def import_climb_file(app: App, text: str, is_alone: bool) -> None:
    """One of several files is only kept. So is one whose dialog has closed meanwhile."""
    from web.features.tower.view import tower_screen

    tower_screen(app).import_file(lambda: text, opens_it=is_alone and dom.is_dialog_open())
