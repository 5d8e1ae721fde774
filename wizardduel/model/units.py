"""The pieces on the table: creatures, markers, and what lies on the floor."""

from __future__ import annotations

from wizardduel.base.caching import by_identity
from wizardduel.base.grid import Mask, Square, mask_of
from wizardduel.base.value import Mutable, Value

NOBODY = 0
SIDES = (1, 2)
# The sides in a puzzle, a climb or a Daily.
PLAYER, RIVAL = SIDES
WIZARD = "wizard"
ATTRIBUTES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
AVERAGE_SCORES = (10,) * len(ATTRIBUTES)


def other_side(side: int) -> int:
    return 3 - side


def spoken(name: str) -> str:
    """Turn the notation's `magic-missile` into `magic missile`, but leave a `Spider-Man` be."""
    return name.replace("-", " ") if name.isascii() and name.islower() else name


class Thing(Value):
    """An item in a pack. What a creature came with is its `own`, and leaves the table with it."""

    kind: str
    own: bool = False
    times_used: int = 0


class Condition(Value):
    """`until` is the turn at whose start it ends, and `source` the id of whoever caused it."""

    name: str
    until: int | None = None
    source: int = NOBODY


class Who(Value):
    """A creature as an event remembers it."""

    id: int
    kind: str
    side: int
    at: Square
    ancestry: str | None = None


class Unit(Mutable):
    """A creature. A main wizard's id is its side. Fields are replaced, never edited in place."""

    id: int
    kind: str
    side: int
    at: Square
    hp: int
    max_hp: int
    level: int
    ancestry: str | None = None
    scores: tuple[int, ...] = AVERAGE_SCORES
    pack: tuple[Thing, ...] = ()
    spells: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()
    tallies: tuple[tuple[str, int], ...] = ()

    # This turn.
    ready: bool = False
    steps: int = 0
    halted_by: str | None = None  # What ended its movement, as a refusal names it.
    acted: bool = False
    finished: bool = False
    hit_by: tuple[Who, ...] = ()

    # The last turn on which each of these happened. The rules ask only of a main wizard.
    teleported_on: int | None = None
    shifted_on: int | None = None
    denied_on: int | None = None

    @property
    def is_wizard(self) -> bool:
        return self.kind == WIZARD

    @property
    def has_begun(self) -> bool:
        """Whether it has moved or acted since its turn last began."""
        return bool(self.steps or self.acted)

    @property
    def who(self) -> Who:
        return Who(self.id, self.kind, self.side, self.at, self.ancestry)

    def lose_hp(self, amount: int) -> int:
        """Take away hit points, and return how many are left."""
        self.hp = max(0, self.hp - amount)
        return self.hp

    def has(self, condition: str) -> bool:
        return condition in [held.name for held in self.conditions]

    def source_of(self, condition: str) -> int:
        return next((held.source for held in self.conditions if held.name == condition), NOBODY)

    def carried(self, kind: str) -> Thing | None:
        for thing in self.pack:
            if thing.kind == kind:
                return thing
        return None

    def tally(self, name: str) -> int:
        """A number that a power or trait keeps on this creature, such as its uses so far."""
        for key, count in self.tallies:
            if key == name:
                return count
        return 0

    def set_tally(self, name: str, count: int) -> None:
        self.tallies = (*(pair for pair in self.tallies if pair[0] != name), (name, count))


class Marker(Value):
    """`number` names the marker's own stream of dice, which decides what it holds.

    `holds` is set by a scenario, or once both players have been shown it and it `is_known`.
    """

    number: int
    at: Square
    holds: str | None = None
    is_known: bool = False


class ComingMarker(Value):
    """The place that has been announced for a new marker. It comes as `side` next ends a turn.

    Only a scenario says what it `holds`.
    """

    at: Square
    side: int
    holds: str | None = None


class FloorItem(Value):
    thing: Thing
    at: Square


class Bones(Value):
    """A fallen creature that will stand up again, from turn `rises_on`, with `hp` hit points."""

    kind: str
    side: int
    at: Square
    hp: int
    rises_on: int


class Darkness(Value):
    squares: Mask
    until: int


class Patch(Value):
    """Something that covers one square of floor, such as oil. `side` put it there.

    `by` is the id of the creature that laid it or set it alight.
    """

    kind: str
    at: Square
    side: int
    until: int | None = None
    by: int | None = None


class Pin(Value):
    """A block that nobody can shift before turn `until`."""

    letter: str
    until: int


class Go(Value):
    """A creature's place in the order of initiative: the `tick` of each round at which it acts."""

    unit: int
    score: int
    tick: int
    first_round: int


@by_identity(most=64)
def places(pieces: tuple[Marker | FloorItem | Bones | Patch, ...]) -> Mask:
    """The squares that these lie on. Positions share such tuples, so the answer is kept."""
    return mask_of([piece.at for piece in pieces])
