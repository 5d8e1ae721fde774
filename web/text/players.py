"""What the computer's seats are called, and the choice of who takes one."""

from __future__ import annotations

from web.browser.markup import Markup, join, tag
from web.storage.seats import PERSON, Seats
from web.text.names import player, title
from wizardduel.ai.levels import LEVELS
from wizardduel.model.state import State
from wizardduel.model.units import SIDES


def seated_name(state: State, seats: Seats, side: int) -> str:
    """A person’s wizard is just Ada, and the computer’s is Ada the adept."""
    level = seats.level(side)
    return player(state, side) + (f" the {level}" if level else "")


def duel_title(state: State, seats: Seats) -> str:
    return " against ".join(seated_name(state, seats, side) for side in SIDES)


def level_options() -> Markup:
    return join(tag("option", title(level), value=level) for level in LEVELS)


def player_options() -> Markup:
    computers = (tag("option", f"Computer: {level}", value=level) for level in LEVELS)
    return join(tag("option", "A person", value=PERSON), computers)


def about_player(name: str) -> str:
    return LEVELS.get(name, "Someone at this device.")
