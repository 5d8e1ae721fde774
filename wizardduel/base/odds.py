"""Chances as whole numbers, so that every platform agrees on them to the last digit."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate, zip_longest
from operator import sub
from typing import TypeAlias

from wizardduel.base.dice import Dice

Chance: TypeAlias = int
CERTAIN: Chance = 1_000_000

# Element N is the chance of exactly N.
Spread: TypeAlias = tuple[Chance, ...]
NOTHING: Spread = (CERTAIN,)

# Anything more counts as this much, which keeps huge rolls cheap to work out.
MOST = 120


def part_of(amount: int, chance: Chance) -> int:
    return amount * chance // CERTAIN


def as_chance(share: float) -> Chance:
    """Rounding never makes the possible impossible, nor the uncertain certain."""
    if 1e-11 < share < 1 - 1e-11:
        return max(1, min(CERTAIN - 1, round(share * CERTAIN)))
    return CERTAIN * (share > 0.5)


def exactly(amount: int) -> Spread:
    return (0,) * max(0, min(amount, MOST)) + NOTHING


@lru_cache(maxsize=2048)
def added(first: Spread, second: Spread, most: int = MOST) -> Spread:
    """The total of two amounts that have nothing to do with each other."""
    totals = [0] * min(len(first) + len(second) - 1, most + 1)
    for amount, chance in enumerate(first):
        if chance:
            for total, other_chance in enumerate(second, amount):
                totals[min(most, total)] += chance * other_chance
    return tuple([(total + CERTAIN // 2) // CERTAIN for total in totals])


def repeated(spread: Spread, times: int, most: int = MOST) -> Spread:
    total = spread if times else NOTHING
    for _ in range(times - 1):
        total = added(total, spread, most)
    return total


def changed(spread: Spread, change: Callable[[int], int]) -> Spread:
    """The spread after each amount has been put through `change`."""
    amounts = [max(0, min(change(amount), MOST)) for amount in range(len(spread))]
    chances = [0] * (max(amounts) + 1)
    for amount, chance in zip(amounts, spread, strict=True):
        chances[amount] += chance
    return tuple(chances)


@lru_cache(maxsize=2048)
def either(chance: Chance, spread: Spread, otherwise: Spread = NOTHING) -> Spread:
    """One spread with this chance, or else the other."""
    mixed = [0] * max(len(spread), len(otherwise))
    for weight, chances in ((chance, spread), (CERTAIN - chance, otherwise)):
        for amount, share in enumerate(chances):
            mixed[amount] += weight * share
    return tuple([(share + CERTAIN // 2) // CERTAIN for share in mixed])


def scaled(spread: Spread, chance: Chance) -> Spread:
    """The part of a spread in which something else happens too, with this chance."""
    # Rounding the running total keeps the errors from adding up.
    totals = [(total * chance + CERTAIN // 2) // CERTAIN for total in accumulate(spread)]
    return tuple(map(sub, totals, (0, *totals)))


def pooled(parts: Iterable[Spread]) -> Spread:
    """Parts that exclude each other, put together."""
    return tuple(map(sum, zip_longest(*parts, fillvalue=0)))


@lru_cache(maxsize=512)
def rolled(*dice: Dice, least: int = 0) -> Spread:
    total, bonus = NOTHING, sum([part.bonus for part in dice])
    most = MOST - min(0, bonus)
    for part in dice:
        shown = min(part.sides, most)
        face = CERTAIN // part.sides
        die = (0, *[face] * (shown - 1), CERTAIN - face * (shown - 1))
        total = added(total, repeated(die, part.count, most), most)
    total = scaled(total, CERTAIN * CERTAIN // sum(total))
    return changed(total, lambda amount: max(least, amount + bonus))


def at_least(spread: Spread, amount: int) -> Chance:
    return min(CERTAIN, sum(spread[amount:])) if amount > 0 else CERTAIN


@lru_cache(maxsize=4096)
def hundredths(spread: Spread, most: int = MOST) -> int:
    """The average, times 100, where anything above `most` counts as `most`."""
    total = sum([min(amount, most) * chance for amount, chance in enumerate(spread)])
    return (100 * total + CERTAIN // 2) // CERTAIN
