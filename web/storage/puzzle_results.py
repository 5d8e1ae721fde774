"""How the first try of each rated puzzle went, and whether it has been solved since."""

from __future__ import annotations

from contextlib import suppress

from web.storage.entries import (
    entry_text,
    fields_of,
    move_aside,
    parsed_unless_newer,
    read_unless_damaged,
)
from web.storage.save_store import TIMES, Store, ids_in
from wizardduel.base.value import Value

PREFIX = "puzzle:"
SOLVED, MISSED, HINTED = FIRST_TRIES = ("solved", "missed", "hinted")

_RATINGS = range(10_000)


class PuzzleResult(Value):
    """`rating` is the puzzle's at the time, so a later estimate changes nobody's own."""

    tried_at: int  # milliseconds since 1970
    rating: int
    first_try: str
    is_solved: bool

    def text(self) -> str:
        return entry_text(**fields_of(self))

    @classmethod
    def from_text(cls, text: str) -> PuzzleResult:
        """A `ValueError` names the cause."""
        match parsed_unless_newer("the puzzle’s result", text):
            case {
                "format": 1,
                "tried_at": int(at),
                "rating": int(rating),
                "first_try": first_try,
                "is_solved": bool(is_solved),
            } if at in TIMES and rating in _RATINGS and first_try in FIRST_TRIES:
                return cls(at, rating, first_try, is_solved)
        raise ValueError("the puzzle’s result is damaged")

    def joined(self, other: PuzzleResult) -> PuzzleResult:
        """The earlier first try stands. A try is stored as missed until it has been solved."""
        first = min(self, other, key=lambda one: (one.tried_at, FIRST_TRIES.index(one.first_try)))
        return first.but(is_solved=self.is_solved or other.is_solved)


def read_results(store: Store) -> dict[str, PuzzleResult | None]:
    """By the puzzle's name. An entry that cannot be read gives None."""
    return {name: _readable(store.read(PREFIX + name)) for name in ids_in(store, PREFIX)}


def add_result(store: Store, name: str, result: PuzzleResult) -> bool:
    """Whether anything was new. May raise `StorageRefused` or `NewerEntry`."""
    if kept := read_unless_damaged(store, PREFIX + name, PuzzleResult.from_text):
        result = kept.joined(result)
    else:
        move_aside(store, PREFIX + name)
    if result != kept:
        store.write(PREFIX + name, result.text())
    return result != kept


def add_imported(store: Store, entry_id: str, text: str) -> bool:
    """Add another device's entry, and say whether anything was new."""
    return add_result(store, entry_id, PuzzleResult.from_text(text))


def _readable(text: str | None) -> PuzzleResult | None:
    with suppress(ValueError):
        return PuzzleResult.from_text(text or "")
    return None
