"""Adding a backup's entries to a device, and saying what came of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from web.features.backup.files import Entry
from web.features.backup.sorts import Sort, by_sort
from web.storage.merging import Outcome, add_as_it_is
from web.storage.save_store import StorageRefused, Store
from web.text.names import full_sentence
from wizardduel.base.wording import listed
from wizardduel.game.checking import shown

_HEADINGS = {
    Outcome.REFUSED: "Not added",
    Outcome.ADDED: "Added",
    Outcome.UPDATED: "Brought up to date",
    Outcome.DOUBLED: "Different here, so both are kept",
    Outcome.PRESENT: "Here already",
    Outcome.OVERRULED: "This device keeps its own",
}
_MOST_NAMED = 5


class Import:
    """Each entry is added by itself, so one that is damaged or refused holds up no other."""

    def __init__(self, store: Store, sorts: Sequence[Sort]) -> None:
        self._store, self._sorts = store, sorts
        self._counts: list[tuple[Sort, Counter[Outcome]]] = []
        self._damage: list[str] = []
        self._refusals: dict[str, None] = {}

    def add(self, entries: Iterable[Entry]) -> Iterator[None]:
        """It yields after each entry."""
        for sort, held in by_sort(self._sorts, entries):
            counts: Counter[Outcome] = Counter()
            self._counts.append((sort, counts))
            for name, text in held:
                try:
                    counts.update(self._add(sort, name, text))
                except StorageRefused as refusal:
                    self._refusals[str(refusal)] = None
                    counts[Outcome.REFUSED] += len(sort.things(name, text))
                yield

    def _add(self, sort: Sort, name: str, text: str) -> list[Outcome]:
        try:
            return sort.merge(self._store, name, text) if sort.merge else []
        except ValueError as error:
            add_as_it_is(self._store, name, text)
            self._damage.append(full_sentence(f"{sort.noun or 'entry'} {shown(name)}: {error}"))
            return []

    @property
    def is_whole(self) -> bool:
        return not self._refusals

    def verdict(self) -> str:
        if self._refusals:
            return (
                f"Not everything was added: this browser’s storage {listed(list(self._refusals))}. "
                "Nothing here was lost. Keep the file, and import it again when there is room."
            )
        if any(map(self._things, (Outcome.ADDED, Outcome.UPDATED, Outcome.DOUBLED))):
            return "The backup is imported."
        if self._damage:
            return "Nothing that can be read was new."
        return "Nothing was new: this device has it all."

    def lines(self) -> list[tuple[str, str]]:
        """A heading and a list of things, for each outcome that there was."""
        told = [(heading, self._things(outcome)) for outcome, heading in _HEADINGS.items()]
        lines = [(heading, f"{listed(things)}.") for heading, things in told if things]
        if self._damage:
            more = len(self._damage) - _MOST_NAMED
            named = self._damage[:_MOST_NAMED] + [f"And {more:,} more."] * (more > 0)
            lines.append(("Damaged or too new, and kept as it is", " ".join(named)))
        return lines

    def _things(self, outcome: Outcome) -> list[str]:
        return [sort.counted(n[outcome]) for sort, n in self._counts if n[outcome] and sort.noun]
