"""Telling apart the things that a player may paste or import."""

from __future__ import annotations

from web.computer.seats import Seats
from web.saves.session import Session
from web.saves.shelf import Save, Shelf
from wizardduel.game.decoding import MAX_FILE_BYTES
from wizardduel.game.fragments import read_fields
from wizardduel.game.game import Game
from wizardduel.game.record_notes import duel_id_in, note_in


def is_link(text: str) -> bool:
    """A whole address, perhaps within a message, or just its fragment."""
    first = text.strip().partition("\n")[0]
    is_address = "://" in text and "#" in text.partition("://")[2] and not _looks_like_a_file(text)
    return is_address or first.startswith(
        ("#board=", "#check=", "#game=", "#turn=", "#challenge=", "#scenario=")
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


def session_in(text: str, shelf: Shelf) -> Session:
    """The game in this text, with its players and its seat. It is not saved yet."""
    game = game_in(text)
    if _first_line(text).startswith("{"):
        save = Save.from_text(text.removeprefix("\ufeff"))
        return Session(shelf, game, save.seats, seat=save.seat, duel_id=save.duel_id)
    if seat := note_in(text, "seat", "[12]"):
        return Session(shelf, game, seat=int(seat), duel_id=duel_id_in(text))
    seats = Seats.from_text(note_in(text, "players", "[^\r\n]*"))
    return Session(shelf, game, seats, duel_id="")


def place_on(shelf: Shelf, imported: Session) -> tuple[Session, str]:
    """The session to save, which is the duel's own if it is here already, and what to say of it."""
    if imported.seat:
        # Most visits open no duel by link, and the page starts sooner without the codec.
        from web.saves.turn_links import merge_import

        return merge_import(shelf, imported)
    slot = shelf.holding(imported.game.record(), imported.seats)
    return Session.resume(shelf, slot) if slot else imported, ""


def keep(text: str, shelf: Shelf) -> None:
    """Save the duel in a file or a link, without opening it. May raise `StorageRefused`."""
    if not is_link(text):
        place_on(shelf, session_in(text, shelf))[0].save()
        return
    from web.saves.turn_links import deliver, session_for
    from wizardduel.game.links import read_game_link

    fields = read_fields(text)
    if not ("game" in fields or "turn" in fields):
        raise ValueError("its link is not to a duel, so import it by itself")
    link = read_game_link(fields)
    if link.for_side:
        deliver(shelf, link).session.save()
    else:
        place_on(shelf, session_for(shelf, link))[0].save()
