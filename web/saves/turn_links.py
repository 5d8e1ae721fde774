"""Matching a link from the other player with the duels that are saved here."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from web.saves.session import Session
from web.saves.shelf import Shelf
from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.game.links import GameLink, compare
from wizardduel.game.records import read_record


class Delivery(Value):
    """The duel to open. `is_news` when the link has moves that this device had not seen."""

    session: Session
    notice: str = ""
    is_news: bool = False
    is_own_link: bool = False


def _same_duels(shelf: Shelf, game: Game) -> Iterator[Session]:
    for slot in shelf.slots():
        with suppress(ValueError):
            save = slot.save
            if (
                save
                and not save.seats.has_computer
                and read_record(save.record).setup == game.setup
            ):
                yield Session.resume(shelf, slot)


def deliver(shelf: Shelf, link: GameLink) -> Delivery:
    """A link only ever adds moves to a saved duel. One that disagrees with it is kept apart."""
    known = [
        (session, compare(session.game, link.game)) for session in _same_duels(shelf, link.game)
    ]
    mine = [(session, how) for session, how in known if session.seat in (0, link.for_side)]
    for session, how in mine:
        if how == "same":
            return Delivery(session, "This link has nothing new: the duel is as you left it.")
        if how == "older":
            return Delivery(session, "That is an old link. This is the duel as it stands now.")
    for session, how in mine:
        if how == "newer":
            session.game, session.seat = link.game, link.for_side
            return Delivery(session, is_news=True)
    for session, how in known if not mine else ():
        if how == "same":
            return Delivery(session, is_own_link=True)
        if how == "older":
            return Delivery(session, "That is an old link of yours. The duel has moved on.")
    notice = "This link’s moves differ from those saved here. Both duels are kept." * bool(mine)
    return Delivery(Session(shelf, link.game, seat=link.for_side), notice, is_news=True)
