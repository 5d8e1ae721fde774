"""Checks on values that people type, with messages that name the cause."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from typing import TypeVar
from unicodedata import normalize

from wizardduel.base.rng import normal_seed

T = TypeVar("T")

_MOST_SHOWN = 40
_MOST_LISTED = 8


def shown(value: object) -> str:
    """A value as a message quotes it, cut short if it is long."""
    text = repr(value)
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…"


def one_of(what: str, value: object, allowed: Collection[T]) -> T:
    for option in allowed:
        if type(option) is type(value) and option == value:
            return option
    choices = ", ".join(map(str, allowed))
    raise ValueError(f"{what} must be one of {choices}, not {shown(value)}")


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    return "-".join(normalize("NFKC", name).casefold().split())


def known_name(what: str, value: object, names: Collection[str]) -> str:
    """Match a name from the ruleset, whatever its letter case and with spaces for hyphens."""
    if isinstance(value, str) and value in names:
        return value
    name = _folded(value) if isinstance(value, str) else ""
    # The last match wins, since a player's own kinds follow their built-in namesakes.
    if matches := [other for other in names if _folded(other) == name]:
        return matches[-1]
    if len(names) <= _MOST_LISTED:
        raise ValueError(f"{what} must be one of {', '.join(names)}, not {shown(value)}")
    alike = [other for other in names if name and (other[:3] == name[:3] or name in other)]
    hint = f"; did you mean {' or '.join(alike[:3])}?" if alike else ""
    raise ValueError(f"there is no {what} called {shown(value)}{hint}")


def whole_number(what: str, value: object, lowest: int, highest: int) -> int:
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError(
            f"{what} must be a whole number from {lowest} to {highest:,}, not {shown(value)}"
        )
    return value


def flag(what: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"{what} must be true or false, not {shown(value)}")
    return value


def seed(what: str, value: object) -> str:
    """In its one spelling. A whole number counts as its digits."""
    if type(value) not in (str, int):
        raise ValueError(f"{what} must be text, not {shown(value)}")
    return normal_seed(str(value))


def plain_text(what: str, text: object, limit: int) -> str:
    """A file's text, without a byte-order mark and with one kind of line ending."""
    if not isinstance(text, str):
        raise ValueError(f"a {what} must be text, not {type(text).__name__}")
    if len(text) > limit:
        raise ValueError(f"a {what} may have at most {limit:,} characters, not {len(text):,}")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return _unfenced(text)


def _unfenced(text: str) -> str:
    """Text that is copied from a chat may come in a fence. Its lines keep their numbers."""
    inside = text.rstrip()
    if not (inside.startswith("```") and inside.endswith("\n```")):
        return text
    return inside[inside.index("\n") : -len("```")]
