"""Dice expressions such as `2d6+1`."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate, pairwise

from wizardduel.base.value import Value

MAX_DICE = 100
MAX_FIGURE = 1000


class Dice(Value):
    count: int
    sides: int
    bonus: int = 0

    @property
    def lowest(self) -> int:
        return self.count + self.bonus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.bonus

    @property
    def doubled_mean(self) -> int:
        """Twice the average, which unlike the average is always a whole number."""
        return self.lowest + self.highest

    def times(self, repeats: int) -> Dice:
        return Dice(self.count * repeats, self.sides, self.bonus * repeats)

    def plus(self, bonus: int) -> Dice:
        return Dice(self.count, self.sides, self.bonus + bonus)

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


@lru_cache(maxsize=512)
def dice(text: str) -> Dice:
    """Read `2d6`, `d8`, `1D4 + 1` or a plain number."""
    words = text.lower().split()
    if any(left[-1].isdigit() and right[0].isdigit() for left, right in pairwise(words)):
        raise ValueError(f"{text[:40]!r} is not a roll such as 2d6+1")
    compact = "".join(words)
    if "d" not in compact:
        return Dice(0, 1, _figure(compact, text))
    count, _, rest = compact.partition("d")
    sides, sign, bonus = rest.partition("-" if "-" in rest else "+")
    extra = _figure(bonus, text) if sign else 0
    read = Dice(_figure(count or "1", text), _figure(sides, text), -extra if sign == "-" else extra)
    if not 1 <= read.count <= MAX_DICE or read.sides < 1:
        raise ValueError(f"{text[:40]!r} must roll from 1 to {MAX_DICE} dice, each with some sides")
    return read


def ways_to_roll(sides: tuple[int, ...]) -> list[int]:
    """Element N is the number of ways in which dice with these sides total N."""
    ways = [1]
    for side in sides:
        below = [0] * side + [0, *accumulate(ways + [0] * (side - 1))]
        ways = [upper - lower for lower, upper in zip(below, below[side:], strict=False)]
    return ways


def _figure(digits: str, text: str) -> int:
    if not (digits.isascii() and digits.isdigit()):
        raise ValueError(f"{text[:40]!r} is not a roll such as 2d6+1")
    if len(digits) > len(str(MAX_FIGURE)) or int(digits) > MAX_FIGURE:
        raise ValueError(f"{text[:40]!r} has a number above {MAX_FIGURE}")
    return int(digits)
