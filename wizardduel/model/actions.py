"""What a player can do. `str(action)` is its notation."""

from __future__ import annotations

from wizardduel.base.grid import Square, square_name
from wizardduel.base.value import Value


class IllegalAction(Exception):
    """An action was refused. The message says why, and nothing has changed."""


class Action(Value):
    def words(self) -> tuple[Square | str | None, ...]:
        """What follows the verb in the notation."""
        return self.field_values()

    def __str__(self) -> str:
        spelled = self.tag
        for word in self.words():
            if isinstance(word, int):
                spelled += " " + square_name(word)
            elif word:
                spelled += " " + word
        return spelled


class UnitAction(Action):
    """An action by the creature that stands on `origin`."""

    origin: Square


class Move(UnitAction):
    to: Square
    via: tuple[Square, ...] = ()

    def words(self) -> tuple[Square | str | None, ...]:
        return self.origin, self.to, "via" if self.via else None, *self.via


class Attack(UnitAction):
    to: Square
    weapon: str | None = None
    blunt: bool = False

    def words(self) -> tuple[Square | str | None, ...]:
        weapon = f"with {self.weapon}" if self.weapon else None
        return self.origin, self.to, weapon, "blunt" if self.blunt else None


class Cast(UnitAction):
    name: str
    to: Square | None = None


class Use(UnitAction):
    name: str
    to: Square | None = None


class Take(UnitAction):
    to: Square
    item: str | None = None


class Give(UnitAction):
    item: str
    to: Square


class Drop(UnitAction):
    item: str


class Shift(Action):
    letter: str
    direction: str


class Teleport(Action):
    pass


class Choose(Action):
    option: str


class End(Action):
    pass


class Resign(Action):
    pass


class OfferDraw(Action):
    pass
