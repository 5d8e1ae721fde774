"""What can come of adding another device's entry, and the plain ways to add one."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from hashlib import sha256
from typing import TypeAlias

from web.storage.save_store import Store

ASIDE = "kept:"


class Outcome(Enum):
    """What came of one thing, such as a duel or a kind of miniature."""

    ADDED = auto()
    UPDATED = auto()
    DOUBLED = auto()  # it differs from this device's, and both are kept
    PRESENT = auto()
    OVERRULED = auto()  # it is a setting, and this device's stays
    REFUSED = auto()


# Adds an entry, given its name and text, and gives an outcome for each thing in it. It raises
# `ValueError` if the text is damaged, and may raise `StorageRefused`.
Merge: TypeAlias = Callable[[Store, str, str], list[Outcome]]


def digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]


def add_as_it_is(store: Store, name: str, text: str) -> list[Outcome]:
    """If its name is taken, it is set aside under another."""
    for place, outcome in (name, Outcome.ADDED), (f"{ASIDE}{digest(text)}:{name}", Outcome.DOUBLED):
        own = store.read(place)
        if own is None:
            store.write(place, text)
            return [outcome]
        if own == text:
            break
    return [Outcome.PRESENT]


def add_setting(store: Store, name: str, text: str) -> list[Outcome]:
    if store.read(name) not in (None, text):
        return [Outcome.OVERRULED]
    return add_as_it_is(store, name, text)


def with_outcome(prefix: str, add_imported: Callable[[Store, str, str], bool]) -> Merge:
    """From a function that takes an entry's id, and says only whether anything was new."""

    def merge(store: Store, name: str, text: str) -> list[Outcome]:
        before = store.read(name)
        if not add_imported(store, name.removeprefix(prefix), text):
            return [Outcome.PRESENT]
        if before is None:
            return [Outcome.ADDED]
        return [Outcome.DOUBLED if store.read(name) == before else Outcome.UPDATED]

    return merge


def outcomes_of_union(own: set[str], imported: set[str]) -> list[Outcome]:
    return [Outcome.PRESENT if name in own else Outcome.ADDED for name in imported]
