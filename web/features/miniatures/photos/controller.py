"""What the player does with photos, as changes to the stored collection."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from web.features.miniatures.collection_store import CollectionStore
from web.features.miniatures.photos import assigning
from web.features.miniatures.photos.files import Photo
from web.storage.photo_index import PhotoIndex
from wizardduel.base.wording import counted
from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import catalogue_of
from wizardduel.collection.drawers import Miniature
from wizardduel.model.ruleset import Kind


class PhotosController:
    """Which kind has which picture. `tell` is given the news of each change."""

    def __init__(self, stored: CollectionStore, tell: Callable[[str], None]) -> None:
        self._stored, self._tell = stored, tell
        self._namesakes: dict[str, str] = {}

    def picture_of(self, miniature: Miniature | None) -> str | None:
        key = assigning.key_of(miniature, self._stored.ruleset) if miniature else ""
        return self._stored.photos.get(key)

    def in_use(self) -> list[tuple[str, str, str]]:
        """The name, the key and the picture of each kind in the drawers that has a photo."""
        index = self._stored.photos
        keys = self._keys() if index else {}
        return [(name, key, index[key]) for name, key in keys.items() if key in index]

    def pictured_kinds(self) -> list[Kind]:
        catalogue, kinds = catalogue_of(self._stored.ruleset), self._stored.collection.kinds
        return [catalogue.kind(name, kinds[name].design) for name, _, _ in self.in_use()]

    def unused(self) -> set[str]:
        return assigning.unused(self._stored.photos, {key for _, key, _ in self.in_use()})

    def after_saving(
        self, changed: Collection, was: str, made: Miniature, picture: str | None
    ) -> PhotoIndex:
        """The index for a `changed` collection, in which the kind that `was` has been `made`."""
        index = self._stored.photos
        if not (index or picture):
            return index
        before = self._stored.collection.kinds.get(was)
        old_key = assigning.key_of(before, self._stored.ruleset) if before else None
        keys = assigning.keys_of(changed, self._stored.ruleset)
        current = set(keys.values())
        index = assigning.with_picture(index, current, old_key, keys[made.name], picture)
        return assigning.within_limits(index, current)

    def note_namesakes(self, pictures: dict[str, str]) -> None:
        """Find the kinds with no photo that share a name with one of these pictures."""
        if pictures:
            self._namesakes = assigning.for_namesakes(pictures, self._keys(), self._stored.photos)

    def take_namesakes(self) -> dict[str, str]:
        """Their pictures by name, to be offered once."""
        namesakes, self._namesakes = self._namesakes, {}
        return namesakes

    def give(self, pictures: dict[str, str]) -> None:
        """Give kinds these pictures, by name."""
        keys = self._keys()
        given = {keys[name]: picture for name, picture in pictures.items() if name in keys}
        self._change({**self._stored.photos, **given}, f"Used {counted(len(given), 'photo')}.")

    def add(self, photos: Sequence[Photo]) -> None:
        """A photo whose kind is not here waits for it."""
        index, current = self._stored.photos, set(self._keys().values())
        news = f"Imported {counted(len(photos), 'photo')}."
        if waiting := sum(photo.key not in current for photo in photos):
            news += f" Your drawers lack the kind for {waiting}: import the list of kinds too."
        if replaced := sum(index.get(p.key, p.picture) != p.picture for p in photos):
            news += f" That replaced {counted(replaced, 'photo')}, which Undo brings back."
        keys = current | {photo.key for photo in photos}
        for photo in photos:
            index = assigning.with_picture(index, keys, photo.key, photo.key, photo.picture)
        self._change(index, news)
        self.note_namesakes({photo.name: photo.picture for photo in photos})

    def drop_unused(self) -> None:
        unused = self.unused()
        index = {key: held for key, held in self._stored.photos.items() if held not in unused}
        self._change(index, f"Deleted {counted(len(unused), 'photo')}.")

    def _keys(self) -> dict[str, str]:
        return assigning.keys_of(self._stored.collection, self._stored.ruleset)

    def _change(self, index: PhotoIndex, news: str) -> None:
        self._stored.change_photos(assigning.within_limits(index, set(self._keys().values())))
        self._tell(news)
