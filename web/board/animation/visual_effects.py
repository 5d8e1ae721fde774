"""Visual effects, as data. A motif is an icon's address, or the name of a small shape."""

from __future__ import annotations

from web.board.geometry import Point
from wizardduel.base.grid import Mask
from wizardduel.base.value import Value
from wizardduel.model.events import Roll
from wizardduel.model.terrain import Block


class VisualEffect(Value):
    """Something that is drawn over the board for a moment."""

    at: Point

    @property
    def slot(self) -> object:
        """An effect takes the place of an earlier one in the same slot."""
        return id(self)


class Caption(VisualEffect):
    """A word or number that floats off a piece."""

    text: str
    colour: str
    size: float = 0.7

    @property
    def slot(self) -> object:
        return self.at


class Notice(VisualEffect):
    """Something to read, which stands clear of a piece and of whatever it is `facing`."""

    facing: Point | None

    @property
    def slot(self) -> object:
        return Notice


class Banner(Notice):
    """A large line of text with an icon."""

    text: str
    icon: str
    colour: str
    size: float = 1


class DiceThrow(Notice):
    """The dice of one roll, tumbling to rest."""

    roll: Roll


class AlphabetDie(Notice):
    """The lettered die that picks a teleport's block."""

    letters: str
    lands_on: str


class Ring(VisualEffect):
    """A circle that spreads to its radius, or with a negative one closes in from there."""

    colour: str
    radius: float = 1.1


class Spray(VisualEffect):
    """Motifs that fly outward, and `rise` or fall as they go."""

    motif: str
    colour: str
    count: int = 8
    radius: float = 1
    rise: float = 0
    size: float = 0.4


class Wash(VisualEffect):
    """A wave that spreads over some squares, and raises a motif on each."""

    squares: Mask
    motif: str
    colour: str


class Slash(VisualEffect):
    """The mark of a blow that has landed."""

    is_critical: bool


class Rattle(VisualEffect):
    """A marker's die, about to burst."""

    foreseen: str | None


class Glow(VisualEffect):
    """A light around a block."""

    block: Block


class Streak(VisualEffect):
    """The base of every effect that travels from one point to another."""

    to: Point
    colour: str


class SightLine(Streak):
    """A line from a creature to what it has seen."""


class Bolt(Streak):
    """A jagged line of lightning."""


class Arrow(Streak):
    """An arrow in flight."""


class Toss(Streak):
    """Something that tumbles end over end."""

    icon: str


class Comet(Streak):
    """A motif with a tail, on a path that `bends` to one side."""

    motif: str
    bends: float = 0
