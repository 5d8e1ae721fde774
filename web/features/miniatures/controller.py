"""What each button of the miniatures screen does, and which pane that leaves open."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from web.features.miniatures import edits
from web.features.miniatures.collection_store import CollectionStore
from web.features.miniatures.import_draft import ImportDraft
from web.features.miniatures.import_preview import faulty_rows
from web.features.miniatures.layout import DRAWER, KIND, PICKER, PREVIEW
from web.features.miniatures.panels import last_page
from web.features.miniatures.photos.controller import PhotosController
from web.storage.own_collection import size_of
from web.storage.photo_index import PhotoIndex
from web.text.names import sentence, title
from wizardduel.base.wording import counted
from wizardduel.collection.collections import Collection
from wizardduel.collection.drawers import Miniature, OwnDrawer
from wizardduel.collection.names import folded

if TYPE_CHECKING:
    from wizardduel.collection.importing.lists import MonsterList

# Given a question, its detail, the label that agrees, and what to do then.
Ask: TypeAlias = Callable[[str, str, str, Callable[[], None]], None]

_UNDO_LASTS = "Undo can take this back only until the page is closed."
_EXPORT_FIRST = "To keep them, cancel and export them first."


class MiniaturesController:
    """The open pane and drawer, and the commands that edit the collection.

    A refused change raises a `ValueError`. One that would lose a player's work asks first.
    """

    def __init__(self, stored: CollectionStore, ask: Ask) -> None:
        self.stored, self._ask = stored, ask
        self.photos = PhotosController(stored, self._tell)
        # None is the marker table.
        self.pane: str | None = None
        # The open drawer, and the page of its kinds.
        self.place = self.page = 0
        self.news = ""
        self._has_moved = False
        self._edited = ""
        # The list that is being previewed.
        self.draft = ImportDraft(stored.ruleset, "")

    @property
    def collection(self) -> Collection:
        return self.stored.collection

    @property
    def drawer(self) -> OwnDrawer:
        return self.collection.drawers[self.place]

    def show(self, pane: str | None) -> None:
        self.pane, self._has_moved = pane, True

    def reopen(self, pane: str | None) -> None:
        self.news = ""
        self.show(pane)

    def take_move(self) -> bool:
        """Whether a pane has opened since the last call, so that the focus has to follow."""
        has_moved, self._has_moved = self._has_moved, False
        return has_moved

    def open_drawer(self, place: int, page: int = 0) -> None:
        self.place, self.page = place, page
        self.show(DRAWER)

    def catch_up(self) -> None:
        if self.stored.catch_up():
            self.pane = PREVIEW if self.pane == PREVIEW else None
            self._stay_in_bounds()

    def undo(self) -> None:
        if self.stored.can_undo:
            before = len(self.collection.drawers)
            self.stored.undo()
            self.news = "Undone."
            if self.pane == KIND or len(self.collection.drawers) != before:
                self.pane = None
            self._stay_in_bounds()

    def add_drawer(self) -> None:
        self._change(edits.with_new_drawer(self.collection), "There is a new drawer.")
        self.open_drawer(len(self.collection.drawers) - 1)

    def renamed(self, name: str) -> Collection:
        return edits.with_drawer_named(self.collection, self.place, name)

    def rename_drawer(self, name: str) -> None:
        self._change(self.renamed(name), "The drawer is renamed.")

    def delete_drawer(self) -> None:
        name, size = sentence(self.drawer.name), len(self.drawer.miniatures)
        without = edits.without_drawer(self.collection, self.place)

        def delete() -> None:
            self._change(without, f"{name} is deleted.")
            self.show(None)

        if size:
            detail = f"It holds {counted(size, 'kind')}. {_UNDO_LASTS}"
            self._ask(f"Delete “{name}”?", detail, "Delete", delete)
        else:
            delete()

    def toggle(self, name: str) -> None:
        """Put a kind into the open drawer, or take it out."""
        toggled = edits.with_kind_toggled(self.collection, self.place, name)
        is_put_in = len(toggled.drawers[self.place].miniatures) > len(self.drawer.miniatures)

        def move() -> None:
            self._change(toggled, f"{title(name)} is {'put in' if is_put_in else 'taken out'}.")
            if not self.drawer.miniatures and self.pane != PICKER:
                self.show(DRAWER)

        if name not in toggled.kinds and self.collection.kinds[name].design:
            detail = "You made it, and no other drawer has it. To move it, add it to another first."
            self._ask(f"Delete “{title(name)}”?", detail, "Delete", move)
        else:
            move()

    def edit(self, name: str) -> Miniature | None:
        """The miniature that the form should show. With no name, it is for a new kind."""
        self._edited = name
        self.show(KIND)
        return next((each for each in self.drawer.miniatures if each.name == name), None)

    def save_kind(self, made: Miniature, picture: str | None = None) -> None:
        changed = edits.with_kind_made(self.collection, self.place, made, self._edited)
        photos = self.photos.after_saving(changed, self._edited, made, picture)
        self._change(changed, f"{title(made.name)} is saved.", photos)
        page = self.page if self._edited else last_page(len(self.drawer.miniatures))
        self.open_drawer(self.place, page)

    def take_standard(self) -> None:
        standard = Collection.standard(self.stored.ruleset)
        self._replace(standard, "the standard ones", "These are the standard drawers.")

    def take_nothing(self) -> None:
        self._replace(Collection(), "nothing", "All the drawers are gone.")

    def preview(self, source: str | bytes, name: str = "") -> None:
        """Show what is understood of pasted text, or of a file's bytes. Nothing changes."""
        self.draft, self.news = ImportDraft(self.stored.ruleset, source, name), ""
        self.show(PREVIEW)

    def add_list(self) -> None:
        understood = self._settled_list()
        listed, overwrite = understood.collection, self.draft.overwrites
        news = _import_news("Added", understood)
        if not overwrite and (kept := edits.clashes(self.collection, listed)):
            news += f" Your own figures stay for {counted(len(kept), 'kind')}."
        self._take_in(
            edits.with_collection_added(self.collection, listed, overwrite=overwrite), news
        )
        names = [folded(drawer.name) for drawer in self.collection.drawers]
        self.open_drawer(names.index(folded(listed.drawers[0].name)))

    def replace_with_list(self) -> None:
        understood = self._settled_list()
        listed = understood.collection
        self._replace(listed, size_of(listed), _import_news("Imported", understood))

    def _settled_list(self) -> MonsterList:
        understood = self.draft.understood
        if understood is None or not understood.collection.drawers:
            raise ValueError("the list has no row that can be imported")
        if understood.is_armour_unclear:
            raise ValueError("first say which way the list’s armour class runs")
        return understood

    def discard_damaged(self) -> None:
        def discard() -> None:
            self.stored.discard_damaged()
            self.show(None)

        self._ask("Discard the damaged collection?", "This cannot be undone.", "Discard", discard)

    def _replace(self, collection: Collection, called: str, news: str) -> None:
        def replace() -> None:
            self._take_in(collection, news)
            self.place = self.page = 0
            self.show(None)

        if self.collection in (collection, Collection(), Collection.standard(self.stored.ruleset)):
            replace()
        else:
            detail = f"You have {size_of(self.collection)}. {_UNDO_LASTS} {_EXPORT_FIRST}"
            self._ask(f"Replace your drawers with {called}?", detail, "Replace", replace)

    def _take_in(self, collection: Collection, news: str) -> None:
        """A list may give a kind other figures, and so part it from its photo."""
        pictures = {name: picture for name, _, picture in self.photos.in_use()}
        self._change(collection, news)
        self.photos.note_namesakes(pictures)

    def _tell(self, news: str) -> None:
        self.news = news

    def _change(self, collection: Collection, news: str, photos: PhotoIndex | None = None) -> None:
        was_in_play = self.stored.is_in_use and bool(self.collection.kinds)
        self.stored.change(collection, photos)
        self.news = news
        if self.stored.is_in_use and not collection.kinds:
            self.news += " Until a drawer holds something, new duels use the standard miniatures."
        elif self.stored.is_in_use and not was_in_play:
            self.news += " New duels now use your miniatures."
        self._stay_in_bounds()

    def _stay_in_bounds(self) -> None:
        drawers = self.collection.drawers
        self.place = max(0, min(self.place, len(drawers) - 1))
        self.page = min(self.page, last_page(len(self.drawer.miniatures))) if drawers else 0


def _import_news(verb: str, understood: MonsterList) -> str:
    left_out = len(faulty_rows(understood))
    rest = f", and left out {counted(left_out, 'row')}" if left_out else ""
    return f"{verb} {size_of(understood.collection)}{rest}."
