"""Telling apart the things that a player may paste or import."""

from __future__ import annotations

from web.computer.seats import Seats
from web.saves.exports import seats_named_in
from web.saves.shelf import Save
from wizardduel.game.decoding import MAX_FILE_BYTES
from wizardduel.game.game import Game


def is_link(text: str) -> bool:
    """A whole address, perhaps within a message, or just its fragment."""
    first = text.strip().partition("\n")[0]
    is_address = "://" in text and "#" in text.partition("://")[2] and not _looks_like_a_file(text)
    return is_address or first.startswith(
        ("#board=", "#game=", "#turn=", "#challenge=", "#scenario=")
    )


def _first_line(text: str) -> str:
    lines = (line.strip() for line in text.removeprefix("\ufeff").splitlines())
    return next((line for line in lines if line and not line.startswith(("#", "```"))), "").lower()


def _looks_like_a_file(text: str) -> bool:
    first = _first_line(text)
    return first.startswith(("{", "[", "wizard-duel record")) or "=" in first.partition("://")[0]


def game_in(text: str) -> Game:
    """The game in a record, a scenario, or a save that was exported as it stood."""
    if len(text) > MAX_FILE_BYTES:
        raise ValueError(f"it has over {MAX_FILE_BYTES:,} characters")
    first = _first_line(text)
    if first.startswith("{"):
        if '"wizard-duel veterans"' in text:
            raise ValueError("it is a file of veterans, which House rules will import")
        return Game.from_record(Save.from_text(text).record)
    if first.startswith("wizard-duel"):
        return Game.from_record(text)
    if _looks_like_a_file(text):
        return Game.from_scenario(text)
    raise ValueError("it is not a link, a record or a scenario")


def seats_in(text: str) -> Seats:
    """Who plays each side of the game that `game_in` found in this text."""
    return Save.from_text(text).seats if _first_line(text).startswith("{") else seats_named_in(text)
