"""The pane that exports and imports photos."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from web.browser import dom
from web.browser.buttons import button
from web.browser.confirm_dialog import confirm
from web.browser.file_export import export_file
from web.browser.file_picker import take_chosen_files
from web.browser.markup import tag
from web.features.miniatures.photos.controller import PhotosController
from web.features.miniatures.photos.files import (
    Photo,
    read_photos,
    refuse_a_huge_file,
    write_photos,
)
from web.storage.photo_library import PhotoLibrary
from web.text.names import full_sentence, title
from web.text.tokens import token
from wizardduel.base.wording import counted, listed

_MOST_NAMED = 3


class PhotosPane:
    """`do` runs a change, shows any refusal, and draws the screen again."""

    def __init__(
        self, controller: PhotosController, library: PhotoLibrary, do: Callable[..., None]
    ) -> None:
        self._controller, self._library, self._do = controller, library, do
        dom.on("photos-file", "change", self._read_chosen)

    def render(self) -> None:
        kinds, unused = self._controller.pictured_kinds(), len(self._controller.unused())
        gallery = (tag("li", token(kind), tag("span", title(kind.name))) for kind in kinds)
        none = "No kind has a photo yet. Open a kind in its drawer to give it one."
        spare = f"This device also keeps {counted(unused, 'photo')} of kinds that are in no drawer."
        dom.fill(
            "photos-listing",
            tag("ul", gallery) if kinds else tag("p.note", none),
            (tag("p.note", spare), button("Delete unused photos", "drop-photos")) if unused else (),
        )

    def export(self) -> None:
        jpegs = self._library.jpegs
        photos = [
            Photo(name, key, jpegs[picture])
            for name, key, picture in self._controller.in_use()
            if picture in jpegs
        ]
        if not photos:
            raise ValueError("there are no photos to export")
        export_file("miniature-photos.json", write_photos(photos))

    def ask_about_namesakes(self) -> None:
        """Only the player knows whether a kind with other figures is the same miniature."""
        if pictures := self._controller.take_namesakes():
            names, more = list(map(title, pictures)), len(pictures) - _MOST_NAMED
            told = listed(names[:_MOST_NAMED] + [f"{more} more"] * (more > 0))
            confirm(
                f"Is the photo right for {told}?",
                "The photo was taken for a kind of that name, but with other figures.",
                "Use the photo",
                partial(self._do, self._controller.give, pictures),
                loses_something=False,
            )

    def _read_chosen(self) -> None:
        for file in take_chosen_files(dom.by_id("photos-file")):
            try:
                refuse_a_huge_file(file.size)
            except ValueError as error:
                _refuse(file.name, error)
            else:
                dom.when_settled(file.arrayBuffer(), partial(self._import, file.name))

    def _import(self, name: str, was_read: bool, buffer: Any) -> None:
        try:
            if not was_read:
                raise ValueError("the browser could not read it")
            photos = read_photos(bytes(buffer.to_bytes()))
        except ValueError as error:
            _refuse(name, error)
            return
        jpegs = {photo.picture: photo.jpeg for photo in photos}

        def held(broken: list[str]) -> None:
            if faulty := [photo.name for photo in photos if photo.picture in broken]:
                _refuse(name, f"the picture of “{faulty[0]}” is broken")
            else:
                self._library.keep(jpegs, kept)

        def kept(refusal: str) -> None:
            if refusal:
                _refuse(name, f"this browser’s storage {refusal}")
            else:
                self._do(self._controller.add, photos)

        self._library.hold(jpegs, held)


def _refuse(name: str, cause: object) -> None:
    dom.alert(full_sentence(f"“{name}” was not imported: {cause}"))
