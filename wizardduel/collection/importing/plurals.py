"""Finds the built-in kind that a list means by a plural, or may mean by a slip."""

from __future__ import annotations

from collections.abc import Collection
from difflib import get_close_matches

from wizardduel.collection.names import folded

# The ending of a plural, and that of its singular.
_ENDINGS = (
    *(("s", ""), ("'s", ""), ("(s)", ""), ("es", ""), ("ies", "y"), ("ves", "f")),
    *(("men", "man"), ("i", "us"), ("ae", "a"), ("pes", "ps")),
)


def singular_among(name: str, kinds: Collection[str]) -> str | None:
    """The kind of which this is the plural, unless it is a kind's own name."""
    key = folded(name)
    guesses = (key.removesuffix(many) + one for many, one in _ENDINGS if key.endswith(many))
    return None if key in kinds else next((guess for guess in guesses if guess in kinds), None)


def likeliest_among(name: str, kinds: Collection[str]) -> str | None:
    return next(iter(get_close_matches(folded(name), kinds, n=1, cutoff=0.8)), None)
