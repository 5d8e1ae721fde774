"""Which climb is on show, and the steps that move it on between duels."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from web.storage.climbs import (
    PACKED_AT_A_TIME,
    PREFIX,
    SavedClimb,
    StoredClimbs,
    keep_climb,
    read_climb,
    read_climbs,
)
from web.storage.merging_climbs import import_climb
from web.storage.save_store import StorageRefused, Store, new_id
from wizardduel.game.seeds import fresh_board_seed
from wizardduel.game.wizards import wizard_name
from wizardduel.tower.climbs import Climb
from wizardduel.tower.links import TowerLink

T = TypeVar("T")


def link_of(climb: Climb) -> TowerLink:
    return TowerLink(climb.seed, climb.difficulty)


def fresh_link(difficulty: int) -> TowerLink:
    return TowerLink(f"{fresh_board_seed()} {os.urandom(1)[0]}", difficulty)


class TowerController:
    """`shown` is None while the list of climbs is. The store is to hold what the browser refuses.

    A step counts only if the stored climb is still the one that the player was shown. Otherwise it
    raises `ValueError`, and so nothing is chosen or taken twice.
    """

    def __init__(self, store: Store) -> None:
        self.shown: SavedClimb | None = None
        self._store = store
        self._most_packed = PACKED_AT_A_TIME

    def stored(self) -> StoredClimbs:
        return read_climbs(self._store, self._most_packed)

    def list_older(self) -> None:
        self._most_packed *= 2

    def show(self, climb_id: str | None) -> None:
        """The list is shown in place of one that is gone or damaged, and says which are damaged."""
        self.shown = None
        with suppress(ValueError):
            self.shown = read_climb(self._store, climb_id) if climb_id else None

    def refresh(self) -> None:
        self.show(self.shown.id if self.shown else None)

    def show_latest(self) -> None:
        self.shown = next(iter(self.stored().unfinished), None)

    def follow(self, link: TowerLink, name: str, own_id: str = "") -> None:
        """Show the climb that this address was of, or the link's unfinished one, or a new one."""
        self.show(own_id)
        stored, own = self.stored(), [self.shown] if self.shown else []
        if same := [saved for saved in own + stored.unfinished if link_of(saved.climb) == link]:
            self.shown = same[0]
        elif not own and self._store.read(PREFIX + own_id) is not None:
            self.shown = None
        else:
            self._keep(new_id(), Climb.begin(link.seed, link.difficulty, _usable(name)))

    def add_file(self, text: str) -> bool:
        """Import a climb and show it. Returns whether it held anything new."""
        try:
            climb_id, is_new = import_climb(self._store, SavedClimb.from_text(text))
        except StorageRefused as refusal:
            raise ValueError(f"this browser’s storage {refusal}") from None
        self.show(climb_id)
        return is_new

    def choose(self, number: int) -> None:
        self._step(lambda climb: climb.after_choosing(_nth(climb.offers, number)))

    def take(self, number: int) -> None:
        self._step(lambda climb: climb.after_taking(_nth(climb.rewards, number)))

    def give_up(self) -> None:
        self._step(lambda climb: climb.but(offers=(), chosen=None, rewards=()))

    def _step(self, step: Callable[[Climb], Climb]) -> None:
        seen = self.shown
        self.refresh()
        if seen is None or self.shown != seen:
            raise ValueError(
                "this climb has moved on in another tab, and is shown as it now stands"
            )
        self._keep(seen.id, step(seen.climb))

    def _keep(self, climb_id: str, climb: Climb) -> None:
        with suppress(StorageRefused):
            keep_climb(self._store, climb_id, climb)
        self.show(climb_id)


def _nth(choices: tuple[T, ...], number: int) -> T:
    if number >= len(choices):
        raise ValueError("that choice has been made already")
    return choices[number]


def _usable(name: str) -> str | None:
    with suppress(ValueError):
        return wizard_name(name)
    return None
