"""A store that lets play go on while the browser refuses to keep anything."""

from __future__ import annotations

from web.storage.save_store import Store


class HeldStore:
    """A `Store` that holds a refused entry in memory, and reads it back from there.

    `write` still raises `StorageRefused`. If another tab stores the entry meanwhile, that tab's
    version stands, so that there are never two.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        # For each name, what the browser had when it refused, and what it refused.
        self._held: dict[str, tuple[str | None, str]] = {}

    @property
    def unstored(self) -> dict[str, str]:
        held = self._held.items()
        return {name: text for name, (was, text) in held if self._store.read(name) == was}

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self._store.names(), *self.unstored]))

    def read(self, name: str) -> str | None:
        return self.unstored.get(name) or self._store.read(name)

    def write(self, name: str, text: str) -> None:
        self._held[name] = self._store.read(name), text
        self._store.write(name, text)
        del self._held[name]

    def remove(self, name: str) -> None:
        self._held.pop(name, None)
        self._store.remove(name)

    def retry(self) -> None:
        """Store all that is held. May raise `StorageRefused`."""
        for name, text in self.unstored.items():
            self.write(name, text)
