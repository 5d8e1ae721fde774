"""The form that makes or changes a kind, and its live card."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from web import dom
from web.collection import layout
from web.collection.kind_draft import KindDraft
from web.words.compendium import creature_card
from web.words.names import full_sentence
from wizardduel.collection.designs import Catalogue
from wizardduel.collection.drawers import Miniature


class KindForm:
    """`on_save` raises a `ValueError` if the collection cannot take the kind."""

    def __init__(self, catalogue: Catalogue, on_save: Callable[[Miniature], None]) -> None:
        self._catalogue, self._on_save = catalogue, on_save
        self._form = dom.by_id("kind-form")
        self._fields = {column: dom.by_id(layout.field_id(column)) for column in layout.TYPED}
        dom.fill("kind-icons", layout.icon_choices(catalogue))
        dom.fill("kind-powers", layout.power_choices(catalogue))
        dom.listen(self._form, "input", lambda event: self._render())
        dom.listen(dom.by_id("icon-query"), "input", lambda event: self._filter_icons())
        dom.on_submit("kind-form", self._save)

    def open(self, cells: Mapping[str, str]) -> None:
        self._form.reset()
        for fold in self._form.querySelectorAll("details"):
            fold.open = False
        for column, field in self._fields.items():
            field.value = cells.get(column, "")
        for name, column in (("icon", "icon"), ("power", "powers")):
            for value in filter(None, cells.get(column, "").split("; ")):
                self._form.querySelector(f'[name="{name}"][value="{value}"]').checked = True
        self._filter_icons()
        self._render()

    def _draft(self) -> KindDraft:
        cells = {column: str(field.value) for column, field in self._fields.items()}
        for name, column in (("icon", "icon"), ("power", "powers")):
            chosen = self._form.querySelectorAll(f'[name="{name}"]:checked')
            cells[column] = ";".join(box.value for box in chosen)
        return KindDraft(self._catalogue, cells)

    def _filter_icons(self) -> None:
        words = str(dom.by_id("icon-query").value).lower().split()
        for label in dom.by_id("kind-icons").children:
            label.hidden = not all(word in label.dataset.words for word in words)

    def _render(self) -> None:
        draft = self._draft()
        # A name that is not typed yet is no fault until the kind is saved.
        faults = {c: f for c, f in draft.faults.items() if c != "name" or self._fields[c].value}
        blanks = draft.blanks()
        for column, field in self._fields.items():
            field.placeholder = blanks.get(column, "")
            field.setAttribute("aria-invalid", str(column in faults).lower())
        dom.by_id("kind-fault").textContent = " ".join(map(full_sentence, faults.values()))
        dom.fill("kind-card", creature_card(self._catalogue.ruleset, draft.kind(), ""))

    def _save(self) -> None:
        draft = self._draft()
        for column, fault in draft.faults.items():
            self._refuse(fault, column)
            return
        try:
            self._on_save(draft.miniature)
        except ValueError as error:
            self._refuse(str(error), "name")

    def _refuse(self, fault: str, column: str) -> None:
        dom.by_id("kind-fault").textContent = full_sentence(fault)
        self._fields.get(column, self._fields["damage"]).focus()
