"""Exporting a duel as text, and adding pasted or imported text to the saved duels."""

from __future__ import annotations

from web.storage.save_store import Save, SaveStore
from web.storage.seats import Seats
from web.storage.session import Session
from wizardduel.game.fragments import read_fields
from wizardduel.game.game_files import game_in, is_link, is_save
from wizardduel.game.record_notes import duel_id_in, note_in, with_notes


def exported(record: str, seats: Seats, seat: int = 0, duel_id: str = "") -> str:
    """The record, with who plays each side in notes that other readers skip."""
    if seat:
        return with_notes(record, seat=seat, duel=duel_id)
    return with_notes(record, players=seats.text()) if seats.has_computer else record


def session_in(text: str, saves: SaveStore) -> Session:
    """The game in this text, with its players and its seat. It is not saved yet."""
    game = game_in(text)
    if is_save(text):
        save = Save.from_text(text)
        return Session(saves, game, save.seats, seat=save.seat, duel_id=save.duel_id)
    if seat := note_in(text, "seat", "[12]"):
        return Session(saves, game, seat=int(seat), duel_id=duel_id_in(text))
    seats = Seats.from_text(note_in(text, "players", "[^\r\n]*"))
    return Session(saves, game, seats, duel_id="")


def place_in(saves: SaveStore, imported: Session) -> tuple[Session, str]:
    """The session to save, which is the duel's own if it is here already, and what to say of it."""
    if imported.seat:
        # Most visits open no duel by link, and the page starts sooner without the codec.
        from web.features.saved_duels.turn_links import merge_import

        return merge_import(saves, imported)
    entry = saves.holding(imported.game.record(), imported.seats)
    return Session.resume(saves, entry) if entry else imported, ""


def keep(text: str, saves: SaveStore) -> None:
    """Save the duel in a file or a link, without opening it. May raise `StorageRefused`."""
    if not is_link(text):
        place_in(saves, session_in(text, saves))[0].save()
        return
    from web.features.saved_duels.turn_links import deliver, session_for
    from wizardduel.game.links import read_game_link

    fields = read_fields(text)
    if not ("game" in fields or "turn" in fields):
        raise ValueError("its link is not to a duel, so import it by itself")
    link = read_game_link(fields)
    if link.for_side:
        deliver(saves, link).session.save()
    else:
        place_in(saves, session_for(saves, link))[0].save()
