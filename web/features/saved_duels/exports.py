"""A record that also says who plays each side, in notes that other readers skip."""

from __future__ import annotations

from web.storage.seats import Seats
from wizardduel.game.record_notes import with_notes


def exported(record: str, seats: Seats, seat: int = 0, duel_id: str = "") -> str:
    if seat:
        return with_notes(record, seat=seat, duel=duel_id)
    return with_notes(record, players=seats.text()) if seats.has_computer else record
