"""What the entries of a player's progress share: their format, their times, and their damage."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TypeVar

from web.storage.save_store import TIMES, StorageRefused, Store, new_id, parsed_entry
from wizardduel.base.value import Value

T = TypeVar("T")

_FORMAT = 1


class NewerEntry(ValueError):
    """An entry that a later release will read, so it has to stay where it is."""


def stored_time(seconds: float) -> int:
    """In milliseconds since 1970, and among the `TIMES` however wrong the clock is."""
    return min(max(int(seconds * 1000), TIMES[0]), TIMES[-1])


def fields_of(value: Value) -> dict[str, object]:
    return dict(zip(value.fields, value.field_values(), strict=True))


def entry_text(**fields: object) -> str:
    return json.dumps({"format": _FORMAT, **fields}, ensure_ascii=False)


def parsed_unless_newer(what: str, text: str) -> object:
    """What the JSON holds, or None if it is damaged. Raises `NewerEntry`."""
    match parsed := parsed_entry(text):
        case {"format": int(version)} if version > _FORMAT:
            raise NewerEntry(f"{what} is from a newer release of Wizard Duel")
    return parsed


def read_unless_damaged(store: Store, name: str, read: Callable[[str], T]) -> T | None:
    """None too if there is no such entry. Raises `NewerEntry`."""
    try:
        return read(store.read(name) or "")
    except NewerEntry:
        raise
    except ValueError:
        return None


def move_aside(store: Store, name: str) -> None:
    """Rename an entry, if there is one, to `<name> damaged <id>`. May raise `StorageRefused`."""
    if (text := store.read(name)) is not None:
        aside = f"{name} damaged {new_id()}"
        try:
            store.write(aside, text)
        except StorageRefused:
            store.remove(aside)  # A copy that is only held in memory must not stand for it.
            raise
        store.remove(name)
