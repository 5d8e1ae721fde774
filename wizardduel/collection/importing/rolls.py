"""Rolls as monster books write them: `2d6+1`, or the range `3-13`."""

from __future__ import annotations

import re

from wizardduel.base.dice import Dice, dice

# Patterns with no groups, to build others from. A bonus is never the count of further dice.
_BONUSES = r"(?: ?[-+] ?\d++(?! ?[dD] ?\d| ?\(\d*[dD]\d))*"
DICE = rf"(?:(?<!\d)\d++ ?[dD] ?|(?<![^\W\dx])[dD] ?)\d++{_BONUSES}"
RANGE = r"(?<!\d)\d++ ?(?:-|to) ?\d++(?: ?\+ ?\d+)?"

_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)


def read_roll(text: str) -> Dice:
    """From a match of `DICE` or `RANGE`, or a plain number."""
    if "d" in text.lower():
        base, *bonuses = re.split(r"(?=[-+])", text.replace(" ", ""))
        return dice(base).plus(sum(map(int, bonuses)))
    low, *rest = map(int, re.findall(r"\d+", text))
    return _spanning(low, rest[0]).plus(sum(rest[1:])) if rest else Dice(0, 1, low)


def _spanning(low: int, high: int) -> Dice:
    """The likeliest dice for a range: 2d6 for 2-12, and 1d4+1 for 2-5."""
    if high <= low:
        raise ValueError(f"{low}-{high} is neither a range nor a roll")
    counts = {(high - low) // (n - 1): n for n in _USUAL_SIDES if (high - low) % (n - 1) == 0}
    fitting = [Dice(count, sides, low - count) for count, sides in counts.items() if count <= low]
    return min(fitting, key=lambda roll: roll.bonus, default=Dice(1, high - low + 1, low - 1))


def added(first: Dice, second: Dice) -> Dice:
    """One roll for both. Dice of another size are added as their average, rounded down."""
    if first.sides == second.sides:
        return Dice(first.count + second.count, first.sides, first.bonus + second.bonus)
    return first.plus(second.doubled_mean // 2) if first.count else second.plus(first.bonus)
