"""How the first try of each rated puzzle went, and whether it has been solved since."""

from __future__ import annotations

import json

from web.storage.save_store import Store, ids_in, new_id, parsed_entry
from wizardduel.base.value import Value

PREFIX = "puzzle:"
SOLVED, MISSED, HINTED = FIRST_TRIES = ("solved", "missed", "hinted")

_FORMAT = 1
_TIMES, _RATINGS = range(2**52), range(10_000)


class PuzzleResult(Value):
    """`rating` is the puzzle's at the time, so a later estimate changes nobody's own."""

    tried_at: int  # milliseconds since 1970
    rating: int
    first_try: str
    is_solved: bool

    def text(self) -> str:
        fields = dict(zip(self.fields, self.field_values(), strict=True))
        return json.dumps({"format": _FORMAT, **fields})

    @classmethod
    def from_text(cls, text: str) -> PuzzleResult:
        """A `ValueError` names the cause."""
        match parsed_entry(text):
            case {"format": int(version)} if version > _FORMAT:
                raise ValueError("the puzzle’s result is from a newer release of Wizard Duel")
            case {
                "format": 1,
                "tried_at": int(at),
                "rating": int(rating),
                "first_try": first_try,
                "is_solved": bool(is_solved),
            } if at in _TIMES and rating in _RATINGS and first_try in FIRST_TRIES:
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
    """Whether anything was new. May raise `StorageRefused`."""
    text = store.read(PREFIX + name)
    if kept := _readable(text):
        result = kept.joined(result)
    elif text is not None:
        store.write(f"{PREFIX}{name} damaged {new_id()}", text)
    if result != kept:
        store.write(PREFIX + name, result.text())
    return result != kept


def add_imported(store: Store, entry_id: str, text: str) -> bool:
    """Add another device's entry, and say whether anything was new."""
    return add_result(store, entry_id, PuzzleResult.from_text(text))


def _readable(text: str | None) -> PuzzleResult | None:
    try:
        return PuzzleResult.from_text(text or "")
    except ValueError:
        return None
