"""Notes in a record, such as `# seat: 2`. They are comments, so they never affect the game."""

from __future__ import annotations

import re


def with_notes(record: str, **notes: object) -> str:
    """The record, with each note that is not empty or 0 under its title."""
    title, _, rest = record.partition("\n")
    lines = [f"# {name}: {value}" for name, value in notes.items() if value]
    return "\n".join((title, *lines, rest))


def note_in(text: str, name: str, pattern: str) -> str:
    """The first note of this name whose value fits the pattern, in small letters, or ""."""
    line = rf"(?:^|[\r\n])[^\S\r\n]*#[ \t]*{name}:[ \t]*({pattern})[^\S\r\n]*(?![^\r\n])"
    found = re.search(line, text.removeprefix("\ufeff").lower())
    return found[1] if found else ""


def duel_id_in(text: str) -> str:
    """The identity of the duel by link that this record belongs to, or ""."""
    return note_in(text, "duel", "[0-9a-z]{1,32}")
