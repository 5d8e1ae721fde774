"""The veterans on this device: one entry each, read afresh each time, as another tab may write."""

from __future__ import annotations

from contextlib import suppress
from hashlib import sha256

from web.features.wizards.veterans.files import read_veterans, write_veterans
from web.features.wizards.veterans.veteran import Veteran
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

    def admit(self, incoming: Veteran) -> str:
        """Take in a veteran from a file, lose nothing that is here, and say what was done."""
        name, known = incoming.sheet.name, self.get(incoming.id)
        if not self.text(incoming.id):
            self.put(incoming)
            return f"{name} has joined."
        if known and known.includes(incoming):
            is_same = incoming.includes(known)
            return f"{name} is already here{'' if is_same else ', and further on than the file'}."
        if known and incoming.includes(known):
            self.put(incoming)
            return f"{name} is brought up to date."
        # The same file gives the same twin, so importing it again adds nobody.
        twin_id = sha256(write_veterans([incoming]).encode()).hexdigest()[:12]
        if not self.text(twin_id):
            service = incoming.service.but(id=twin_id)
            self.put(incoming.but(sheet=incoming.sheet.but(service=service)))
        return f"{name} has had other adventures than the one here, so both are kept."
