"""The player's own collection, as this device keeps it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from web.saves.shelf import Store

if TYPE_CHECKING:
    from wizardduel.collection.collections import Collection


def collection_in_use(store: Store) -> Collection | None:
    return None
