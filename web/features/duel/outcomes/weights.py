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

_Cases: TypeAlias = list[tuple[int, float]]

# Only a player's own kind can roll so much that exact odds would freeze the page.
_MOST_PAIRS = 20_000
_LUMPS = 60


def added(first: Weights, second: Weights) -> Weights:
    """The total of two amounts that have nothing to do with each other."""
    totals = [0.0] * (len(first) + len(second) - 1)
    ones, others = _cases(first), _cases(second)
    if len(ones) * len(others) > _MOST_PAIRS:
        ones, others = _lumped(ones), _lumped(others)
    for amount, weight in ones:
        for more, other_weight in others:
            totals[amount + more] += weight * other_weight
    return totals


def work_of_adding(first: Weights, second: Weights) -> int:
    """At most how many weights and pairs of weights `added` handles."""
    return len(first) + len(second) + min(len(first) * len(second), _MOST_PAIRS)


def _cases(weights: Weights) -> _Cases:
    return [(amount, weight) for amount, weight in enumerate(weights) if weight]


def _lumped(cases: _Cases) -> _Cases:
    """Neighbours count as their mean. The two ends stay, so that the range is still true."""
    if len(cases) <= _LUMPS:
        return cases
    lumps, enough = [cases[0]], sum(weight for _, weight in cases) / _LUMPS
    held = moment = 0.0
    for amount, weight in cases[1:-1]:
        held, moment = held + weight, moment + amount * weight
        if held >= enough or amount == cases[-2][0]:
            lumps.append((min(amount, round(moment / held)), held))
            held = moment = 0.0
    return [*lumps, cases[-1]]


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
        total = added(total, _of_dice(part.count, part.sides))
    return tuple(changed(total, lambda amount: max(1, amount + bonus)))


def _of_dice(count: int, sides: int) -> Weights:
    """By halves, so that a hundred dice take only a few additions."""
    if not count:
        return ZERO
    half = _of_dice(count // 2, sides)
    total = added(half, half)
    return added(total, [0.0] + [1 / sides] * sides) if count % 2 else total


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
    can_vary = highest > lowest
    return tuple([as_chance(weight, otherwise=can_vary) for weight in weights[: highest + 1]])
