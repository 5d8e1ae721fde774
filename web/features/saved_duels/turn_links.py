"""Matching a link from the other player, or an imported duel, with the duels saved here."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from web.storage.save_store import Save, SaveStore
from web.storage.session import Session
from wizardduel.base.value import Value
from wizardduel.game.links import GameLink, compare
from wizardduel.game.records import read_record
from wizardduel.model.units import other_side


class Delivery(Value):
    """The duel to open. `is_news` when the link has moves that this device had not seen.

    `is_first` when the device had nothing of this duel.
    """

    session: Session
    notice: str = ""
    is_news: bool = False
    is_own_link: bool = False
    is_first: bool = False


def deliver(saves: SaveStore, link: GameLink) -> Delivery:
    """A link only ever adds moves to a saved duel. One that disagrees with it is kept apart."""
    known = _saves_of_the_duel(saves, link)
    seats = (link.for_side, other_side(link.for_side), 0)
    seat = next((seat for seat in seats if any(s.seat == seat for s in known)), 0)
    found = _by_relation([session for session in known if session.seat == seat], link)
    is_own = seat == other_side(link.for_side)
    if session := found.get("same"):
        if seat != link.for_side and link.game.state.winner is None:
            return Delivery(session, is_own_link=True)
        session.duel_id = link.duel_id or session.duel_id
        return Delivery(session, "This link has nothing new: the duel is as you left it.")
    if session := found.get("older"):
        if is_own:
            return Delivery(session, "That is an old link of yours. The duel has moved on.")
        return Delivery(session, "That is an old link. This is the duel as it stands now.")
    if not is_own and (session := found.get("newer")):
        return Delivery(_extended(session, link), is_news=True)
    differs = bool(found) and not is_own
    notice = "This link’s moves differ from those saved here. Both duels are kept." * differs
    return Delivery(session_for(saves, link), notice, is_news=True, is_first=not known)


def session_for(saves: SaveStore, link: GameLink) -> Session:
    """A new save of the link's duel, on the side that it was sent to."""
    return Session(saves, link.game, seat=link.for_side, duel_id=link.duel_id)


def merge_import(saves: SaveStore, imported: Session) -> tuple[Session, str]:
    """An imported duel by link joins its save here, so that the next link finds only one."""
    link = GameLink(imported.game, imported.seat, imported.duel_id)
    known = [each for each in _saves_of_the_duel(saves, link) if each.seat == imported.seat]
    found = _by_relation(known, link)
    if "older" in found and "same" not in found:
        return found["older"], "That is an earlier copy. This is the duel as it stands now."
    session = found.get("same") or found.get("newer")
    return _extended(session, link) if session else imported, ""


def _extended(session: Session, link: GameLink) -> Session:
    session.game, session.seat = link.game, link.for_side
    session.duel_id = link.duel_id or session.duel_id
    return session


def _by_relation(sessions: list[Session], link: GameLink) -> dict[str, Session]:
    """For each thing that `compare` says of the link, the save that has come furthest."""
    found: dict[str, Session] = {}
    for session in sorted(sessions, key=lambda session: -len(session.game.notation())):
        found.setdefault(compare(session.game, link.game), session)
    return found


def _saves_of_the_duel(saves: SaveStore, link: GameLink) -> list[Session]:
    """Those with its id. Where the link or the save has none, the setup has to do."""
    candidates = list(_candidates(saves, link))
    if not link.duel_id:
        return candidates
    named = [session for session in candidates if session.duel_id]
    # Otherwise a story's first duel, long finished, would make an old link of its second.
    return named or [s for s in candidates if compare(s.game, link.game) in ("same", "newer")]


def _candidates(saves: SaveStore, link: GameLink) -> Iterator[Session]:
    for entry in saves.entries():
        with suppress(ValueError):
            save = entry.save
            if save and _may_be(save, link) and read_record(save.record).setup == link.game.setup:
                yield Session.resume(saves, entry)


def _may_be(save: Save, link: GameLink) -> bool:
    if save.seats.has_computer:
        return False
    if not link.duel_id:
        # A save that has an id but no seat has never been sent, or is a copy to practise on.
        return bool(save.seat) or not save.duel_id
    return save.duel_id == link.duel_id if save.duel_id else save.seat == link.for_side
