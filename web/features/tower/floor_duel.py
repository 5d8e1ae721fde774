"""The duel on one floor, as the `Owner` of its session."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from web.browser.markup import Markup, tag
from web.browser.share_link import ShareLink
from web.features.tower.controller import link_of
from web.features.tower.story import climb_share, full_name, gains_and_losses, standing
from web.storage.climbs import SavedClimb, keep_climb, read_climb
from web.storage.save_store import Store
from web.storage.seats import PERSON, Seats
from web.text.portraits import portrait
from wizardduel.game.game import Game
from wizardduel.tower.climbs import DUELLING, REWARDING, Climb
from wizardduel.tower.rivals import RIVALS


def duel_floor(climb: Climb) -> int:
    """The floor of the duel that the climb has a record of, or 0 if it has none to show."""
    if climb.chosen:
        return len(climb.results) + 1
    has_just_ended = bool(climb.record and climb.results) and not climb.results[-1].reward
    return len(climb.results) * has_just_ended


class FloorDuel:
    """The duel that is being fought, or else the one that has just ended."""

    resign_warning = "That ends your climb."

    def __init__(self, store: Store, saved: SavedClimb, go_on: Callable[[], None]) -> None:
        climb = saved.climb
        self.id, self.fragment = saved.id, link_of(climb).fragment()
        self.seats = Seats((PERSON, climb.player))
        self.go_on, self._opened = go_on, climb
        self._store, self._floor = store, duel_floor(climb)
        self._rival = RIVALS[(climb.chosen or climb.results[-1]).rival]

    def record(self) -> str | None:
        climb = self._climb()
        return climb.record if climb else None

    def keep(self, game: Game) -> None:
        if climb := self._climb():
            keep_climb(self._store, self.id, climb.with_duel(game))

    def counts(self) -> bool:
        return True

    def link(self) -> ShareLink:
        return climb_share(self._climb() or self._opened)

    def banner(self) -> Markup:
        rival = self._rival
        name = tag("b", f"Floor {self._floor}: {full_name(rival.key)}.")
        return tag("p.rival", portrait(rival), tag("span", name, " ", rival.quirk.about))

    def ending(self) -> Markup:
        climb = self._climb()
        news = gains_and_losses(climb) if climb and climb.rewards else []
        return tag("p", tag("b", standing(climb)) if climb else None, " ", " ".join(news))

    def next_step(self) -> str:
        climb = self._climb()
        if climb is None or climb.stage == DUELLING:
            return "See the Tower"
        return "Choose a reward" if climb.stage == REWARDING else "See your story"

    def _climb(self) -> Climb | None:
        """As it is stored, unless it has gone on from this duel."""
        with suppress(ValueError):
            saved = read_climb(self._store, self.id)
            return saved.climb if saved and duel_floor(saved.climb) == self._floor else None
        return None
