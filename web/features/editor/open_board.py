"""Opening, saving, importing, exporting, sharing and playing the editor's board."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Protocol

from js import window

from web.board.view import BoardView
from web.browser import address, dom
from web.browser.confirm_dialog import confirm
from web.browser.file_export import export_file
from web.browser.share_link import ShareLink
from web.features.editor.board_store import BoardStore, SavedBoard
from web.features.editor.controller import EditorController
from web.features.editor.draft import UNNAMED, Draft, board_name
from web.features.editor.edits import playable
from web.features.editor.files import file_name_for, imported
from web.storage.browser_store import BrowserStore
from web.storage.drawn_dice import with_fresh_dice
from web.storage.own_collection import collection_in_use, stored_collection
from web.storage.preferences import Preferences
from web.storage.seats import PERSON, Seats
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.game import Game
from wizardduel.game.links.scenario_links import scenario_fragment
from wizardduel.game.scenarios import Scenario
from wizardduel.game.seeds import typed_seed
from wizardduel.game.setup import BoardOptions
from wizardduel.model.units import SIDES


class Shell(Hashable, Protocol):
    """The page's shared parts, the open game, and the ways out of the editor."""

    store: BrowserStore
    preferences: Preferences
    board: BoardView

    @property
    def game(self) -> Game | None: ...

    def leave(self) -> None: ...

    def back_to_title(self) -> None: ...

    def share_link(self, link: ShareLink) -> None: ...

    def begin(self, game: Game, seats: Seats) -> None: ...


class OpenBoard:
    """The board that is being edited, and its stored entry.

    Each board has its own entry, from its arrival or first change, so none replaces another.
    """

    def __init__(self, shell: Shell) -> None:
        self.board_store = BoardStore(shell.store)
        self.link = BoardLink(BoardOptions("moss tower"))
        self.editor = EditorController(Draft.blank(2, 2))
        self.saved: SavedBoard | None = None
        self.has_opened = False
        self._shell = shell
        self._as_kept = self.editor.draft
        dom.warn_before_leaving(lambda: self.board_store.unstored)

    def _begin(self, draft: Draft, saved: SavedBoard | None = None) -> None:
        self.editor, self.saved = EditorController(draft), saved
        self._as_kept, self.has_opened = draft, True

    def _begin_new(self, draft: Draft) -> None:
        draft = draft.but(name=self.board_store.free_name(draft.name))
        if own := collection_in_use(self._shell.store):
            try:
                draft = playable(draft.but(settings=draft.settings | {"collection": own.text()}))
            except ValueError as error:
                dom.alert(f"This board has the standard miniatures, since {error}.")
        self._begin(playable(draft))

    def choose_link(self, link: BoardLink) -> None:
        """A board that was never changed gives way to another choice on the title."""
        if link != self.link and self.saved is None:
            self.has_opened = False
        self.link = link

    def generate(self, seed: str) -> None:
        board = self.link.board
        # A link's own seed has to stay exactly as it came.
        seed = seed if seed == board.seed else typed_seed(seed)
        board = BoardOptions.checked(seed, board.size, board.path_width, board.hazards)
        self.link = self.link.but(board=board)
        self._begin_new(Draft.generated(self.link))

    def blank(self) -> None:
        size = EDITIONS[LATEST_EDITION].sizes[self.link.board.size]
        self._begin_new(Draft.blank(size.width, size.height))

    def resume(self, board_id: str = "") -> None:
        """Open that board, or else the one in hand, the latest, or the title's."""
        named = self.board_store.board(board_id)
        if board_id and not named:
            dom.alert("That board is not on this device. To send a board, use the editor’s Share.")
        if self.has_opened and named in (None, self.saved):
            return
        if latest := named or next(iter(self.board_store.boards()), None):
            try:
                self.open(latest.id)
            except ValueError as error:
                dom.alert(f"{error}.")
            else:
                return
        self.generate(self.link.board.seed)

    def open(self, board_id: str) -> None:
        board = self.board_store.board(board_id)
        if board is None:
            raise ValueError("That board has been deleted")
        try:
            self._begin(board.draft(), board)
        except ValueError as error:
            raise ValueError(f"A saved board is kept, but cannot be opened: {error}") from None

    def take_in(self, text: str, name: str = UNNAMED) -> None:
        """A scenario, or a link to one. `name` is for a board that has none."""
        board = self.board_store.admit(imported(text, name))
        if board != self.saved:
            self._begin(board.draft(), board)
        draft = self.editor.draft
        comments = ". Its comments are kept, at the top of its file" if draft.comments else ""
        self.editor.say(f"opened “{draft.name}”{comments}")

    def take_in_file(self, file_name: str, read: Callable[[], str]) -> None:
        try:
            self.take_in(read(), file_name.rpartition(".")[0] or file_name)
        except ValueError as error:
            raise ValueError(f"“{file_name}” cannot be opened: {error}") from None

    def save(self, typed: Draft | None = None) -> None:
        """`typed` is the board with a field that is not yet confirmed, kept in case of a reload."""
        self._as_kept = typed or self.editor.draft
        self.saved = self.board_store.keep(self._as_kept, self.saved)
        self.note_address()

    def save_if_changed(self) -> None:
        if self.editor.draft is not self._as_kept:
            self.save()

    def save_and_say_so(self) -> None:
        self.save()
        if not self.board_store.unstored:
            self.editor.say(f"saved “{self.editor.draft.name}”")

    def save_copy(self) -> None:
        self.save()
        draft = self.editor.draft
        self._begin(draft.but(name=self.board_store.free_name(board_name(f"Copy of {draft.name}"))))
        self.save_and_say_so()

    def ask_to_remove(self, board_id: str, attempt: Callable[[Callable[[], None]], None]) -> None:
        if board := self.board_store.board(board_id):
            remove = partial(attempt, partial(self._remove, board))
            question = f"Delete “{board.name}”?"
            confirm(question, "It cannot be undone.", "Delete", remove)

    def _remove(self, board: SavedBoard) -> None:
        self.board_store.remove(board.id)
        if self.saved and self.saved.id == board.id:
            self.blank()
        self.editor.say(f"deleted “{board.name}”")

    def _own_miniatures(self) -> str:
        own = stored_collection(self._shell.store)
        if own is None:
            raise ValueError("you have none yet: make them under More → Miniatures, on the title")
        return own.for_play.text()

    @property
    def lacks_own_miniatures(self) -> bool:
        """A board holds a copy of the collection, which may have grown since."""
        with suppress(ValueError):
            return self._own_miniatures() != self.editor.draft.settings.get("collection")
        return False

    def use_own_miniatures(self) -> None:
        self.editor.set_setting("collection", self._own_miniatures())
        self.editor.say("this board now has your own miniatures, for its markers too")

    def note_address(self) -> None:
        """A board that is not stored lives in the address, so that it survives a reload."""
        fragment = f"editor={self.saved.id if self.saved else ''}"
        if self.saved is None or self.saved.id in self.board_store.unstored:
            with suppress(ValueError):
                fragment = scenario_fragment(self._as_kept.text)
        if fragment != address.fragment():
            address.note(fragment)

    def share(self) -> None:
        text = self.editor.draft.text
        about = "Opens this board, ready to play or edit. It shows what each marker holds."
        self._shell.share_link(ShareLink("Board", about, lambda: scenario_fragment(text)))

    def export(self) -> None:
        export_file(file_name_for(self.editor.draft), self.editor.draft.text)

    def rescue(self, board_id: str) -> None:
        if board := self.board_store.board(board_id):
            export_file("damaged-board.txt", board.text)

    def play(self, side: int) -> None:
        """Begin a duel with a person on `side`, or on both sides if it is 0."""
        shell = self._shell
        setup = with_fresh_dice(Scenario.from_text(self.editor.draft.text))
        seats = Seats(tuple(PERSON if side in (0, s) else shell.preferences.level for s in SIDES))
        # The duel gets a history entry of its own, so that Back returns to the editor.
        window.history.pushState(None, "")
        shell.begin(Game(setup), seats)
