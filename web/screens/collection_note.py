"""The title's word on which miniatures new duels use."""

from __future__ import annotations

from web.browser import dom
from web.storage.own_collection import note_on_collection
from web.storage.save_store import Store


def show_collection_note(store: Store) -> None:
    element, note = dom.by_id("collection-note"), note_on_collection(store)
    element.textContent, element.hidden = note, not note
