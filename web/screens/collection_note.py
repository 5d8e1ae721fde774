"""The title's word on which miniatures new duels use."""

from __future__ import annotations

from web import dom
from web.saves.own_collection import note_on_collection
from web.saves.shelf import Store


def show_collection_note(store: Store) -> None:
    element, note = dom.by_id("collection-note"), note_on_collection(store)
    element.textContent, element.hidden = note, not note
