"""The veterans on this device: one entry each, read afresh each time, as another tab may write."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress

from web.features.wizards.veterans.files import read_veterans, write_veterans
from web.features.wizards.veterans.veteran import Veteran
from web.storage.merging import Outcome, digest
from web.storage.save_store import Store, ids_in

PREFIX = "veteran:"


class Roster:
    """Reads and writes the stored veterans. Whatever changes it may raise `StorageRefused`."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def text(self, veteran_id: str) -> str:
        return self.store.read(PREFIX + veteran_id) or ""

    def get(self, veteran_id: str) -> Veteran | None:
        with suppress(ValueError):
            return read_veterans(self.text(veteran_id))[0]
        return None

    def veterans(self) -> list[Veteran]:
        found = filter(None, map(self.get, ids_in(self.store, PREFIX)))
        return sorted(found, key=lambda veteran: (veteran.sheet.name.casefold(), veteran.id))

    def unreadable(self) -> list[str]:
        """The ids of entries that are damaged, or from a newer release. They are left alone."""
        return sorted(each for each in ids_in(self.store, PREFIX) if not self.get(each))

    def put(self, veteran: Veteran) -> None:
        self.store.write(PREFIX + veteran.id, write_veterans([veteran]))

    def remove(self, veteran_id: str) -> None:
        self.store.remove(PREFIX + veteran_id)

    def copies(self, veteran: Veteran, duels: Collection[str]) -> list[Veteran]:
        """Its namesakes that have been paid for any of these duels. Each began as a copy of it."""
        texts = {each: self.text(each) for each in sorted(ids_in(self.store, PREFIX))}
        paid = (self.get(each) for each, text in texts.items() if any(key in text for key in duels))
        return [
            other
            for other in filter(None, paid)
            if other.sheet.name == veteran.sheet.name and any(map(other.payment_for, duels))
        ]

    def merge(self, incoming: Veteran) -> Outcome:
        """Take in a veteran from elsewhere, and lose nothing that is here."""
        copies = self.copies(incoming, [payment.duel for payment in incoming.paid])
        versions = list(filter(None, (self.get(incoming.id), *copies)))
        if any(own.includes(incoming) for own in versions):
            return Outcome.PRESENT
        if earlier := next(filter(incoming.includes, versions), None):
            self.put(_with_id(incoming, earlier.id))
            return Outcome.UPDATED
        if not self.text(incoming.id):
            self.put(incoming)
            return Outcome.ADDED
        # The same file gives the same twin, so importing it again adds nobody.
        twin_id = digest(write_veterans([incoming]))
        if self.text(twin_id):
            return Outcome.PRESENT
        self.put(_with_id(incoming, twin_id))
        return Outcome.DOUBLED

    def admit(self, incoming: Veteran) -> str:
        """`merge` a veteran from a file, and say what was done."""
        name, known = incoming.sheet.name, self.get(incoming.id)
        outcome = self.merge(incoming)
        if outcome is Outcome.ADDED:
            return f"{name} has joined."
        if outcome is Outcome.UPDATED:
            return f"{name} is brought up to date."
        if known and known.includes(incoming):
            is_same = incoming.includes(known)
            return f"{name} is already here{'' if is_same else ', and further on than the file'}."
        return f"{name} has had other adventures than the one here, so both are kept."


def _with_id(veteran: Veteran, veteran_id: str) -> Veteran:
    return veteran.but(sheet=veteran.sheet.but(service=veteran.service.but(id=veteran_id)))


def add_veterans(store: Store, _name: str, text: str) -> list[Outcome]:
    """Add another device's entry."""
    return list(map(Roster(store).merge, read_veterans(text)))
