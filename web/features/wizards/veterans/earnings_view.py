"""The part of the end screen that pays veterans, and says what they earned."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from web.browser import dom
from web.browser.markup import tag
from web.features.wizards.veterans import panels, payments
from web.features.wizards.veterans.roster import Roster
from web.storage.save_store import StorageRefused, Store
from web.storage.session import Session
from wizardduel.game.game import Game


class Earnings:
    """Pays the veterans of a finished duel, and shows their earnings."""

    def __init__(self, store: Store) -> None:
        self._roster = Roster(store)
        self._session: Session | None = None
        self._just_paid: set[int] = set()
        dom.on_command("earnings", lambda side: self._do(payments.adopt, (int(side),)))

    def settle(self, session: Session) -> None:
        """Pay those whom people play on this device. It is safe to do again and again."""
        if session is not self._session:
            self._session, self._just_paid = session, set()
        self._do(payments.pay, session.sides)

    def _do(self, deed: Callable[[Roster, Game, int], bool], sides: tuple[int, ...]) -> None:
        session, trouble = self._session, None
        if session is None:
            return
        try:
            for side in sides:
                if deed(self._roster, session.game, side):
                    self._just_paid.add(side)
        except StorageRefused as refusal:
            text = f"Storage {refusal}, so pay is still owed. Open this duel again once it works."
            trouble = tag("p.problem", text)
        shown = (
            panels.earnings(self._roster, session.game, side, is_just_paid=side in self._just_paid)
            for side in session.sides
        )
        dom.fill("earnings", shown, trouble)


@cache
def earnings_for(store: Store) -> Earnings:
    return Earnings(store)
