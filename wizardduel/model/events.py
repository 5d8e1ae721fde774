"""What happened, as facts. The page animates events and turns them into sentences.

An event of harm has `by`: the id of the creature that caused it, which may have died since.
"""

from __future__ import annotations

from typing import Any, ClassVar

from wizardduel.base.grid import Square, coordinates
from wizardduel.base.value import Value
from wizardduel.model.units import Who

_SQUARE_FIELDS = frozenset({"at", "origin", "to", "path", "squares"})


class Event(Value):
    # No take-back may cross an event that showed the players something new.
    is_final: ClassVar[bool] = False

    def to_json(self) -> dict[str, Any]:
        return {"type": self.tag, **_facts(self)}


def _facts(value: Value) -> dict[str, Any]:
    pairs = zip(value.fields, value.field_values(), strict=True)
    return {name: _fact(name, fact) for name, fact in pairs if fact is not None}


def _fact(name: str, fact: object) -> object:
    if isinstance(fact, tuple):
        return [_fact(name, part) for part in fact]
    if isinstance(fact, Value):
        return _facts(fact)
    if name in _SQUARE_FIELDS and isinstance(fact, int):
        return list(coordinates(fact))
    return fact


class Modifier(Value):
    name: str
    amount: int


class Roll(Event):
    """`sides` and `faces` run in parallel. `modifiers` names the parts of a check's bonus."""

    is_final = True
    purpose: str
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    bonus: int = 0
    target: int | None = None
    who: Who | None = None
    modifiers: tuple[Modifier, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus


class RollOffWon(Event):
    side: int


class StartTaken(Event):
    side: int
    at: Square


class TurnBegan(Event):
    is_final = True
    side: int
    round: int


class InitiativeTaken(Event):
    who: Who
    score: int


class GoBegan(Event):
    """Under initiative. A `TurnBegan` comes first if the side or the round has changed."""

    is_final = True
    who: Who


class GoLost(Event):
    who: Who


class Moved(Event):
    """`who.at` is where the move began. `manner` is walk, flee, stumble, pushed or drop-back."""

    who: Who
    path: tuple[Square, ...]
    manner: str = "walk"


class Teleported(Event):
    who: Who
    to: Square
    letter: str


class Jumped(Event):
    """Straight to a square that was chosen, not drawn."""

    who: Who
    to: Square


class BlockPinned(Event):
    who: Who
    letter: str
    rounds: int


class BlockCrumbled(Event):
    letter: str


class Shifted(Event):
    who: Who
    letter: str
    direction: str


class Revealed(Event):
    """`category` is trap, item, adventurer or creature, and `name` says which."""

    is_final = True
    finder: Who
    at: Square
    category: str
    name: str
    drawer: str | None = None


class FindsOffered(Event):
    """A marker was rolled twice, and its finder is to pick one of the `names`."""

    is_final = True
    finder: Who
    at: Square
    names: tuple[str, ...]


class MarkerForeseen(Event):
    is_final = True
    at: Square
    category: str
    name: str


class TrapDisarmed(Event):
    who: Who
    at: Square


class MarkerAnnounced(Event):
    """A new marker will appear here as `side` next ends a turn."""

    is_final = True
    at: Square
    side: int


class MarkerMoved(Event):
    """The last square of `path` is where it stops."""

    origin: Square
    path: tuple[Square, ...]


class MarkerAppeared(Event):
    is_final = True
    at: Square


class Arrived(Event):
    """`cause` is marker, called, sent, split, risen or charmed."""

    who: Who
    hp: int
    level: int
    cause: str


class Left(Event):
    """`cause` is dismissed, released or charmed."""

    who: Who
    cause: str
    by: int | None = None


class Attacked(Event):
    """One blow. `style` is melee, shot or throw; `outcome` is hit, critical, miss or dodged."""

    who: Who
    target: Who
    weapon: str
    style: str
    blunt: bool
    outcome: str


class Saved(Event):
    who: Who
    against: str
    succeeded: bool


class Checked(Event):
    """A roll to do something other than hit or save."""

    who: Who
    purpose: str
    succeeded: bool


class Damaged(Event):
    who: Who
    amount: int
    hp: int
    cause: str
    by: int | None = None


class Healed(Event):
    who: Who
    amount: int
    hp: int


class Withered(Event):
    who: Who
    max_hp: int
    by: int | None = None


class Transformed(Event):
    who: Who
    kind: str
    hp: int
    by: int | None = None


class Reflected(Event):
    who: Who
    cause: str


class Hastened(Event):
    who: Who


class ItemRuined(Event):
    who: Who
    item: str
    by: int | None = None


class Died(Event):
    who: Who
    cause: str
    by: int | None = None


class BonesPounded(Event):
    who: Who
    at: Square


class PowerUsed(Event):
    who: Who
    name: str
    is_spell: bool
    to: Square | None = None
    target: Who | None = None


class Fizzled(Event):
    """A power found nothing to work on."""

    who: Who
    name: str


class Afflicted(Event):
    """With no `rounds`, it lasts until something ends it."""

    who: Who
    condition: str
    rounds: int | None
    by: int | None = None


class Recovered(Event):
    who: Who
    condition: str


class Unaffected(Event):
    who: Who
    against: str


class Took(Event):
    who: Who
    item: str
    at: Square


class Gave(Event):
    who: Who
    item: str
    target: Who


class Dropped(Event):
    who: Who
    item: str
    at: Square


class PatchLaid(Event):
    kind: str
    squares: tuple[Square, ...]


class PatchCleared(Event):
    kind: str
    squares: tuple[Square, ...]


class DarknessFell(Event):
    squares: tuple[Square, ...]
    rounds: int


class DarknessLifted(Event):
    squares: tuple[Square, ...]


class FogClosed(Event):
    safe_squares: int


class DrawOffered(Event):
    is_final = True
    side: int


class DrawDeclined(Event):
    side: int


class DuelEnded(Event):
    """`winner` is a side or "draw". `reason` is death, resignation or agreement."""

    is_final = True
    winner: int | str
    reason: str
