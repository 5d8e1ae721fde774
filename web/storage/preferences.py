"""Choices that are remembered from one visit to the next, if the browser allows it."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from web.storage.save_store import SaveStore, StorageRefused, Store
from web.storage.seats import PERSON, Seats
from wizardduel.ai.levels import LEVELS
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game.setup import HOUSE_RULES, house_rules
from wizardduel.model.ruleset import HouseRules

SPEEDS = (1, 3, 10)  # of the computer's play
THEME, SOUND, ANIMATION, MOVING = "theme", "sound", "animation", "moving"
LESSONS_DONE, TIPS_GIVEN = "lessons-done", "tips-given"
# The first value of each is the default. loader.js reads the theme too.
SETTINGS = {
    THEME: ("system", "light", "dark"),
    SOUND: ("on", "off"),
    ANIMATION: ("normal", "fast", "off"),
    MOVING: ("one tap", "two taps"),
}


class Preferences:
    """The player's settings and last choices."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen: dict[str, str] = {}

    @property
    def level(self) -> str:
        """The computer's level: the easiest, until another is chosen.

        A device that played the first release keeps that one's default, which it never stored.
        """
        if not self._read("level") and SaveStore(self._store).has_first_release_save():
            return "apprentice"
        return self._one_of("level", LEVELS)

    @level.setter
    def level(self, level: str) -> None:
        self._keep("level", level)

    @property
    def size(self) -> str:
        """The size of board last chosen, if any."""
        return self._one_of("size", ("", *EDITIONS[LATEST_EDITION].sizes))

    @size.setter
    def size(self, size: str) -> None:
        self._keep("size", size)

    @property
    def name(self) -> str:
        """What the player last called their own wizard, if any."""
        return self._read("name")

    @name.setter
    def name(self, name: str) -> None:
        self._keep("name", name)

    @property
    def spells(self) -> list[str]:
        """The spells that their own wizard last had."""
        return self._read("spells").split()

    @spells.setter
    def spells(self, spells: Sequence[str]) -> None:
        self._keep("spells", " ".join(spells))

    @property
    def seats(self) -> Seats:
        """The seats last picked with Choose players."""
        return Seats.from_text(self._read("seats") or f"{PERSON}, {self.level}")

    @seats.setter
    def seats(self, seats: Seats) -> None:
        self._keep("seats", seats.text())

    @property
    def house(self) -> HouseRules:
        return house_rules([name for name in self._read("house").split() if name in HOUSE_RULES])

    @house.setter
    def house(self, house: HouseRules) -> None:
        self._keep("house", " ".join(house.names()) or "none")

    def setting(self, name: str) -> str:
        return self._one_of(name, SETTINGS[name])

    def keep_setting(self, name: str, value: str) -> None:
        self._keep(name, value)

    @property
    def lessons_done(self) -> set[str]:
        return self._names(LESSONS_DONE)

    def keep_lesson_done(self, name: str) -> None:
        self._keep_name(LESSONS_DONE, name)

    @property
    def are_lessons_damaged(self) -> bool:
        return not is_list_of_names(self._store.read(LESSONS_DONE) or "")

    @property
    def tips_given(self) -> set[str]:
        return self._names(TIPS_GIVEN)

    def keep_tip_given(self, name: str) -> None:
        self._keep_name(TIPS_GIVEN, name)

    def speed(self, seats: Seats) -> int:
        return int(self._one_of(_speed_setting(seats), [str(speed) for speed in SPEEDS]))

    def keep_speed(self, seats: Seats, speed: int) -> None:
        self._keep(_speed_setting(seats), str(speed))

    def _names(self, entry: str) -> set[str]:
        """Another tab, or an import, may have added to those that this one knows."""
        return {*self._read(entry).split(), *(self._store.read(entry) or "").split()}

    def _keep_name(self, entry: str, name: str) -> None:
        """It only ever adds to the stored text, so a part that is damaged is kept."""
        stored = self._store.read(entry) or ""
        if new := sorted((self._names(entry) | {name}).difference(stored.split())):
            self._keep(entry, " ".join(filter(None, (stored, *new))))

    def _one_of(self, name: str, allowed: Collection[str]) -> str:
        kept = self._read(name)
        return kept if kept in allowed else next(iter(allowed))

    def _read(self, name: str) -> str:
        return self._chosen.get(name) or self._store.read(name) or ""

    def _keep(self, name: str, text: str) -> None:
        self._chosen[name] = text
        with suppress(StorageRefused):
            self._store.write(name, text)


def is_list_of_names(text: str) -> bool:
    return bool(re.fullmatch(r"[a-z0-9\s-]*", text))


def _speed_setting(seats: Seats) -> str:
    """Racing through a duel that one only watches should not hurry one's next opponent."""
    return "speed-against" if seats.people else "speed-watching"
