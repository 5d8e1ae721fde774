"""The wrapping of an exported JSON file that lists things, with its format and version."""

from __future__ import annotations

from collections.abc import Iterable

from wizardduel.game.checking import whole_number


def list_file(things: str, version: int, lines: Iterable[str]) -> str:
    """Each of `lines` is one entry, as JSON."""
    entries = ",\n".join(lines)
    return (
        f'{{"format": "wizard-duel {things}", "version": {version}, "{things}": [\n{entries}\n]}}\n'
    )


def entries_in(parsed: object, things: str, latest_version: int, most: int) -> list[object]:
    """The list in a parsed file, or a `ValueError` that says why it cannot be read."""
    match parsed:
        case {"format": title, "version": version, **rest} if title == f"wizard-duel {things}":
            if isinstance(version, int) and version > latest_version:
                raise ValueError("it needs a newer release of Wizard Duel")
            whole_number("its version", version, 1, latest_version)
            entries = rest.get(things)
            if not isinstance(entries, list) or not 1 <= len(entries) <= most:
                raise ValueError(f"it must list from 1 to {most} {things}")
            return entries
    raise ValueError(f"it is not a file of {things}")
