"""Small pieces of English that descriptions share."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base.dice import Dice


def listed(words: Sequence[str]) -> str:
    """Join as "a, b and c"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def lasting(rounds: Dice) -> str:
    if rounds.count:
        return f"for {rounds} rounds"
    return f"for {counted(rounds.bonus, 'round')}" if rounds.bonus else "for the rest of the turn"
