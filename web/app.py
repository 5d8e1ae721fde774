"""Which screen is showing, and which game is open."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from web import address, dom
from web.board.view import BoardView
from web.play.sharing import TURN, board_of, game_shares
from web.saves.browser_store import BrowserStore
from web.saves.session import Session
from web.saves.shelf import Shelf, Slot, StorageRefused
from web.screens.confirm import ConfirmDialog
from web.screens.duel import Change, DuelScreen
from web.screens.hand_over import HandOver
from web.screens.replay_viewer import ReplayViewer
from web.screens.sharing import ShareDialog
from web.screens.title import TitleScreen
from web.screens.workshop import WorkshopScreen
from wizardduel.content import LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.game import Game
from wizardduel.game.seeds import fresh_dice_seed
from wizardduel.game.setup import NewDuel, Setup
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.units import SIDES

# Kept from the moment that wizards are rolled until their duel begins, so a reload rerolls nothing.
_NEXT_DICE = "next-dice"


class App:
    def __init__(self) -> None:
        self.store = BrowserStore()
        self.shelf = Shelf(self.store)
        self.session: Session | None = None
        board = BoardView()
        self.title = TitleScreen(board)
        self.duel = DuelScreen(board, HandOver(board, self.store), self._save, self._send_turn)
        self.viewer = ReplayViewer(self.duel, self.open_game)
        self.sharing = ShareDialog()
        self.confirm = ConfirmDialog()
        self._workshop = WorkshopScreen()
        self.store.on_change_elsewhere(self._follow_other_tab)

    @property
    def game(self) -> Game | None:
        """The whole game, even while the viewer shows an earlier position."""
        return self.viewer.replay.whole if self.viewer.replay else self.duel.game

    def _leave(self) -> None:
        self.session = None
        self.viewer.close()
        self.duel.close()
        dom.by_id("unsaved").hidden = True
        dom.alert("")

    def show_title(self, link: BoardLink | None = None) -> None:
        self._leave()
        address.note(link.fragment() if link else "")
        self.title.offer(self.shelf.unfinished())
        self.title.open(link)

    def watch(self, game: Game, way_back: Session | None = None) -> None:
        self._leave()
        self.viewer.open(game, partial(self.open_session, way_back) if way_back else None)

    def recover(self) -> None:
        """Rebuild the screen after an exception. The game itself never changes by halves."""
        if self.session:
            self.open_session(self.session, is_changed=True)
        else:
            self.show_title()

    def roll_up(self, link: BoardLink) -> None:
        dice = link.dice if link.dice is not None else self.store.read(_NEXT_DICE)
        if dice is None:
            dice = fresh_dice_seed()
            with suppress(StorageRefused):
                self.store.write(_NEXT_DICE, dice)

        def begin(wizards: list[WizardSheet]) -> None:
            self.store.remove(_NEXT_DICE)
            setup = NewDuel(LATEST_EDITION, link.board, dice, link.classic, tuple(wizards))
            self._begin(setup, opened_from=link.fragment())

        self._workshop.open(dice, begin, lambda: self.show_title(link))

    def quick_start(self, link: BoardLink, seat: int = 0) -> None:
        dice = fresh_dice_seed() if link.dice is None else link.dice
        self._begin(NewDuel(LATEST_EDITION, link.board, dice, link.classic), seat, link.fragment())

    def rematch(self) -> None:
        """The same board, and the same wizards if they were rolled up, with fresh dice."""
        if session := self.session:
            setup = session.game.setup
            again = setup.but(dice=fresh_dice_seed()) if isinstance(setup, NewDuel) else setup
            self._begin(again, session.seat)

    def _begin(self, setup: Setup, seat: int = 0, opened_from: str = "") -> None:
        game = Game(setup)
        session = Session(self.shelf, game, seat=seat, opened_from=opened_from)
        self.open_session(session, [(game.state, game.history[0].events)], is_changed=True)

    def open_game(self, game: Game) -> None:
        self.open_session(Session(self.shelf, game), is_changed=True)

    def open_slot(self, slot: Slot) -> None:
        self.open_session(Session.resume(self.shelf, slot))

    def open_session(
        self, session: Session, lead_up: Iterable[Change] = (), *, is_changed: bool = False
    ) -> None:
        self._leave()
        self.session = session
        if is_changed:
            self._save()
        self._note_address(session)
        self.duel.open(session.game, (session.seat,) if session.seat else SIDES, lead_up)

    def share(self, first: str | None = None) -> None:
        if game := self.game:
            self.sharing.open(game_shares(game, self.session.seat if self.session else 0), first)

    def _send_turn(self) -> None:
        self.share(TURN)

    def _note_address(self, session: Session) -> None:
        board = board_of(session.game)
        address.note(session.opened_from or (board.fragment() if board else ""), session.id)

    def _save(self) -> None:
        session, warning = self.session, dom.by_id("unsaved")
        if session is None:
            return
        game_id = session.id
        try:
            session.save()
        except StorageRefused as refusal:
            if warning.hidden:
                dom.alert(f"Storage {refusal}, so this duel is not being saved. You can export it.")
            dom.by_id("unsaved-reason").textContent = f"Not saved: storage {refusal}."
            warning.hidden = False
        else:
            warning.hidden = True
        if session.id != game_id:
            self._note_address(session)
            dom.alert("Another tab has played this duel differently. Both are kept.", is_news=True)

    def _follow_other_tab(self, name: str) -> None:
        session = self.session
        if not (session and Shelf.id_in(name) == session.id and session.is_stale):
            return
        # If what the other tab wrote cannot be read, this tab's next move is saved apart from it.
        with suppress(ValueError):
            if slot := self.shelf.slot(session.id):
                self.open_slot(slot)
