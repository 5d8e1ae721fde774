"""Which screen is showing, and which game is open."""

from __future__ import annotations

from js import window

from web import address, dom
from web.board.view import BoardView
from web.saves.browser_store import BrowserStore
from web.saves.session import Session
from web.saves.shelf import Shelf, Slot, StorageRefused
from web.screens.confirm import ConfirmDialog
from web.screens.crash import CrashDialog
from web.screens.duel import DuelScreen
from web.screens.sharing import ShareDialog
from web.screens.title import TitleScreen
from web.screens.workshop import WorkshopScreen
from web.words.names import full_sentence
from wizardduel.content import LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.fragments import read_fields
from wizardduel.game.game import Game
from wizardduel.game.seeds import fresh_dice_seed
from wizardduel.game.setup import NewDuel
from wizardduel.game.wizards import WizardSheet


class App:
    def __init__(self) -> None:
        self.session: Session | None = None
        self._shelf = Shelf(BrowserStore())
        self._chosen: BoardLink | None = None
        board = BoardView()
        self._title = TitleScreen(board)
        self._workshop = WorkshopScreen(self._begin_rolled, self.show_title)
        self._duel = DuelScreen(board, self._save)
        self._sharing = ShareDialog()
        self._confirm = ConfirmDialog()
        CrashDialog(lambda: self.game.record() if self.game else None, self.route)
        self._title.on_choice("quick-start", self._begin)
        self._title.on_choice("roll-up", self._roll_up)
        dom.on_click("open-menu", lambda: dom.open_dialog("menu"))
        dom.listen(window, "hashchange", lambda event: self.route())

    @property
    def game(self) -> Game | None:
        return self.session.game if self.session else None

    def route(self) -> None:
        try:
            fields = read_fields(address.fragment())
            if slot := self._shelf.slot(address.open_game_id() or ""):
                self._resume(slot)
            else:
                self.show_title(BoardLink.from_fields(fields) if "board" in fields else None)
        except ValueError as error:
            self.show_title()
            dom.alert(full_sentence(str(error)))

    def show_title(self, link: BoardLink | None = None) -> None:
        self._title.open(link)

    def _resume(self, slot: Slot) -> None:
        self.session = Session.resume(self._shelf, slot)
        self._duel.open(self.session.game)

    def _roll_up(self, link: BoardLink) -> None:
        self._chosen = link.but(dice=link.dice or fresh_dice_seed())
        self._workshop.open(self._chosen.dice or "")

    def _begin_rolled(self, wizards: list[WizardSheet]) -> None:
        if self._chosen:
            self._begin(self._chosen, tuple(wizards))

    def _begin(self, link: BoardLink, wizards: tuple[WizardSheet, ...] = ()) -> None:
        dice = link.dice or fresh_dice_seed()
        game = Game(NewDuel(LATEST_EDITION, link.board, dice, link.classic, wizards))
        self.session = Session(self._shelf, game)
        self._save()
        self._duel.open(game, is_new=True)

    def _save(self) -> None:
        if self.session:
            try:
                self.session.save()
            except StorageRefused as refusal:
                dom.alert(f"This browser’s storage {refusal}, so the duel is not being saved.")
            address.note(address.fragment(), self.session.id)
