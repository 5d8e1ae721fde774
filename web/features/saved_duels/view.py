"""The list of saved duels, with export and import."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from js import window
from pyodide.ffi import to_js

from web.browser import dom
from web.browser.buttons import button
from web.browser.confirm_dialog import confirm
from web.browser.file_export import export_file
from web.browser.file_picker import read_chosen_files
from web.browser.markup import Markup, tag
from web.features.saved_duels import files
from web.storage.backup_title import is_backup
from web.storage.climb_index import is_climb_file
from web.storage.invitations import Invitation, Invitations
from web.storage.save_store import SaveEntry, SaveStore, StorageRefused
from web.storage.session import Session
from web.text.names import file_stem, full_sentence
from wizardduel.game.game_files import is_link


def export(title: str, text: str) -> None:
    export_file(file_stem(f"wizard duel {title}") + ".txt", text)


def _export_save(entry: SaveEntry) -> None:
    if save := entry.save:
        export(save.title, files.exported(save.record, save.seats, save.seat, save.duel_id))
    else:
        export("damaged", entry.text)


def _when(milliseconds: int) -> str:
    is_recent = time.time() * 1000 - milliseconds < 12 * 3_600_000
    style = dom.options(timeStyle="short") if is_recent else dom.options(dateStyle="medium")
    return str(window.Date.new(float(min(milliseconds, 2**52))).toLocaleString("en-GB", style))


def _row(entry: SaveEntry, *, is_stored: bool) -> Markup:
    save = entry.save
    name = save.title if save else "A damaged save"
    about = f"{save.status} · {_when(save.saved_at)}" if save else full_sentence(entry.problem)
    if not is_stored:
        about += " · Not saved: export it before you close the page"
    opener = tag("span", name, " ", tag("small", about))
    return tag(
        "li.row.choices",
        button(opener, f"open {entry.id}", "opener"),
        tag("button", "Export", data_command=f"export {entry.id}", aria_label=f"Export {name}"),
        tag("button", "Delete", data_command=f"delete {entry.id}", aria_label=f"Delete {name}"),
    )


def _invitation_row(invitation: Invitation) -> Markup:
    name, about = invitation.title, f"{invitation.status} · {_when(invitation.saved_at)}"
    return tag(
        "li.row.choices",
        button(tag("span", name, " ", tag("small", about)), f"resend {invitation.id}", "opener"),
        button("Delete", f"forget {invitation.id}", name=f"Delete {name}"),
    )


class SavedDuelsDialog:
    """Lists the saved duels and invitations, and opens, exports, imports or deletes them.

    `on_entry` and `on_link` raise a `ValueError` if what they are given cannot be opened.
    `on_backup` is given a file that is a backup, unread.
    """

    def __init__(
        self,
        saves: SaveStore,
        invitations: Invitations,
        *,
        on_entry: Callable[[SaveEntry], None],
        on_link: Callable[[str], None],
        on_import: Callable[[Session], None],
        on_climb: Callable[[str, bool], None],
        on_delete: Callable[[str], None],
        on_invitation: Callable[[Invitation], None],
        on_backup: Callable[[Any], None],
    ) -> None:
        self._saves, self._invitations = saves, invitations
        self._on_entry, self._on_link, self._on_import = on_entry, on_link, on_import
        self._on_delete, self._on_invitation = on_delete, on_invitation
        self._on_climb = on_climb
        self._on_backup = on_backup
        self._files = dom.by_id("import-files")
        dom.on_command("saved-list", self._press)
        dom.on_submit("paste-form", self._open_pasted)
        dom.on_click("import", self._files.click)
        dom.listen(self._files, "change", lambda event: self._read_files())

    def open(self) -> None:
        self._list()
        dom.by_id("saved-status").textContent = ""
        dom.open_dialog("saved")

    def open_and_press(self, command: str) -> None:
        """Open a duel or an invitation, or else this list, with the reason why it cannot be."""
        self.open()
        self._press(command)

    def _list(self) -> None:
        rows = [_row(s, is_stored=s.id not in self._saves.unstored) for s in self._saves.entries()]
        rows[:0] = map(_invitation_row, self._invitations.unanswered())
        nothing = tag("li.note", "Every duel that you play is kept here, on this device.")
        dom.fill("saved-list", rows or nothing)

    def _attempt(self, what: str, work: Callable[[], None]) -> bool:
        try:
            work()
        except ValueError as error:
            status = dom.by_id("saved-status")
            dom.write(status, status.textContent + full_sentence(f"{what}: {error}") + " ")
            return False
        return True

    def _press(self, command: str) -> None:
        verb, _, game_id = command.partition(" ")
        dom.by_id("saved-status").textContent = ""
        entry = self._saves.entry(game_id)
        if invitation := self._invitations.get(game_id):
            self._press_invitation(verb, invitation)
        elif entry is None:
            self._list()
        elif verb == "open":
            self._attempt("That duel is kept, but cannot be opened", partial(self._on_entry, entry))
        elif verb == "export":
            _export_save(entry)
        else:
            name = entry.save.title if entry.save else "the damaged save"
            delete = partial(self._delete, game_id)
            confirm(f"Delete {name}?", "This cannot be undone.", "Delete", delete)

    def _press_invitation(self, verb: str, invitation: Invitation) -> None:
        def forget() -> None:
            self._invitations.remove(invitation.id)
            self.open()

        if verb == "resend":
            self._attempt("That cannot be sent again", partial(self._on_invitation, invitation))
        else:
            about = "A friend who has the link can still answer it."
            confirm(f"Delete {invitation.title}?", about, "Delete", forget)

    def _delete(self, game_id: str) -> None:
        self._on_delete(game_id)
        self.open()

    def _open_pasted(self) -> None:
        box = dom.by_id("pasted")
        text = str(box.value)
        dom.by_id("saved-status").textContent = ""
        if self._attempt("That cannot be opened", partial(self._open, text)):
            box.value = ""

    def _open(self, text: str) -> None:
        if is_backup(text.encode(errors="replace")):
            self._on_backup(window.File.new(to_js([text]), "The pasted text"))
        elif is_link(text):
            self._on_link(text)
        elif is_climb_file(text):
            self._on_climb(text, True)
        else:
            self._on_import(files.session_in(text, self._saves))

    def _read_files(self) -> None:
        dom.by_id("saved-status").textContent = ""
        is_alone = self._files.files.length == 1
        read_chosen_files(
            self._files,
            partial(self._import, is_alone=is_alone),
            is_opening=is_alone,
            divert=partial(self._take_backup, is_alone=is_alone),
        )

    def _take_backup(self, file: Any, start: bytes, *, is_alone: bool) -> bool:
        def take() -> None:
            if not is_alone:
                raise ValueError("it is a backup, so import it by itself")
            self._on_backup(file)

        if is_taken := is_backup(start):
            self._attempt(f"“{file.name}” was not imported", take)
        return is_taken

    def _import(self, name: str, read: Callable[[], str], *, is_alone: bool) -> None:
        def keep() -> None:
            text = read()
            if is_alone:
                self._open(text)
                return
            if is_climb_file(text):
                self._on_climb(text, False)
                return
            try:
                files.keep(text, self._saves)
            except StorageRefused as refusal:
                raise ValueError(f"this browser’s storage {refusal}") from None
            self._list()

        self._attempt(f"“{name}” was not imported", keep)
