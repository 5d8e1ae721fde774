"""The invitations that this device has made, for as long as no friend has answered them."""

from __future__ import annotations

import json
import time
from contextlib import suppress
from hashlib import sha256

from web.storage.save_store import StorageRefused, Store, ids_in, parsed_entry
from wizardduel.base.value import Value
from wizardduel.game.board_links import BoardLink
from wizardduel.game.setup import NewDuel, Setup

PREFIX = "invitation:"


class Invitation(Value):
    """`fragment` is its link. The rest lists it."""

    id: str
    fragment: str
    title: str
    status: str
    saved_at: int  # milliseconds since 1970


def invitation_in(invitation_id: str, text: str) -> Invitation | None:
    """None if the entry is damaged."""
    match parsed_entry(text):
        case {"link": str(link), "name": str(name), "board": str(seed), "saved_at": int(at)}:
            status = f"Not answered yet, on “{seed[:40]}”"
            return Invitation(invitation_id, link, f"{name}’s invitation", status, at)
    return None


class Invitations:
    """An answer holds the whole duel, so one that is damaged or was never stored costs no game."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def unanswered(self) -> list[Invitation]:
        """The latest first."""
        found = filter(None, map(self.get, ids_in(self._store, PREFIX)))
        return sorted(found, key=lambda invitation: -invitation.saved_at)

    def get(self, invitation_id: str) -> Invitation | None:
        return invitation_in(invitation_id, self._store.read(PREFIX + invitation_id) or "")

    def keep(self, duel: NewDuel, fragment: str) -> None:
        """Side 1's wizard is the sender's."""
        entry = {
            "link": fragment,
            "name": duel.wizards[0].name,
            "board": duel.board.seed,
            "saved_at": int(time.time() * 1000),
        }
        with suppress(StorageRefused):
            self._store.write(PREFIX + _id_of(duel), json.dumps(entry, ensure_ascii=False))

    def leading_to(self, setup: Setup) -> Invitation | None:
        """The one that this duel is, or answers. An answer may have a suffix on its dice."""
        if not (isinstance(setup, NewDuel) and setup.wizards):
            return None
        unsuffixed = setup.but(dice=setup.dice.rpartition("-")[0])
        return self.get(_id_of(setup)) or self.get(_id_of(unsuffixed))

    def remove(self, invitation_id: str) -> None:
        self._store.remove(PREFIX + invitation_id)


def _id_of(duel: NewDuel) -> str:
    board = BoardLink(duel.board, duel.dice, duel.classic, duel.house)
    facts = [board.fragment(), duel.wizards[0].to_json()]
    return sha256(json.dumps(facts).encode()).hexdigest()[:12]
