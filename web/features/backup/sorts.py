"""The sorts of stored entry, as a backup sees them. The shell lists them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from web.features.backup.files import Entry
from web.storage.merging import Merge, add_as_it_is
from wizardduel.base.value import Value


class Sort(Value):
    """Entries whose names begin with one of `names` if it ends in a colon, or else equal it.

    One with no `merge` stays on its device, and one with no `noun` is not worth telling of.
    An entry is one thing, unless `things_in` names those in its text.
    """

    names: tuple[str, ...]
    merge: Merge | None
    noun: str = ""
    plural: str = ""
    things_in: Callable[[str], set[str]] | None = None

    def has(self, name: str) -> bool:
        return name in self.names or "".join(name.partition(":")[:2]) in self.names

    def counted(self, number: int) -> str:
        return f"{number:,} {self.noun if number == 1 else self.plural or self.noun + 's'}"

    def things(self, name: str, text: str) -> set[str]:
        with suppress(ValueError):
            if self.things_in:
                return self.things_in(text)
        return {name}


UNKNOWN = Sort((), add_as_it_is, "entry of an unknown sort", "entries of an unknown sort")


def by_sort(sorts: Sequence[Sort], entries: Iterable[Entry]) -> list[tuple[Sort, list[Entry]]]:
    """Those that travel, in the order of the sorts, and with the `UNKNOWN` last."""
    groups: list[tuple[Sort, list[Entry]]] = [(sort, []) for sort in (*sorts, UNKNOWN)]
    for entry in entries:
        next((held for sort, held in groups if sort.has(entry[0])), groups[-1][1]).append(entry)
    return [(sort, held) for sort, held in groups if sort.merge and held]


def travelling(sorts: Sequence[Sort], entries: Iterable[Entry]) -> list[Entry]:
    return [entry for _, held in by_sort(sorts, entries) for entry in held]


def inventory(sorts: Sequence[Sort], entries: Iterable[Entry]) -> list[str]:
    """Such as "3 duels" and "1 board"."""
    counts = (
        (sort, len({thing for entry in held for thing in sort.things(*entry)}))
        for sort, held in by_sort(sorts, entries)
    )
    return [sort.counted(number) for sort, number in counts if number and sort.noun]
