"""Adding what a player pastes or imports to the saved duels."""

from __future__ import annotations

from web.computer.seats import Seats
from web.saves.session import Session
from web.saves.shelf import Save, Shelf
from wizardduel.game.fragments import read_fields
from wizardduel.game.game_files import game_in, is_link, is_save
from wizardduel.game.record_notes import duel_id_in, note_in


def session_in(text: str, shelf: Shelf) -> Session:
    """The game in this text, with its players and its seat. It is not saved yet."""
    game = game_in(text)
    if is_save(text):
        save = Save.from_text(text)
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
