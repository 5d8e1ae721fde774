"""How likely a roll was, as an exact fraction, since a rare one cannot afford rounding."""

from __future__ import annotations

from math import prod

from wizardduel.base.dice import ways_to_roll
from wizardduel.base.value import Value
from wizardduel.model.events import Roll
from wizardduel.rules.combat import lowest_hitting_face


class Odds(Value):
    ways: int
    out_of: int

    @property
    def rarity(self) -> float:
        return self.out_of / self.ways

    def __str__(self) -> str:
        return f"{'about ' if self.out_of % self.ways else ''}1 in {round(self.rarity):,}"


def face_needed(check: Roll) -> int:
    """The lowest face that passes."""
    needed = (check.target or 0) - check.bonus
    if check.purpose == "attack":
        return lowest_hitting_face(needed)
    return max(1, min(needed, check.sides[0] + 1))


def odds_of_result(check: Roll) -> Odds:
    """The chance that it passed, or that it failed, whichever it did."""
    sides, failures = check.sides[0], face_needed(check) - 1
    return Odds(sides - failures if check.faces[0] > failures else failures, sides)


def odds_of_at_least(roll: Roll) -> Odds:
    return Odds(sum(ways_to_roll(roll.sides)[sum(roll.faces) :]), prod(roll.sides))


def odds_of_at_most(roll: Roll) -> Odds:
    return Odds(sum(ways_to_roll(roll.sides)[: sum(roll.faces) + 1]), prod(roll.sides))
