"""The form that makes or changes a kind, and its live card."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from web.browser import dom
from web.features.miniatures.kind_draft import KindDraft, cells_of
from web.features.miniatures.kind_layout import PICKED, TYPED, field_id, fields
from web.features.miniatures.photos.field import PhotoField
from web.storage.photo_library import PhotoLibrary
from web.text.articles import creature_card
from web.text.names import full_sentence, title
from wizardduel.collection.designs import Catalogue
from wizardduel.collection.drawers import Miniature


class KindForm:
    """The view of the form for one kind.

    `on_save` is given the kind and its picture, and raises a `ValueError` if they do not fit.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        library: PhotoLibrary,
        on_save: Callable[[Miniature, str | None], None],
    ) -> None:
        self._catalogue, self._on_save = catalogue, on_save
        dom.fill("kind-form", fields(catalogue))
        self._form = dom.by_id("kind-form")
        self._fields = {column: dom.by_id(field_id(column)) for column in TYPED}
        self._library, self._photo = library, PhotoField(library, self._render)
        self._opened_with: tuple[dict[str, str], str | None] = {}, None
        self._is_saving = False
        dom.listen(self._form, "input", lambda event: self._render())
        for column in PICKED:
            dom.listen(_query_box(column), "input", partial(_filter, column))
        dom.on_submit("kind-form", self._save)

    def open(self, miniature: Miniature | None, picture: str | None) -> None:
        cells = cells_of(self._catalogue, miniature) if miniature else {}
        dom.by_id("collection-kind-heading").textContent = "Edit" if miniature else "New kind"
        self._form.reset()
        for fold in self._form.querySelectorAll("details"):
            fold.open = False
        for column, field in self._fields.items():
            field.value = cells.get(column, "")
        for column in PICKED:
            for value in filter(None, cells.get(column, "").split("; ")):
                self._form.querySelector(f'[name="{column}"][value="{value}"]').checked = True
            _query_box(column).value = ""
            _filter(column)
        self._photo.picture = picture
        self._opened_with = self._cells(), picture
        self._render()

    def is_changed(self) -> bool:
        return (self._cells(), self._photo.picture) != self._opened_with

    def _picked(self, column: str) -> list[str]:
        return [box.value for box in self._form.querySelectorAll(f'[name="{column}"]:checked')]

    def _cells(self) -> dict[str, str]:
        typed = {column: str(field.value) for column, field in self._fields.items()}
        return typed | {column: ";".join(self._picked(column)) for column in PICKED}

    def _render(self) -> None:
        draft = KindDraft(self._catalogue, self._cells())
        # A name that is not typed yet is no fault until the kind is saved.
        faults = {c: f for c, f in draft.faults.items() if c != "name" or self._fields[c].value}
        blanks = draft.blanks()
        for column, field in self._fields.items():
            field.placeholder = blanks.get(column, "")
            field.setAttribute("aria-invalid", str(column in faults).lower())
        for column in PICKED:
            chosen = ", ".join(map(title, self._picked(column)))
            dom.by_id(f"{field_id(column)}-chosen").textContent = chosen
        dom.by_id("kind-fault").textContent = " ".join(map(full_sentence, faults.values()))
        kind = draft.kind()
        dom.fill(
            "kind-card", creature_card(self._catalogue.ruleset, kind, "", self._photo.show(kind))
        )

    def _save(self) -> None:
        draft = KindDraft(self._catalogue, self._cells())
        if draft.faults:
            self._refuse(*next(iter(draft.faults.items())))
        elif not self._is_saving:
            # The picture is stored first, so that a kind never loses one photo and gains none.
            picture, self._is_saving = self._photo.picture, True
            new = [picture] if picture and picture != self._opened_with[1] else []
            self._library.keep(new, partial(self._finish_saving, draft.miniature, picture))

    def _finish_saving(self, made: Miniature, picture: str | None, refusal: str) -> None:
        self._is_saving = False
        if refusal:
            dom.alert(
                f"Not saved: this browser’s storage {refusal}, so it cannot keep the photo. "
                "The kind can be saved without it."
            )
            return
        try:
            self._on_save(made, picture)
        except ValueError as error:
            self._refuse("name", str(error))

    def _refuse(self, column: str, fault: str) -> None:
        """The message stands under the attacks, so a fault in a list is shown from there."""
        dom.by_id("kind-fault").textContent = full_sentence(fault)
        self._fields.get(column, self._fields["damage"]).focus()


def _query_box(column: str) -> dom.Element:
    return dom.by_id(f"{field_id(column)}-query")


def _filter(column: str, _event: object = None) -> None:
    words = str(_query_box(column).value).lower().split()
    for label in dom.by_id(field_id(column)).children:
        label.hidden = not all(word in label.dataset.words for word in words)
