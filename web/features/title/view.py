"""The title screen, where a board is chosen."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import Any

from js import window

from web.board.overlay import Overlay
from web.board.scene import Scene
from web.board.view import BoardView
from web.browser import address, dom
from web.browser.buttons import Button, button_group
from web.browser.markup import tag
from web.storage.browser_store import BrowserStore
from web.storage.invitations import Invitation
from web.storage.own_collection import note_on_collection
from web.storage.preferences import Preferences
from web.storage.save_store import SaveEntry
from web.text.names import full_sentence
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game.board_links import BoardLink, daily_board
from wizardduel.game.fragments import read_fields
from wizardduel.game.seeds import fresh_board_seed, typed_seed
from wizardduel.game.setup import BoardOptions
from wizardduel.model.ruleset import NO_HOUSE_RULES, HouseRules
from wizardduel.model.units import spoken

_TYPING_PAUSE_SECONDS = 0.15
_PHONE = "(max-width: 600px), (max-height: 500px)"


class TitleScreen:
    """The first screen, with the board that a new duel is played on, and that board's options."""

    def __init__(self, board: BoardView, preferences: Preferences, store: BrowserStore) -> None:
        self._board = board
        self._preferences = preferences
        self._store = store
        self.watchers: list[Callable[[], None]] = []  # called each time that it is shown
        self._seed = ""
        self.last_chosen: BoardLink | None = None
        self._dice: str | None = None
        self.house = NO_HOUSE_RULES
        self._preview_is_due = self._is_edited = False
        dom.listen(dom.by_id("seed"), "input", self._read_seed)
        for button in ("title-board", "more-board"):
            dom.on_click(button, self._open_options)
        dom.on("board-options", "close", self._close_options)
        dom.on("board-fields", "input", self._note_edit)
        dom.on("size", "change", self._keep_size)
        dom.on_submit("seed-form", dom.by_id("seed").blur)
        dom.on_click("another-board", self._choose_another)
        dom.on_click("daily-board", self._choose_daily)
        store.on_change_elsewhere(self._show_collection_note)

    def offer_to_continue(
        self,
        unfinished: Sequence[SaveEntry],
        unanswered: Sequence[Invitation] = (),
        label: str = "Continue",
    ) -> None:
        """Offer the latest of these duels and invitations, each given with its latest first."""
        offers = [
            (save.saved_at, f"{label}: {save.title}", f"open {entry.id}", save.status)
            for entry in unfinished[:1]
            if (save := entry.save)
        ]
        offers += [(i.saved_at, i.title, f"resend {i.id}", i.status) for i in unanswered[:1]]
        buttons = [
            Button(name, command, "#icon-hourglass", status)
            for _, name, command, status in sorted(offers)[-1:]
        ]
        dom.fill("continue", button_group(buttons))
        # Someone who has never played is best served by the tutorial.
        is_new = not (unfinished or self._preferences.lessons_done)
        dom.by_id("title-learn").classList.toggle("inviting", is_new)

    def open(self, link: BoardLink | None) -> None:
        self._choose(link or BoardLink(BoardOptions(fresh_board_seed(), self._usual_size())))
        self._use_house_rules(link.house if link else self._preferences.house)
        self._show_collection_note()
        self._is_edited = False
        for watcher in self.watchers:
            watcher()
        dom.show_screen("title")
        self._board.move_to("preview")

    def choose_house_rules(self, house: HouseRules) -> None:
        self._preferences.house = house
        self._use_house_rules(house)
        # On a reload, a board link in the address would bring its own rules back.
        if "board" in (fields := read_fields(address.fragment())):
            address.note(BoardLink.from_fields(fields).but(house=house).fragment(), is_title=True)

    def _show_collection_note(self) -> None:
        element, note = dom.by_id("collection-note"), note_on_collection(self._store)
        element.textContent, element.hidden = note, not note

    def _use_house_rules(self, house: HouseRules) -> None:
        self.house = house
        names = ", ".join(map(spoken, house.names()))
        dom.fill("house-note", tag("b", "House rules:"), f" {names}.")
        dom.by_id("house-note").hidden = not names

    def first_board(self) -> BoardLink:
        """A small new board, for someone fresh from the tutorial."""
        return BoardLink(BoardOptions(fresh_board_seed(), "small"))

    def _usual_size(self) -> str:
        """The size last chosen, or else the one whose squares suit this screen."""
        is_phone = window.matchMedia(_PHONE).matches
        return self._preferences.size or ("small" if is_phone else "standard")

    def _keep_size(self) -> None:
        self._preferences.size = dom.by_id("size").value

    def _open_options(self) -> None:
        dom.open_dialog("board-options")
        self._board.move_to("options-preview")

    def _close_options(self) -> None:
        """A board that was chosen goes into the address, so that a reload keeps it."""
        if dom.by_id("title").hidden or dom.by_id("board-options").open:
            return
        self._board.move_to("preview")
        if self._is_edited and (link := self._chosen()):
            address.note(link.fragment(), is_title=True)

    def _note_edit(self) -> None:
        self._is_edited = True
        self._preview_soon()

    def _choose_another(self) -> None:
        self._use_seed(fresh_board_seed())
        self._note_edit()

    def _choose_daily(self) -> None:
        self._choose(daily_board(*time.gmtime()[:3]))
        self._note_edit()

    def _choose(self, link: BoardLink) -> None:
        dom.by_id("size").value = link.board.size
        dom.by_id("path-width").value = str(link.board.path_width)
        dom.by_id("hazards").value = str(link.board.hazards)
        dom.by_id("classic").checked = link.classic
        self._use_seed(link.board.seed, link.dice)

    def _use_seed(self, seed: str, dice: str | None = None) -> None:
        dom.by_id("seed").value = self._seed = seed
        self._dice = dice
        dom.by_id("fixed-dice").hidden = dice is None
        self._preview_soon(0)

    def _read_seed(self, event: Any) -> None:
        """Only once it is edited, since a link's seed has to stay exactly as it came."""
        self._seed = typed_seed(event.target.value)

    def on_choice(self, button: str, go_on: Callable[[BoardLink], None]) -> None:
        """Make a button hand over the board that is chosen, or say what is wrong with it."""

        def click() -> None:
            if link := self._chosen():
                go_on(link)

        dom.on_click(button, click)

    def _chosen(self) -> BoardLink | None:
        width, hazards = (int(dom.by_id(name).value) for name in ("path-width", "hazards"))
        try:
            board = BoardOptions.checked(self._seed, dom.by_id("size").value, width, hazards)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
            return None
        self.last_chosen = BoardLink(board, self._dice, dom.by_id("classic").checked, self.house)
        return self.last_chosen

    def _preview_soon(self, seconds: float = _TYPING_PAUSE_SECONDS) -> None:
        if not self._preview_is_due:
            self._preview_is_due = True
            dom.later(seconds, self._preview)

    def _preview(self) -> None:
        self._preview_is_due = False
        if not dom.by_id("title").hidden and (link := self._chosen()):
            dom.write(dom.by_id("title-board-about"), link.board.seed or "no seed")
            self._board.show(
                Scene.preview(link.board.layout(), EDITIONS[LATEST_EDITION]), Overlay()
            )
