"""This device's photos, ready to be shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from js import window
from pyodide.ffi import to_js

from web.browser import dom, pictures
from web.storage.browser_store import BrowserStore
from web.storage.photo_index import PhotoIndex, photo_key, read_index
from web.storage.picture_store import PictureStore
from wizardduel.model.ruleset import Kind


class PhotoLibrary:
    """Every picture that the page has met stays in memory, so that Undo can bring one back.

    Each of its `watchers` is called when the stored photos have changed or arrived.
    """

    def __init__(self, store: BrowserStore) -> None:
        self.watchers: list[Callable[[], None]] = []
        self.jpegs: dict[str, bytes] = {}
        self._store, self._database = store, PictureStore(store.prefix + "photos")
        self._index: PhotoIndex = {}
        self._last_read: PhotoIndex = {}
        self._addresses: dict[str, str] = {}
        self._stored: set[str] = set()

    def open(self) -> None:
        """Call it once the page is ready. Until then, loader.js hides the real IndexedDB."""
        self._store.on_change_elsewhere(self._catch_up)
        self._catch_up()

    def photo_of(self, kind: Kind) -> str | None:
        return self.address_of(self._index.get(photo_key(kind))) if self._index else None

    def address_of(self, picture: str | None) -> str | None:
        return self._addresses.get(picture or "")

    def hold(self, jpegs: Mapping[str, bytes], then: Callable[[list[str]], None]) -> None:
        """Make pictures ready to show. `then` is given the ids of any that are broken."""
        held = {name: pictures.hold(jpeg) for name, jpeg in jpegs.items() if name not in self.jpegs}

        def finish(_: bool, results: Iterable[object]) -> None:
            for (name, (address, _)), result in zip(held.items(), results, strict=True):
                if getattr(result, "status", "") == "fulfilled":
                    self.jpegs[name], self._addresses[name] = jpegs[name], address
            then([name for name in held if name not in self.jpegs])

        loading = to_js([promise for _, promise in held.values()])
        dom.when_settled(window.Promise.allSettled(loading), finish)

    def keep(self, ids: Iterable[str], then: Callable[[str], None]) -> None:
        """Store held pictures. `then` is told why storage refused, or "" if it did not."""
        new = {name: self.jpegs[name] for name in ids if name in self.jpegs}

        def finish(refusal: str) -> None:
            if not refusal:
                self._stored.update(new)
            then(refusal)

        self._database.write(new, (), finish) if new else then("")

    def follow(self, index: PhotoIndex, on_refusal: Callable[[str], None]) -> None:
        """Show this index. Storage gains what Undo has put back, and loses what nothing uses."""
        self._index, self._last_read = index, read_index(self._store)
        wanted = {*index.values(), *self._last_read.values()}
        back = {name: self.jpegs[name] for name in wanted - self._stored if name in self.jpegs}
        unused = self._stored - wanted

        def finish(refusal: str) -> None:
            if refusal and back:
                self._stored -= back.keys()
                on_refusal(refusal)

        if back or unused:
            self._stored = (self._stored | back.keys()) - unused
            self._database.write(back, unused, finish)

    def _catch_up(self) -> None:
        index = read_index(self._store)
        if index != self._last_read:
            self._index = self._last_read = index
            # Another tab deletes the pictures that it drops from the index.
            self._stored &= set(index.values())
            self._tell_watchers()

        def arrived(jpegs: dict[str, bytes]) -> None:
            self._stored.update(jpegs)
            self.hold(jpegs, lambda _: self._tell_watchers())

        if missing := set(index.values()) - self.jpegs.keys():
            self._database.read(missing, arrived)

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()
