"""Small pieces of English that descriptions share."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base.dice import Dice

_PLURAL_ENDINGS = {"olf": "olves", " die": " dice"}


def listed(words: Sequence[str]) -> str:
    """Join as "a, b and c"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def plural(noun: str) -> str:
    for ending, plural_ending in _PLURAL_ENDINGS.items():
        if noun.endswith(ending):
            return noun.removesuffix(ending) + plural_ending
    return f"{noun}s"


def one(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else plural(noun)}"


def some(number: Dice, noun: str) -> str:
    """Such as "a wolf", "2 wolves" or "1d4 wolves"."""
    return one(noun) if number.highest == 1 else f"{number} {plural(noun)}"


def within(squares: int) -> str:
    return f"within {counted(squares, 'square')}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def span(rounds: Dice) -> str:
    """A rolled length is told by its ends, since "1d4+2 rounds" can be read in two ways."""
    if rounds.count:
        return f"{rounds.lowest} to {rounds.highest} rounds"
    return counted(rounds.bonus, "round")


def lasting(rounds: Dice | None) -> str:
    """Such as " for 2 rounds", ready to follow a clause. Nothing, if there is no set end."""
    if rounds is None:
        return ""
    return f" for {span(rounds)}" if rounds.highest else " for the rest of the turn"


def continued(sentence: str) -> str:
    """With a small first letter, to follow other words."""
    return sentence[:1].lower() + sentence[1:]
