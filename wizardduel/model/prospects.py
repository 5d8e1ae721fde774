"""What an action may bring about. Content estimates itself in these few terms.

The computer players put a price on each sort of prospect, and so need know no content by name.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wizardduel.base.grid import Mask, Square
from wizardduel.base.odds import CERTAIN, Chance, Spread, part_of
from wizardduel.base.value import Value
from wizardduel.model.units import Unit

if TYPE_CHECKING:
    from wizardduel.model.hooks import AttackPlan


class Prospect(Value):
    chance: Chance


class Fate(Prospect):
    """A prospect for one creature."""

    unit: Unit


class Wound(Fate):
    damage: Spread


class Mending(Fate):
    hit_points: Spread


class Downfall(Fate):
    """It dies, or as good as."""


class Defection(Fate):
    side: int


class Affliction(Fate):
    """With no `rounds`, the condition lasts until something ends it."""

    condition: str
    rounds: int | None


class Relief(Fate):
    condition: str


class ExtraTurn(Fate):
    pass


class LostTurn(Fate):
    pass


class Relocation(Fate):
    to: Square


class PlannedAttack(Prospect):
    """Whatever comes of an attack. `riders` follow once, if it hits and the target lives."""

    plan: AttackPlan
    riders: tuple[Prospect, ...] = ()


class Reinforcement(Prospect):
    """A `number` below zero is so many that will leave, or not come after all."""

    side: int
    kind: str
    number: int = 1


class Discovery(Prospect):
    side: int
    marker: Square


class Covering(Prospect):
    """A patch is laid, or with `is_cleared` taken up."""

    kind: str
    squares: Mask
    is_cleared: bool = False


class Gloom(Prospect):
    squares: Mask
    rounds: int


class Demolition(Prospect):
    letter: str


class Advantage(Prospect):
    """Whatever else helps a side, told as the hit points that it would give for it."""

    side: int
    hit_points: int


def given(chance: Chance, prospects: Iterable[Prospect]) -> list[Prospect]:
    """The same prospects, if something with this chance must happen first."""
    if chance == CERTAIN:
        return list(prospects)
    return [p.but(chance=part_of(p.chance, chance)) for p in prospects] if chance else []
