"""Handing the backup all that the page stores, and showing what an import has brought."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from web.browser import address, dom
from web.features.backup.files import Entry
from web.features.backup.importing import Import
from web.features.backup.view import backup_dialog
from web.features.miniatures.photos.merging import PhotoMerger, photo_entries
from web.shell.app import App
from web.shell.stored_sorts import stored_sorts
from web.storage.photo_index import read_index
from web.storage.save_store import PREFIX as SAVE_PREFIX
from wizardduel.base.wording import counted


class ThisDevice:
    """The backup's `Device`."""

    def __init__(self, app: App) -> None:
        self.sorts = stored_sorts(PhotoMerger())
        self._app = app
        self._has_imported = False
        dom.on("backup", "close", self._refresh_title)

    def entries(self) -> list[Entry]:
        """Those that storage has refused come too, and the duel last played comes first."""
        app = self._app
        duels = [(SAVE_PREFIX + entry.id, entry.text) for entry in app.saves.entries()]
        stored = [(name, app.store.read(name) or "") for name in sorted(app.store.names())]
        photos = photo_entries(app.store, app.photos.jpegs)
        return list(dict.fromkeys([*duels, *stored, *app.progress.unstored.items(), *photos]))

    def missing(self) -> str:
        lost = set(read_index(self._app.store).values()) - self._app.photos.jpegs.keys()
        told = f"It lacks {counted(len(lost), 'photo')} that the browser could not read."
        return told if lost else ""

    def begin_import(self, entries: list[Entry], then: Callable[[Import], None]) -> None:
        # An imported entry would take the place of one that is only held in memory.
        self._app.store_held_progress()
        store, photos = self._app.store, PhotoMerger()
        job = Import(store, stored_sorts(photos))
        photos.store_pictures(store, self._app.photos, entries, lambda: then(job))

    def show_imported(self) -> None:
        app = self._app
        self._has_imported = True
        app.photos.follow(read_index(app.store), lambda _: None)
        app.settings.apply()
        app.offer_to_continue()
        app.duel.redraw()
        # An open duel that has gone further is opened again, which closes every dialog.
        was_open = dom.by_id("backup").open
        app.store.tell_of_change()
        if was_open and not dom.by_id("backup").open:
            dom.open_dialog("backup")

    def _refresh_title(self) -> None:
        """It takes the size of board and the house rules only as it opens."""
        is_on_title = not (dom.by_id("title").hidden or dom.is_dialog_open() or address.fragment())
        if self._has_imported and is_on_title:
            self._has_imported = False
            self._app.wait_on_title()


@cache
def _device(app: App) -> ThisDevice:
    return ThisDevice(app)


def open_backup(app: App, file: Any = None) -> None:
    """With a `file`, import it."""
    dialog = backup_dialog(_device(app))
    dialog.open()
    if file:
        dialog.import_file(file)
