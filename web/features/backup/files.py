"""A backup as a file. `docs/formats.md` describes it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TypeAlias

from web.storage.backup_title import BACKUP_TITLE, is_backup
from wizardduel.game.checking import whole_number

FORMAT_VERSION = 1
MAX_FILE_BYTES = 128_000_000
MAX_ENTRIES = 200_000

# An entry's name and its text. A name comes twice if storage has refused a later version.
Entry: TypeAlias = tuple[str, str]


def write_backup(entries: Iterable[Entry]) -> str:
    """It is all ASCII, so that no code page can alter it."""
    lines = ",\n".join(json.dumps({"name": name, "text": text}) for name, text in entries)
    return f'{{"format": "{BACKUP_TITLE}", "version": {FORMAT_VERSION}, "things": [\n{lines}\n]}}\n'


def refuse_a_huge_file(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ValueError(f"a backup may have at most {MAX_FILE_BYTES // 10**6} MB")


def read_backup(data: bytes) -> list[Entry]:
    """The entries, which are not looked into, or a `ValueError` that names the cause."""
    refuse_a_huge_file(len(data))
    match _parsed(data):
        case {"format": title, "version": version, **rest} if title == BACKUP_TITLE:
            if isinstance(version, int) and version > FORMAT_VERSION:
                raise ValueError("it needs a newer release of Wizard Duel")
            whole_number("its version", version, 1, FORMAT_VERSION)
            things = rest.get("things")
            if not isinstance(things, list) or len(things) > MAX_ENTRIES:
                raise ValueError(f"a backup must have a list of at most {MAX_ENTRIES:,} things")
            return [_entry(number, thing) for number, thing in enumerate(things, 1)]
    raise ValueError("it is not a backup; for a single duel, use Saved duels")


def _parsed(data: bytes) -> object:
    if data.startswith(b"```"):  # as it comes from a chat
        data = data.partition(b"\n")[2].rstrip().removesuffix(b"```")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        if BACKUP_TITLE in error.doc:
            raise ValueError(f"it is cut off or altered at line {error.lineno}") from None
    except (ValueError, RecursionError):
        if is_backup(data):
            raise ValueError("it is cut off or altered") from None
    return None


def _entry(number: int, thing: object) -> Entry:
    match thing:
        case {"name": str(name), "text": str(text)}:
            return name, text
    raise ValueError(f"thing {number} in the backup must have a name and a text")
