"""Armour class and the bonus to hit, which older books count downwards."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from wizardduel.collection.figures import plain_text, refuse_a_date
from wizardduel.collection.limits import MAX_CELL_LENGTH
from wizardduel.collection.names import quoted

ASCENDING, DESCENDING = DIRECTIONS = ("ascending", "descending")

# A descending armour class or a THAC0, taken from this, gives the game's own figure.
_PIVOT = 19
# No armour at all. Descending classes are never above it, and ascending ones are seldom below.
_UNARMOURED = 10

_FIGURE = re.compile(
    r"[^\d+-]*?(?P<first>[-+]? ?\d++)(?:[.,]0+)?+(?![.,]\d|[dD]\d|[eE][-+]\d| ?(?:-|to) ?\d| \d)\**"
    r"(?: ?(?P<mark>[(\[/]) ?(?:A?AC )?(?P<second>[-+]?\d+) ?(?:[)\]]|$))?"
)

_ARMOUR_LABEL = r"(?i)\W*(?:(?:[AD]?AC|armou?r class)\W*)?"


class _Armour(NamedTuple):
    """`ascending` is known only where a cell gives both classes, as `7 [12]` does."""

    first: int
    ascending: int | None


def _figure(what: str, cell: str, examples: str, skip: str) -> re.Match[str]:
    """The first figure after what is to be skipped, such as the plus of magic armour."""
    refuse_a_date(what, cell)
    if match := _FIGURE.match(re.sub(skip, "", plain_text(cell))):
        return match
    raise ValueError(f"{what} must be a number, as in {examples}, not {quoted(cell)}")


def _number(text: str) -> int:
    return int(text.replace(" ", ""))


@lru_cache(maxsize=256)
def _armour(cell: str) -> _Armour:
    match = _figure("AC", cell, "14, 14 (hide) or 5 [14]", skip=r"^(?:[^\d+-]*+\+ ?\d++)+")
    words, rest = match.string[: match.start("first")], match.string[match.end() :]
    # After words, as in `touch 12, 15` or `plate -1`, a number may be something else.
    is_doubtful = re.search(r"\d", rest) or (match["first"][0] == "-" and not words.endswith("("))
    if re.match(r" ?(?:\+|plus)", rest) or (is_doubtful and not re.fullmatch(_ARMOUR_LABEL, words)):
        raise ValueError(f"the AC {quoted(cell)} is not one number; give the total")
    first = _number(match["first"])
    if match["second"]:
        second = int(match["second"])
        is_pair = match["mark"] == "[" and first <= _UNARMOURED <= second
        if is_pair or first + second in (_PIVOT, _PIVOT + 1):
            return _Armour(first, first if first > _UNARMOURED else second)
    return _Armour(first, None)


def read_ac(cell: str, direction: str) -> int:
    """The ascending armour class, in a list whose armour runs this way."""
    first, ascending = _armour(cell)
    if ascending is not None:
        return ascending
    if (ac := _PIVOT - first if direction == DESCENDING else first) < 0:
        raise ValueError(f"AC {first} cannot be {direction}, as this list's armour is taken to be")
    return ac


def read_to_hit(cell: str, *, is_thac0: bool = False) -> int:
    """From `+3`, `+3 melee`, `16 [+3]`, or a THAC0 of 16."""
    is_thac0 |= "thac" in cell.lower()
    match = _figure(
        "THAC0" if is_thac0 else "to hit", cell, "16" if is_thac0 else "+3", skip="(?i)thac0"
    )
    first = _number(match["first"])
    if match["first"][0] == "+":
        return first
    if second := match["second"]:
        is_pair = match["mark"] == "[" or first + int(second) == _PIVOT
        if is_pair and (is_thac0 or second[0] in "+-0"):
            return int(second)
    return _PIVOT - first if is_thac0 else first


def needs_direction(cells: Iterable[str]) -> bool:
    """Whether any of these cells would mean something else if armour ran the other way."""
    return any(each.ascending is None for each in _readable(cells))


def gives_both(cells: Iterable[str]) -> bool:
    """Whether any of these cells has both classes, as `7 [12]` does."""
    return any(each.ascending is not None for each in _readable(cells))


def direction_in(heading: str) -> str | None:
    """Which way a heading says that its column runs."""
    words = heading.lower().strip()
    if "desc" in words or words == "dac":
        return DESCENDING
    return ASCENDING if "asc" in words or words == "aac" else None


def direction_of(heading: str, cells: Iterable[str], hint: str | None) -> str | None:
    """Which way a column runs, or None if it is unclear. `hint` is what other columns suggest."""
    if stated := direction_in(heading):
        return stated
    firsts = [each.first for each in _readable(cells)]
    is_paired = [each.first < each.ascending for each in _readable(cells) if each.ascending]
    is_high = any(first > _UNARMOURED for first in firsts)
    is_low = any(first < 0 for first in firsts) or any(is_paired)
    is_low |= hint == DESCENDING and any(first <= _UNARMOURED for first in firsts)
    if is_high != is_low:
        return ASCENDING if is_high else DESCENDING
    is_plain = hint == ASCENDING or all(first == _UNARMOURED for first in firsts)
    return ASCENDING if is_plain and not is_low else None


def _readable(cells: Iterable[str]) -> list[_Armour]:
    found = []
    for cell in cells:
        with suppress(ValueError):  # It is reported with its row.
            found.append(_armour(cell[:MAX_CELL_LENGTH]))
    return found
