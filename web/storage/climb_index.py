"""What the page needs to know of climbs without waiting for the Tower to arrive."""

from __future__ import annotations

from web.storage.save_store import Store, ids_in, parsed_entry

CLIMB_PREFIX = "climb:"
CLIMB_TITLE = "wizard-duel climb"
_OPENING_LENGTH = 100
_FLOORS = range(1, 100)


def is_climb_file(text: str) -> bool:
    """One that is cut off is known by how it begins, so that it is refused as a climb."""
    match parsed_entry(text):
        case {"title": title}:
            return bool(title == CLIMB_TITLE)
    return f'"{CLIMB_TITLE}"' in text[:_OPENING_LENGTH]


def floor_in_progress(store: Store) -> int:
    """That of the unfinished climb that was played last, or 0 if there is none."""
    latest = (0, 0)
    for climb_id in ids_in(store, CLIMB_PREFIX):
        match parsed_entry(store.read(CLIMB_PREFIX + climb_id) or ""):
            case {"format": 1, "saved_at": int(at), "on_floor": int(floor)} if floor in _FLOORS:
                latest = max(latest, (at, floor))
    return latest[1]
