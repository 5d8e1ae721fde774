"""The screen where a player keeps their own miniatures."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, partial
from typing import Protocol

from web.browser import dom
from web.browser.confirm_dialog import confirm
from web.browser.file_export import export_file
from web.browser.file_picker import read_chosen_bytes
from web.features.miniatures import import_preview, layout, panels
from web.features.miniatures.collection_store import CollectionStore
from web.features.miniatures.controller import MiniaturesController
from web.features.miniatures.kind_view import KindForm
from web.features.miniatures.layout import DRAWER, IMPORT, KIND, PANES, PHOTOS, PICKER, PREVIEW
from web.features.miniatures.photos.crop_dialog import crop_dialog
from web.features.miniatures.photos.files import TITLE
from web.features.miniatures.photos.pane import PhotosPane
from web.storage.browser_store import BrowserStore
from web.storage.photo_library import PhotoLibrary
from web.text.names import full_sentence, sentence
from wizardduel.collection.designs import catalogue_of
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.summaries import MarkerOdds
from wizardduel.content import EDITIONS, LATEST_EDITION


class Shell(Hashable, Protocol):
    """What this screen needs from the rest of the page."""

    store: BrowserStore
    photos: PhotoLibrary

    def leave(self) -> None: ...

    def back_to_title(self) -> None: ...


def open_miniatures(shell: Shell) -> None:
    _screen(shell).open()


@cache
def _screen(shell: Shell) -> MiniaturesScreen:
    return MiniaturesScreen(shell)


class MiniaturesScreen:
    """The view of the miniatures editor.

    A narrow screen shows the marker table or one pane. A wide one shows both.
    """

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._catalogue = catalogue_of(EDITIONS[LATEST_EDITION])
        self._stored = CollectionStore(shell.store, self._catalogue.ruleset)
        self._controller = controller = MiniaturesController(self._stored, self._ask)
        dom.fill("collection", layout.frame(), crop_dialog())
        self._form = KindForm(self._catalogue, shell.photos, self._save_kind)
        self._photos = PhotosPane(controller.photos, shell.photos, self._do)
        self._name = dom.by_id("drawer-name")
        files, switch = dom.by_id("collection-file"), dom.by_id("collection-in-use")
        dom.on_command("collection", self._press)
        dom.on("collection-file", "change", lambda: read_chosen_bytes(files, self._import_file))
        dom.on("collection-code-page", "change", self._choose_code_page)
        dom.on("collection-in-use", "change", lambda: self._do(self._stored.use, switch.checked))
        dom.on("drawer-name", "input", self._preview_name)
        dom.on(
            "drawer-name", "change", lambda: self._do(controller.rename_drawer, self._name.value)
        )
        dom.on("picker-query", "input", self._render)
        dom.warn_before_leaving(lambda: self._stored.refusal or self._has_unsaved_kind())
        shell.store.on_change_elsewhere(partial(self._do, controller.catch_up))
        shell.photos.watchers.append(partial(self._do, controller.catch_up))

    def open(self) -> None:
        self._shell.leave()
        dom.show_screen("collection")
        # The browser's Back asks no question, so a half-made kind waits here.
        self._do(self._controller.reopen, KIND if self._has_unsaved_kind() else None)

    def _do(self, act: Callable[..., None], *arguments: object) -> None:
        try:
            act(*arguments)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
        self._render()
        self._photos.ask_about_namesakes()

    def _ask(self, question: str, detail: str, yes: str, go_on: Callable[[], None]) -> None:
        confirm(question, detail, yes, partial(self._do, go_on))

    def _has_unsaved_kind(self) -> bool:
        return self._controller.pane == KIND and self._form.is_changed()

    def _press(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        controller = self._controller
        acts: dict[str, Callable[[], None]] = {
            "leave": self._leave,
            "show": partial(controller.show, rest or None),
            "cancel-kind": partial(controller.show, DRAWER),
            "open": lambda: controller.open_drawer(int(rest)),
            "page": lambda: controller.open_drawer(controller.place, int(rest)),
            "new-drawer": self._add_drawer,
            "delete-drawer": controller.delete_drawer,
            "toggle": partial(controller.toggle, rest),
            "edit": partial(self._edit, rest),
            "undo": controller.undo,
            "standard": controller.take_standard,
            "nothing": controller.take_nothing,
            "choose-file": dom.by_id("collection-file").click,
            "import-cells": lambda: self._preview(dom.by_id("collection-cells").value),
            "import-armour": partial(controller.draft.choose_armour, rest),
            "import-overwrite": partial(controller.draft.choose_overwrite, bool(rest)),
            "import-page": lambda: controller.draft.turn_to(int(rest)),
            "import-add": controller.add_list,
            "import-replace": controller.replace_with_list,
            "export": self._export,
            "export-photos": self._photos.export,
            "import-photos": dom.by_id("photos-file").click,
            "drop-photos": controller.photos.drop_unused,
            "export-damaged": lambda: export_file(
                "damaged-miniatures.csv", self._stored.damaged_text or ""
            ),
            "discard-damaged": controller.discard_damaged,
        }
        if self._has_unsaved_kind() and verb not in ("cancel-kind", "export", "export-damaged"):
            self._ask("Leave this kind?", "Your changes to it are not saved.", "Leave", acts[verb])
        else:
            self._do(acts[verb])

    def _leave(self) -> None:
        self._controller.show(None)
        self._shell.back_to_title()
        dom.by_id("title-collection").focus()

    def _edit(self, name: str) -> None:
        miniature = self._controller.edit(name)
        self._form.open(miniature, self._controller.photos.picture_of(miniature))

    def _export(self) -> None:
        export_file("miniatures.csv", self._controller.collection.spreadsheet())
        if self._controller.photos.in_use():
            dom.alert("The list holds no photos. Export those under Photos.", is_news=True)

    def _add_drawer(self) -> None:
        self._controller.add_drawer()
        self._render()
        self._name.focus()
        self._name.select()

    def _choose_code_page(self) -> None:
        self._do(self._controller.draft.choose_code_page, dom.by_id("collection-code-page").value)

    def _preview_name(self) -> None:
        """Were the list redrawn only as the field is left, the tap that left it would be lost."""
        with suppress(ValueError):
            renamed = self._controller.renamed(self._name.value)
            odds = MarkerOdds(renamed, self._catalogue.ruleset)
            buttons = panels.drawer_buttons(renamed, odds, self._controller.place)
            dom.fill("collection-drawers", buttons)

    def _save_kind(self, made: Miniature, picture: str | None) -> None:
        # The form may have been closed while its picture was being stored.
        if self._controller.pane == KIND:
            self._controller.save_kind(made, picture)
            self._render()

    def _import_file(self, name: str, read: Callable[[], bytes]) -> None:
        try:
            data = read()
            if TITLE.encode() in data[:40]:
                raise ValueError("it holds photos, so import it under Photos")
            self._preview(data, name)
        except ValueError as error:
            dom.alert(full_sentence(f"“{name}” was not imported: {error}"))

    def _preview(self, source: str | bytes, name: str = "") -> None:
        # A file may be slow to read, and must not close a form that was opened meanwhile.
        if self._controller.pane in (IMPORT, PREVIEW):
            self._do(self._controller.preview, source, name)

    def _render(self) -> None:
        controller = self._controller
        self._shell.photos.follow(self._stored.photos, _warn_of_unstored_photo)
        has_moved = controller.take_move()
        if has_moved:
            dom.by_id("picker-query").value = ""
            # Pasted cells stay while they are being checked, so that a fault can be mended.
            if controller.pane not in (IMPORT, PREVIEW):
                dom.by_id("collection-cells").value = ""
        self._render_frame()
        self._render_drawers()
        if has_moved:
            dom.by_id("collection-panes").scrollTop = 0
            pane = controller.pane
            dom.by_id(f"collection-{pane}-heading" if pane else "collection-heading").focus()

    def _render_frame(self) -> None:
        stored = self._stored
        dom.by_id("collection").classList.toggle("in-pane", self._controller.pane is not None)
        dom.by_id("collection-in-use").checked = stored.is_in_use
        dom.fill("collection-status", self._controller.news)
        undo = dom.by_id("collection-undo")
        undo.setAttribute("aria-disabled", str(not stored.can_undo).lower())
        has_damaged = bool(stored.damaged_text) and not stored.refusal
        dom.fill("collection-warning", layout.warning(stored.warning(), has_damaged=has_damaged))

    def _render_drawers(self) -> None:
        controller, catalogue = self._controller, self._catalogue
        collection, place, page = controller.collection, controller.place, controller.page
        odds = MarkerOdds(collection, catalogue.ruleset)
        # Beside the marker table, a wide screen has room for the open drawer.
        pane = controller.pane or (DRAWER if collection.drawers else None)
        for name in PANES:
            dom.by_id(f"collection-{name}").hidden = name != pane
        dom.by_id("collection-no-pane").hidden = pane is not None
        dom.fill("collection-die", panels.marker_heading(odds))
        open_place = None if pane in (IMPORT, PREVIEW, PHOTOS) else place
        dom.fill("collection-drawers", panels.drawer_buttons(collection, odds, open_place))
        if pane == DRAWER:
            drawer = controller.drawer
            dom.by_id("collection-drawer-heading").textContent = sentence(drawer.name)
            if self._name.value != drawer.name:
                self._name.value = drawer.name
            dom.by_id("drawer-odds").textContent = panels.drawer_odds(collection, odds, place)
            dom.fill("drawer-kinds", panels.kind_rows(catalogue, collection, odds, place, page))
            dom.fill("drawer-pages", panels.page_buttons(len(drawer.miniatures), page))
        elif pane == PICKER:
            query = dom.by_id("picker-query").value
            dom.fill("picker-kinds", panels.picker(catalogue, collection, place, query))
        elif pane == PREVIEW:
            self._render_preview()
        elif pane == PHOTOS:
            self._photos.render()

    def _render_preview(self) -> None:
        draft, verdict = self._controller.draft, dom.by_id("preview-verdict")
        verdict.textContent = import_preview.verdict(draft)
        verdict.classList.toggle("problem", draft.understood is None)
        dom.by_id("preview-alphabet").hidden = draft.read_as is None
        dom.by_id("collection-code-page").value = draft.read_as or ""
        dom.fill("preview-questions", import_preview.questions(draft, self._controller.collection))
        dom.fill("preview-listing", import_preview.listing(draft, self._catalogue))


def _warn_of_unstored_photo(refusal: str) -> None:
    dom.alert(f"A photo is not saved: this browser’s storage {refusal}. Export it under Photos.")
