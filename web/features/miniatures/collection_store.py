"""The collection that is being edited. Each change is stored at once, and can be undone."""

from __future__ import annotations

from web.storage.merging import add_as_it_is
from web.storage.own_collection import DAMAGED, IN_USE, TABLE, stored_collection
from web.storage.photo_index import PhotoIndex, read_index, write_index
from web.storage.save_store import StorageRefused, Store
from wizardduel.collection.collections import Collection
from wizardduel.model.ruleset import Ruleset

_MOST_UNDONE = 100


class CollectionStore:
    """The player's stored collection and the index of its photos, with their undo history.

    What the store refuses stays here all the same, and `refusal` says why.
    """

    def __init__(self, store: Store, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.refusal = ""
        self._store = store
        self._load()

    def _load(self) -> None:
        self._seen = self._store.read(TABLE)
        self.photos = read_index(self._store)
        self._earlier: list[tuple[Collection, PhotoIndex]] = []
        self._damage = ""
        self.collection = Collection.standard(self.ruleset)
        try:
            self.collection = stored_collection(self._store) or self.collection
        except ValueError as error:
            self._damage = str(error)

    def catch_up(self) -> bool:
        """Take in what another tab has stored, and say whether there was anything."""
        stored = self._store.read(TABLE), read_index(self._store)
        is_stale = not self.refusal and stored != (self._seen, self.photos)
        if is_stale:
            self._load()
        return is_stale

    @property
    def is_in_use(self) -> bool:
        return bool(self._store.read(IN_USE))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def damaged_text(self) -> str | None:
        return self._seen if self._damage else self._store.read(DAMAGED)

    def warning(self) -> str:
        if self.refusal:
            return (
                f"Not saved: this browser’s storage {self.refusal}. New duels will not have "
                "these changes. Export them before you close the page."
            )
        if self._damage:
            return f"Your stored collection is damaged ({self._damage}). It is kept as it is."
        if self.damaged_text:
            return "An earlier collection was damaged. It is kept as it was."
        return ""

    def use(self, is_wanted: bool) -> None:
        if is_wanted:
            self._keep(switch_on=True)
        else:
            self._store.remove(IN_USE)

    def change(self, collection: Collection, photos: PhotoIndex | None = None) -> None:
        """A player's first change also puts their miniatures to use."""
        photos = self.photos if photos is None else photos
        is_same = (collection.within_limits(), photos) == (self.collection, self.photos)
        if not is_same or self._seen is None or self._damage:
            self._step(collection, photos)
            self._keep(switch_on=self._seen is None)

    def change_photos(self, photos: PhotoIndex) -> None:
        if photos != self.photos:
            self._step(self.collection, photos)
            self._keep(switch_on=False, is_table_changed=False)

    def _step(self, collection: Collection, photos: PhotoIndex) -> None:
        self._earlier = [*self._earlier, (self.collection, self.photos)][-_MOST_UNDONE:]
        self.collection, self.photos = collection, photos

    def undo(self) -> None:
        if self._earlier:
            shown = self.collection
            self.collection, self.photos = self._earlier.pop()
            self._keep(switch_on=False, is_table_changed=self.collection is not shown)

    def discard_damaged(self) -> None:
        self._store.remove(TABLE if self._damage else DAMAGED)
        if self._damage:
            self._seen, self._damage = None, ""

    def _keep(self, *, switch_on: bool, is_table_changed: bool = True) -> None:
        try:
            if is_table_changed or self.refusal:
                self._write_table()
            write_index(self._store, self.photos)
            self.refusal = ""
            if switch_on:
                self._store.write(IN_USE, "yes")
        except StorageRefused as refusal:
            self.refusal = str(refusal)

    def _write_table(self) -> None:
        text = self.collection.text() if self.collection.drawers else ""
        if self._damage and self._seen:
            add_as_it_is(self._store, DAMAGED, self._seen)
        self._store.write(TABLE, text)
        self._seen, self._damage = text, ""
