"""The player's own collection, as this device keeps it."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from web.storage.save_store import Store
from wizardduel.base.wording import counted
from wizardduel.content import EDITIONS, LATEST_EDITION

if TYPE_CHECKING:
    from wizardduel.collection.collections import Collection

TABLE, IN_USE, DAMAGED = "collection", "collection-in-use", "collection-damaged"


def stored_collection(store: Store) -> Collection | None:
    """The stored collection, if any. A damaged one raises a `ValueError`."""
    text = store.read(TABLE)
    if text is None:
        return None
    # Most players have none, and the page starts sooner without its reader.
    from wizardduel.collection.collections import Collection

    return Collection.read(text, EDITIONS[LATEST_EDITION]) if text else Collection()


def collection_in_use(store: Store) -> Collection | None:
    """What new duels are played with, or None for the standard miniatures."""
    with suppress(ValueError):
        if store.read(IN_USE) and (collection := stored_collection(store)):
            return collection.for_play
    return None


def size_of(collection: Collection) -> str:
    kinds, drawers = len(collection.kinds), len(collection.drawers)
    return f"{counted(kinds, 'kind')} in {counted(drawers, 'drawer')}"


def note_on_collection(store: Store) -> str:
    if own := collection_in_use(store):
        return f"New duels use your own miniatures: {size_of(own)}."
    if store.read(IN_USE):
        return "Your own miniatures are empty or damaged, so new duels use the standard ones."
    return ""
