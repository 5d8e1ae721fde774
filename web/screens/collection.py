"""The screen where a player keeps their own miniatures."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from js import window

from web import dom
from web.collection import edits, layout, panels
from web.collection.cabinet import Cabinet
from web.collection.kind_draft import cells_of
from web.collection.layout import DRAWER, IMPORT, KIND, PANES, PICKER
from web.screens.chosen_files import read_chosen_files
from web.screens.collection_kind import KindForm
from web.screens.collection_note import show_collection_note
from web.words.names import full_sentence, sentence, title
from wizardduel.abilities.wording import counted
from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import catalogue_of
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.sheets import Sheet
from wizardduel.collection.summaries import MarkerOdds
from wizardduel.content import EDITIONS, LATEST_EDITION

if TYPE_CHECKING:
    from web.app import App


def open_collection(app: App) -> None:
    _screen(app).open()


@cache
def _screen(app: App) -> CollectionScreen:
    return CollectionScreen(app)


class CollectionScreen:
    """A narrow screen shows the marker table or one pane. A wide one shows both."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._ruleset = EDITIONS[LATEST_EDITION]
        self._catalogue = catalogue_of(self._ruleset)
        self._cabinet = Cabinet(app.store, self._ruleset)
        self._pane: str | None = None
        self._place = self._page = 0
        self._edited = ""
        dom.fill("collection", layout.frame())
        self._form = KindForm(self._catalogue, self._save_kind)
        files, switch = dom.by_id("collection-file"), dom.by_id("collection-in-use")
        dom.on_command("collection", self._press)
        dom.listen(files, "change", lambda event: read_chosen_files(files, self._import))
        dom.listen(switch, "change", lambda event: self._use(bool(switch.checked)))
        dom.listen(dom.by_id("drawer-name"), "input", lambda event: self._preview_name())
        dom.listen(dom.by_id("drawer-name"), "change", lambda event: self._rename())
        dom.listen(dom.by_id("picker-query"), "input", lambda event: self._render())
        dom.listen(window, "beforeunload", self._warn_if_unsaved)
        app.store.on_change_elsewhere(self._catch_up)

    @property
    def _collection(self) -> Collection:
        return self._cabinet.collection

    def open(self) -> None:
        self._app.leave()
        dom.show_screen("collection")
        dom.by_id("collection-status").textContent = ""
        self._show(None)

    def _catch_up(self) -> None:
        if self._cabinet.catch_up():
            self._pane = None
        self._render()

    def _warn_if_unsaved(self, event: Any) -> None:
        if self._cabinet.refusal:
            event.preventDefault()

    def _press(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        acts: dict[str, Callable[[], None]] = {
            "leave": self._leave,
            "show": partial(self._show, rest),
            "close": partial(self._show, None),
            "open": lambda: self._open_drawer(int(rest)),
            "page": lambda: self._turn_to(int(rest)),
            "new-drawer": self._add_drawer,
            "delete-drawer": self._delete_drawer,
            "toggle": partial(self._toggle, rest),
            "edit": partial(self._edit, rest),
            "undo": self._undo,
            "standard": lambda: self._replace(
                Collection.standard(self._ruleset), "These are the standard drawers."
            ),
            "nothing": partial(self._replace, Collection(), "All the drawers are gone."),
            "choose-file": dom.by_id("collection-file").click,
            "import-cells": self._import_cells,
            "export": lambda: dom.download("miniatures.csv", self._collection.spreadsheet()),
            "export-damaged": lambda: dom.download(
                "damaged-miniatures.csv", self._cabinet.damaged_text or ""
            ),
            "discard-damaged": self._ask_to_discard,
        }
        self._attempt(acts[verb])

    def _attempt(self, act: Callable[[], None]) -> None:
        try:
            act()
        except ValueError as error:
            dom.alert(full_sentence(str(error)))

    def _leave(self) -> None:
        show_collection_note(self._app.store)
        self._app.show_title(self._app.title.last_chosen)
        dom.by_id("title-collection").focus()

    def _use(self, is_wanted: bool) -> None:
        self._cabinet.use(is_wanted)
        self._render()

    def _change(self, collection: Collection, news: str) -> None:
        was_in_use = self._cabinet.is_in_use
        self._cabinet.change(collection)
        if self._cabinet.is_in_use and not was_in_use:
            news += " New duels now use your miniatures."
        dom.by_id("collection-status").textContent = news

    def _replace(self, collection: Collection, news: str) -> None:
        self._change(collection, news)
        self._place = self._page = 0
        self._show(None)

    def _undo(self) -> None:
        if self._cabinet.can_undo:
            before = len(self._collection.drawers)
            self._cabinet.undo()
            dom.by_id("collection-status").textContent = "Undone."
            if self._pane == KIND or len(self._collection.drawers) != before:
                self._pane = None
            self._render()

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self._cabinet.discard_damaged()
            self._show(None)

        question = "Discard the damaged collection?"
        self._app.confirm.ask(question, "This cannot be undone.", "Discard", discard)

    def _open_drawer(self, place: int) -> None:
        self._place, self._page = place, 0
        self._show(DRAWER)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._show(DRAWER)

    def _add_drawer(self) -> None:
        self._change(edits.with_new_drawer(self._collection), "There is a new drawer.")
        self._open_drawer(len(self._collection.drawers) - 1)
        dom.by_id("drawer-name").focus()
        dom.by_id("drawer-name").select()

    def _delete_drawer(self) -> None:
        name = sentence(self._collection.drawers[self._place].name)
        self._change(edits.without_drawer(self._collection, self._place), f"{name} is deleted.")
        self._show(None)

    def _renamed(self) -> Collection:
        text = str(dom.by_id("drawer-name").value)
        return edits.with_drawer_named(self._collection, self._place, text)

    def _preview_name(self) -> None:
        """Were the list redrawn only as the field is left, the tap that left it would be lost."""
        with suppress(ValueError):
            odds = MarkerOdds(self._collection, self._ruleset)
            dom.fill(
                "collection-drawers", panels.drawer_buttons(self._renamed(), odds, self._place)
            )

    def _rename(self) -> None:
        self._attempt(lambda: self._change(self._renamed(), "The drawer is renamed."))
        self._render()

    def _toggle(self, name: str) -> None:
        toggled = edits.with_kind_toggled(self._collection, self._place, name)
        is_in = any(each.name == name for each in toggled.drawers[self._place].miniatures)
        self._change(toggled, f"{title(name)} is {'put in' if is_in else 'taken out'}.")
        is_emptied = not toggled.drawers[self._place].miniatures and self._pane != PICKER
        if is_emptied:
            self._show(DRAWER)
        else:
            self._render()

    def _edit(self, name: str) -> None:
        held = (m for m in self._collection.drawers[self._place].miniatures if m.name == name)
        self._edited = name
        self._form.open(cells_of(self._catalogue, next(held)) if name else {})
        dom.by_id("collection-kind-heading").textContent = "Edit" if name else "New kind"
        self._show(KIND)

    def _save_kind(self, made: Miniature) -> None:
        changed = edits.with_kind_made(self._collection, self._place, made, self._edited)
        self._change(changed, f"{title(made.name)} is saved.")
        if not self._edited:
            self._page = panels.last_page(len(changed.drawers[self._place].miniatures))
        self._show(DRAWER)

    def _import_cells(self) -> None:
        self._import("", lambda: str(dom.by_id("collection-cells").value))

    def _import(self, file_name: str, read: Callable[[], str]) -> None:
        try:
            text = read()
            collection = Collection.read(text, self._ruleset)
        except ValueError as error:
            source = f"“{file_name}” was not" if file_name else "Nothing was"
            fault = dom.by_id("collection-import-fault")
            fault.textContent = full_sentence(f"{source} imported: {error}")
            fault.scrollIntoView(dom.options(block="nearest"))
            return
        kinds, drawers = len(collection.kinds), len(collection.drawers)
        news = f"Imported {counted(kinds, 'kind')} in {counted(drawers, 'drawer')}."
        if unused := Sheet(text).header.unused:
            news += f" Columns not used: {', '.join(unused)[:80]}."
        dom.by_id("collection-cells").value = ""
        self._replace(collection, news)

    def _show(self, pane: str | None) -> None:
        """With no pane, a wide screen still shows a drawer beside the table."""
        self._pane = pane
        dom.by_id("picker-query").value = dom.by_id("collection-import-fault").textContent = ""
        self._render()
        dom.by_id("collection-panes").scrollTop = 0
        dom.by_id(f"collection-{pane}-heading" if pane else "collection-heading").focus()

    def _render(self) -> None:
        collection, cabinet = self._collection, self._cabinet
        odds = MarkerOdds(collection, self._ruleset)
        self._place = max(0, min(self._place, len(collection.drawers) - 1))
        pane = self._pane or (DRAWER if collection.drawers else None)
        dom.by_id("collection").classList.toggle("in-pane", self._pane is not None)
        for name in PANES:
            dom.by_id(f"collection-{name}").hidden = name != pane
        dom.by_id("collection-no-pane").hidden = pane is not None
        dom.by_id("collection-in-use").checked = cabinet.is_in_use
        undo = dom.by_id("collection-undo")
        undo.setAttribute("aria-disabled", str(not cabinet.can_undo).lower())
        has_damaged = bool(cabinet.damaged_text) and not cabinet.refusal
        dom.fill("collection-warning", layout.warning(cabinet.warning(), has_damaged=has_damaged))
        dom.fill("collection-die", panels.marker_heading(odds))
        open_place = None if pane == IMPORT else self._place
        dom.fill("collection-drawers", panels.drawer_buttons(collection, odds, open_place))
        if pane == DRAWER:
            self._render_drawer(odds)
        elif pane == PICKER:
            query = str(dom.by_id("picker-query").value)
            dom.fill("picker-kinds", panels.picker(self._catalogue, collection, self._place, query))

    def _render_drawer(self, odds: MarkerOdds) -> None:
        collection, place = self._collection, self._place
        drawer = collection.drawers[place]
        page = self._page = min(self._page, panels.last_page(len(drawer.miniatures)))
        dom.by_id("collection-drawer-heading").textContent = sentence(drawer.name)
        dom.by_id("drawer-name").value = drawer.name
        dom.by_id("drawer-odds").textContent = panels.drawer_odds(collection, odds, place)
        dom.fill("drawer-kinds", panels.kind_rows(self._catalogue, collection, odds, place, page))
        dom.fill("drawer-pages", panels.page_buttons(len(drawer.miniatures), page))
