"""How hard each floor is, in the first tower and in the harder ones."""

from __future__ import annotations

from itertools import pairwise

from wizardduel.ai.levels import LEVELS
from wizardduel.base.value import Value
from wizardduel.tower.rivals import lower, middle, upper
from wizardduel.tower.rivals.parts import Rival

MAX_DIFFICULTY = 20
FOG_FROM = 6
EXPERIENCE_PER_FLOOR = 1000
_MORE_HP = 3


class Floor(Value):
    """Who may be met here, which computer `player` plays them, and their level and hit points.

    A rival has so many `castings` of its spell, and begins with so many `guards` from its drawers.
    """

    rivals: tuple[Rival, ...]
    player: str
    level: int
    hp: int
    castings: int = 1
    guards: int = 0


FLOORS = (
    Floor(lower.RIVALS, "novice", level=1, hp=5),
    Floor(lower.RIVALS, "apprentice", level=1, hp=9),
    Floor(middle.RIVALS, "apprentice", level=2, hp=10, castings=2, guards=1),
    Floor(middle.RIVALS, "adept", level=2, hp=12, castings=2, guards=1),
    Floor(middle.RIVALS, "adept", level=3, hp=13, castings=3, guards=2),
    Floor(upper.RIVALS, "adept", level=3, hp=14, castings=3, guards=2),
    Floor(upper.RIVALS, "archmage", level=4, hp=15, castings=3, guards=2),
)


def floor_of(number: int, difficulty: int) -> Floor:
    """Floors and difficulties count from 1. `hardships` puts this in words."""
    floor = FLOORS[number - 1]
    better = dict(pairwise(LEVELS)).get(floor.player, floor.player)
    return floor.but(
        player=better if difficulty >= 2 else floor.player,
        guards=floor.guards + (difficulty >= 3),
        hp=floor.hp + _extra_hp(difficulty),
    )


def hardships(difficulty: int) -> list[str]:
    """What makes a tower harder than the first."""
    sentences = (
        "Every rival below the top plays one level better.",
        "Every rival begins with one more minion.",
        f"Every rival has {_extra_hp(difficulty)} more hit points.",
    )
    return list(sentences[: difficulty - 1])


def _extra_hp(difficulty: int) -> int:
    return _MORE_HP * max(0, difficulty - 3)
