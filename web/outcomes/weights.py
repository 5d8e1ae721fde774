"""Odds as floats. The engine's millionths would round the rarest totals away, and so the range."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import TypeAlias

from wizardduel.base.dice import Dice
from wizardduel.base.odds import CERTAIN, Chance, Spread

# Element N is the probability of exactly N. Nothing is subtracted, so the impossible stays 0.
Weights: TypeAlias = Sequence[float]
ZERO: Weights = (1.0,)


def added(first: Weights, second: Weights) -> Weights:
    """The total of two amounts that have nothing to do with each other."""
    totals = [0.0] * (len(first) + len(second) - 1)
    possible = [(amount, weight) for amount, weight in enumerate(second) if weight]
    for amount, weight in enumerate(first):
        if weight:
            for more, other_weight in possible:
                totals[amount + more] += weight * other_weight
    return totals


def scaled(weights: Weights, share: float) -> Weights:
    return weights if share == 1 else [weight * share for weight in weights]


def pooled(first: Weights, second: Weights) -> Weights:
    """Two cases that cannot both happen."""
    return [one + other for one, other in zip_longest(first, second, fillvalue=0.0)]


def changed(weights: Weights, change: Callable[[int], int]) -> Weights:
    moved = [(max(0, change(amount)), weight) for amount, weight in enumerate(weights) if weight]
    totals = [0.0] * (max(moved)[0] + 1)
    for amount, weight in moved:
        totals[amount] += weight
    return totals


def parted(weights: Weights, amount: int) -> tuple[Weights, Weights]:
    """The cases below the amount, and the others."""
    return weights[:amount], [0.0] * amount + [*weights[amount:]] if len(weights) > amount else ()


@lru_cache(maxsize=256)
def of_blow(*dice: Dice) -> Weights:
    """A blow that lands rolls at least 1."""
    total, bonus = ZERO, sum(part.bonus for part in dice)
    for part in dice:
        for _ in range(part.count):
            total = added(total, [0.0] + [1 / part.sides] * part.sides)
    return tuple(changed(total, lambda amount: max(1, amount + bonus)))


def of_spread(spread: Spread) -> Weights:
    return scaled(spread, 1 / sum(spread))


def bounds(weights: Weights) -> tuple[int, int]:
    possible = [amount for amount, weight in enumerate(weights) if weight] or [0]
    return possible[0], possible[-1]


def as_chance(weight: float, otherwise: float) -> Chance:
    """Only the impossible is 0, and only what has no alternative is certain."""
    if not (weight and otherwise):
        return CERTAIN if weight else 0
    return max(1, min(CERTAIN - 1, round(weight * CERTAIN)))


def as_spread(weights: Weights) -> Spread:
    lowest, highest = bounds(weights)
    return tuple([as_chance(weight, highest - lowest) for weight in weights[: highest + 1]])
