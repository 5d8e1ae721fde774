"""The dialog that exports everything, and imports a backup."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, Protocol

from web.browser import dom
from web.browser.buttons import button
from web.browser.file_export import export_file
from web.browser.file_picker import take_chosen_files
from web.browser.markup import Child, tag
from web.features.backup.files import Entry, read_backup, refuse_a_huge_file, write_backup
from web.features.backup.importing import Import
from web.features.backup.sorts import Sort, inventory, travelling
from web.text.names import full_sentence
from wizardduel.base.wording import listed

_ABOUT = (
    "One file holds all your things. Export it here, and import it on your other device. "
    "Importing adds, and never wipes."
)


class Device(Protocol):
    """All that is the player's here."""

    sorts: list[Sort]

    def entries(self) -> list[Entry]: ...

    def missing(self) -> str:
        """A sentence on what an export would lack at this moment, if anything."""

    def begin_import(self, entries: list[Entry], then: Callable[[Import], None]) -> None: ...

    def show_imported(self) -> None:
        """Bring the rest of the page up to date."""


class BackupDialog:
    """An import runs a little at a time, and goes on if the dialog is closed."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._is_busy = False
        dom.fill(
            "backup",
            tag("h2", "Backup", id="backup-heading", tabindex=-1, autofocus=""),
            tag("p", _ABOUT),
            tag("p.note", id="backup-contents"),
            tag(
                "div.chips",
                button("Export everything", "export"),
                button("Import a backup", "import"),
            ),
            tag("div.stack", id="backup-news", role="status"),
            tag("form", tag("button.primary", "Close"), method="dialog"),
            tag("input", id="backup-file", type="file", hidden=""),
        )
        dom.on_command("backup", self._press)
        dom.on("backup-file", "change", self._read_chosen)

    def open(self) -> None:
        if not self._is_busy:
            self._tell()
        self._list()
        dom.open_dialog("backup")

    def import_file(self, file: Any) -> None:
        if self._is_busy:
            dom.alert("Another backup is being imported. Try again when it is done.")
            return
        try:
            refuse_a_huge_file(file.size)
        except ValueError as error:
            self._refuse(file.name, error)
        else:
            self._tell(tag("p", "Importing…"))
            dom.when_settled(file.arrayBuffer(), partial(self._import, file.name))

    def _press(self, command: str) -> None:
        self._export() if command == "export" else dom.by_id("backup-file").click()

    def _export(self) -> None:
        entries = travelling(self._device.sorts, self._device.entries())
        if not entries:
            self._tell(tag("p.problem", "There is nothing to export yet."))
            return
        name = time.strftime("wizard-duel-backup-%Y-%m-%d.json")
        export_file(name, write_backup(entries))
        self._tell(tag("p", f"The file is “{name}”."), tag("p.problem", self._device.missing()))

    def _read_chosen(self) -> None:
        for file in take_chosen_files(dom.by_id("backup-file")):
            self.import_file(file)

    def _import(self, name: str, was_read: bool, buffer: Any) -> None:
        try:
            if not was_read:
                raise ValueError("the browser could not read it")
            entries = read_backup(bytes(buffer.to_bytes()))
        except ValueError as error:
            self._refuse(name, error)
            return
        self._is_busy = True
        self._device.begin_import(entries, lambda job: dom.in_slices(self._add(job, entries)))

    def _add(self, job: Import, entries: list[Entry]) -> Iterator[None]:
        try:
            yield from job.add(entries)
        finally:
            self._is_busy = False
        self._device.show_imported()
        self._list()
        lines = (tag("li", tag("b", f"{heading}:"), " ", text) for heading, text in job.lines())
        verdict = tag("p" if job.is_whole else "p.problem", tag("b", job.verdict()))
        self._tell(verdict, tag("ul.sums", lines))
        if not dom.by_id("backup").open:
            dom.alert(job.verdict(), is_news=job.is_whole)

    def _refuse(self, name: str, cause: ValueError) -> None:
        self._tell(tag("p.problem", full_sentence(f"“{name}” was not imported: {cause}")))

    def _list(self) -> None:
        things = inventory(self._device.sorts, self._device.entries())
        dom.fill("backup-contents", f"This device has {listed(things) or 'nothing yet'}.")

    def _tell(self, *news: Child) -> None:
        dom.fill("backup-news", *news)


@cache
def backup_dialog(device: Device) -> BackupDialog:
    return BackupDialog(device)
