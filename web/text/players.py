"""What the computer's seats are called, and the choice of who takes one."""

from __future__ import annotations

from web.browser.markup import Markup, join, tag
from web.storage.seats import PERSON
from web.text.names import title
from wizardduel.ai.levels import LEVELS


def level_options() -> Markup:
    return join(tag("option", title(level), value=level) for level in LEVELS)


def player_options() -> Markup:
    computers = (tag("option", f"Computer: {level}", value=level) for level in LEVELS)
    return join(tag("option", "A person", value=PERSON), computers)


def about_player(name: str) -> str:
    return LEVELS.get(name, "Someone at this device.")
