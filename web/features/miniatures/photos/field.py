"""The part of a kind's form that holds its photo."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from web.browser import dom
from web.browser.file_picker import take_chosen_files
from web.browser.markup import Markup, tag
from web.features.miniatures.photos.crop_dialog import CropDialog
from web.storage.photo_index import digest_of
from web.storage.photo_library import PhotoLibrary
from web.text.figures import figure_of
from web.text.tokens import figure_token
from wizardduel.model.ruleset import Kind


def photo_field() -> Markup:
    picker = partial(tag, "input", type="file", accept="image/*", hidden="")
    return tag(
        "div.row",
        tag("span", id="photo-preview"),
        picker(id="photo-camera-input", capture="environment"),
        picker(id="photo-file-input"),
        tag(
            "div.chips",
            tag("button", "Take a photo", type="button", id="photo-camera"),
            tag("button", "Choose a picture", type="button", id="photo-file"),
            tag("button", "Remove photo", type="button", id="photo-remove"),
        ),
        id="kind-photo",
        role="group",
        aria_label="Photo",
    )


class PhotoField:
    """`picture` is the id of the photo in the form, which is not stored until the kind is saved."""

    def __init__(self, library: PhotoLibrary, on_change: Callable[[], None]) -> None:
        self.picture: str | None = None
        self._library, self._on_change = library, on_change
        field = dom.by_id("kind-photo")
        self._dialog = CropDialog(self._take, lambda: bool(field.offsetParent))
        for source in ("photo-camera", "photo-file"):
            picker = dom.by_id(f"{source}-input")
            dom.on_click(source, picker.click)
            dom.on(picker.id, "change", partial(self._crop, picker))
        dom.on_click("photo-remove", self._remove)

    def show(self, kind: Kind) -> Markup:
        """Draw the field, and return the kind's token as it would be."""
        figure = figure_of(kind)._replace(photo=self._library.address_of(self.picture))
        dom.fill("photo-preview", figure_token(figure, 1))
        dom.by_id("photo-remove").hidden = self.picture is None
        return figure_token(figure, None)

    def _crop(self, picker: dom.Element) -> None:
        for file in take_chosen_files(picker):
            self._dialog.open(file)

    def _take(self, jpeg: bytes) -> None:
        def show(broken: list[str]) -> None:
            if broken:
                dom.alert("This browser could not make a photo of that picture.")
            else:
                self.picture = digest_of(jpeg)
                self._on_change()
                dom.announce("The photo is in the form. Save the kind to keep it.")

        self._library.hold({digest_of(jpeg): jpeg}, show)

    def _remove(self) -> None:
        self.picture = None
        dom.by_id("photo-file").focus()
        self._on_change()
