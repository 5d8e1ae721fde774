"""Photos as entries of a backup, each with its picture and the kinds that show it."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from web.features.miniatures.photos.assigning import MAX_PHOTOS
from web.features.miniatures.photos.files import checked_jpeg
from web.storage.merging import ASIDE, Outcome, add_as_it_is, digest
from web.storage.photo_index import DIGEST, PHOTOS, digest_of, read_index, write_index
from web.storage.save_store import StorageRefused, Store, parsed_entry

if TYPE_CHECKING:
    from web.storage.photo_library import PhotoLibrary

PREFIX = "photo:"


def photo_entries(store: Store, jpegs: Mapping[str, bytes]) -> list[tuple[str, str]]:
    """The name and text for each photo whose picture is among the `jpegs`."""
    keys: dict[str, list[str]] = {}
    for key, picture in read_index(store).items():
        keys.setdefault(picture, []).append(key)
    return [
        (PREFIX + picture, json.dumps({"kinds": kinds, "jpeg": b64encode(jpeg).decode()}))
        for picture, kinds in keys.items()
        if (jpeg := jpegs.get(picture))
    ] + _damaged_index(store)


def _damaged_index(store: Store) -> list[tuple[str, str]]:
    """The index as an entry that is set aside, if part of it cannot be read."""
    text = store.read(PHOTOS) or ""
    is_whole = not re.sub(f"{DIGEST} {DIGEST}", "", text).strip()
    return [] if is_whole else [(f"{ASIDE}{digest(text)}:{PHOTOS}", text)]


def _read(text: str) -> tuple[list[str], bytes]:
    match parsed_entry(text):
        case {"kinds": [_, *_] as keys, "jpeg": str(jpeg)} if all(
            isinstance(key, str) and re.fullmatch(DIGEST, key) for key in keys
        ):
            return list(keys), checked_jpeg(jpeg)
    raise ValueError("the photo is cut off or altered")


class PhotoMerger:
    """For one import. The pictures are stored first, so that no kind is given one that is not."""

    def __init__(self) -> None:
        self._stored: set[str] = set()
        self._broken: list[str] = []
        self._refusal = f"can keep at most {MAX_PHOTOS} photos"

    def store_pictures(
        self,
        store: Store,
        library: PhotoLibrary,
        entries: Iterable[tuple[str, str]],
        then: Callable[[], None],
    ) -> None:
        indexed = set(read_index(store).values())
        self._stored = indexed & library.jpegs.keys()
        jpegs: dict[str, bytes] = {}
        for name, text in entries:
            if name.startswith(PREFIX):
                with suppress(ValueError):
                    _, jpeg = _read(text)
                    picture = digest_of(jpeg)
                    if picture not in self._stored and len({*indexed, picture}) <= MAX_PHOTOS:
                        indexed.add(picture)
                        jpegs[picture] = jpeg

        def held(broken: list[str]) -> None:
            self._broken = broken
            library.keep(jpegs, kept)

        def kept(refusal: str) -> None:
            if refusal:
                self._refusal = refusal
            else:
                self._stored.update(jpegs)
            then()

        library.hold(jpegs, held)

    def add(self, store: Store, _name: str, text: str) -> list[Outcome]:
        """A kind keeps the photo that it has here, and the other is kept among the unused."""
        keys, jpeg = _read(text)
        picture, own = digest_of(jpeg), read_index(store)
        if picture in self._broken:
            raise ValueError("the picture is broken")
        if picture not in self._stored:
            raise StorageRefused(self._refusal)
        # An unused photo is listed under its own id, which is no kind's key.
        new = {key: picture for key in keys if key not in own and key != picture}
        if picture in own.values():
            outcome = Outcome.UPDATED if new else Outcome.PRESENT
        else:
            outcome = Outcome.DOUBLED if own.keys() & keys else Outcome.ADDED
            new = new or {picture: picture}
        for entry in _damaged_index(store) if new else ():
            add_as_it_is(store, *entry)
        write_index(store, {**own, **new})
        return [outcome]
