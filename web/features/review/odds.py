"""The exact chance of a roll. The engine's own odds are rounded, which rare rolls cannot afford."""

from __future__ import annotations

from itertools import accumulate
from math import prod

from wizardduel.base.value import Value
from wizardduel.model.events import Roll


class Odds(Value):
    ways: int
    out_of: int

    @property
    def rarity(self) -> float:
        return self.out_of / self.ways

    def __str__(self) -> str:
        return f"{'about ' if self.out_of % self.ways else ''}1 in {round(self.rarity):,}"


def face_needed(check: Roll) -> int:
    """The lowest face that passes. Only an attack always hits on a 20 and misses on a 1."""
    needed = (check.target or 0) - check.bonus
    if check.purpose == "attack":
        return max(2, min(needed, check.sides[0]))
    return max(1, min(needed, check.sides[0] + 1))


def odds_of_result(check: Roll) -> Odds:
    """The chance that it passed, or that it failed, whichever it did."""
    sides, failures = check.sides[0], face_needed(check) - 1
    return Odds(sides - failures if check.faces[0] > failures else failures, sides)


def odds_of_at_least(roll: Roll) -> Odds:
    return Odds(sum(_ways(roll.sides)[sum(roll.faces) :]), prod(roll.sides))


def odds_of_at_most(roll: Roll) -> Odds:
    return Odds(sum(_ways(roll.sides)[: sum(roll.faces) + 1]), prod(roll.sides))


def _ways(dice: tuple[int, ...]) -> list[int]:
    """Element N is the number of ways to roll a total of N."""
    ways = [1]
    for sides in dice:
        below = [0, *accumulate(ways + [0] * sides)]
        ways = [below[total] - below[max(0, total - sides)] for total in range(len(ways) + sides)]
    return ways
