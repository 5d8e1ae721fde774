"""Which screen is showing, and which game is open."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from js import window

from web import address, dom
from web.board.view import BoardView
from web.computer.seats import TWO_PEOPLE, Seats
from web.markup import join
from web.play.sharing import board_of, game_shares, lesson_share
from web.saves.browser_store import BrowserStore
from web.saves.preferences import Preferences
from web.saves.session import Session
from web.saves.shelf import Shelf, Slot, StorageRefused
from web.screens.confirm import ConfirmDialog
from web.screens.duel import Change, DuelScreen
from web.screens.hand_over import HandOver
from web.screens.replay_viewer import ReplayViewer
from web.screens.settings import Settings
from web.screens.sharing import ShareDialog
from web.screens.title import TitleScreen
from web.screens.workshop import WorkshopScreen
from wizardduel.game.board_links import BoardLink
from wizardduel.game.game import Game

if TYPE_CHECKING:
    from web.lessons.coaches import Coach


class App:
    def __init__(self) -> None:
        self.store = BrowserStore()
        self.shelf = Shelf(self.store)
        self.session: Session | None = None
        board = self.board = BoardView()
        self.preferences = Preferences(self.store)
        self.settings = Settings(self.preferences, board)
        self.coach: Coach | None = None
        self.title = TitleScreen(board, self.preferences)
        self.duel = DuelScreen(
            board,
            HandOver(board, self.store),
            self.preferences,
            on_change=self._save,
            catch_up=self._catch_up,
        )
        self._replayed_seats = TWO_PEOPLE
        self.viewer = ReplayViewer(self.duel, self._play_on)
        self.sharing = ShareDialog()
        self.confirm = ConfirmDialog()
        self.workshop = WorkshopScreen()
        self.store.on_change_elsewhere(self._catch_up)
        dom.listen(window, "beforeunload", self._warn_if_unsaved)

    @property
    def game(self) -> Game | None:
        """The whole game, even while the viewer shows an earlier position."""
        return self.viewer.replay.whole if self.viewer.replay else self.duel.game

    @property
    def seats(self) -> Seats:
        """Who plays the open duel, or played the one that is being looked back on."""
        return self.session.seats if self.session else self._replayed_seats

    def leave(self) -> None:
        self.session, self.coach, self._replayed_seats = None, None, TWO_PEOPLE
        self.workshop.close()
        self.viewer.close()
        self.duel.close()
        dom.by_id("unsaved").hidden = True
        dom.fill("earnings", join())
        dom.alert("")

    def show_title(self, link: BoardLink | None = None) -> None:
        self.leave()
        address.note(link.fragment() if link else "")
        self.title.offer(self.shelf.unfinished())
        self.title.open(link)

    def watch(self, game: Game) -> None:
        self.leave()
        self.viewer.open(game, None)

    def learn(self, name: str) -> None:
        """Open a lesson or a puzzle. Raises `ValueError` if there is none of that name."""
        from web.lessons.coaches import coach_for

        coach = coach_for(name)
        self.leave()
        self.coach = coach
        address.note(lesson_share(name).fragment())
        self.duel.teach(coach)

    def look_back(self) -> None:
        """Watch the open duel's replay. Another tab may play on meanwhile."""
        if session := self.session:
            self.leave()
            self._replayed_seats = session.seats
            self.viewer.open(session.game, partial(self._return_to, session))

    def _return_to(self, session: Session) -> None:
        self.open_session(session)
        self._catch_up()

    def _play_on(self, game: Game) -> None:
        self._open_copy(game, self.seats)
        dom.alert(
            "This is a copy to play on. The duel that you watched is unchanged.", is_news=True
        )

    def recover(self) -> None:
        """Rebuild the screen after an exception. The game itself never changes by halves."""
        if self.session:
            # Paused, in case it was the computer that raised it.
            self.open_session(self.session, is_changed=True, is_paused=True)
        else:
            self.show_title()

    def change_players(self, seats: Seats) -> None:
        if self.session:
            self.session.seats = seats
            self.open_session(self.session, is_changed=True)

    def open_game(self, game: Game, seats: Seats = TWO_PEOPLE) -> None:
        """Open an imported game, without saving it twice."""
        if slot := self.shelf.holding(game.record(), seats):
            self.open_slot(slot)
        else:
            self._open_copy(game, seats)

    def _open_copy(self, game: Game, seats: Seats) -> None:
        self.open_session(Session(self.shelf, game, seats), is_changed=True)

    def open_slot(self, slot: Slot) -> None:
        self.open_session(Session.resume(self.shelf, slot))

    def open_session(
        self,
        session: Session,
        lead_up: Iterable[Change] = (),
        *,
        is_changed: bool = False,
        is_paused: bool = False,
    ) -> None:
        self.leave()
        self.session = session
        if is_changed or session.id in self.shelf.unstored:
            self._save()
        self._pay_veterans(session)
        self._note_address(session)
        self.duel.open(session.game, session.sides, lead_up, session.seats, is_paused=is_paused)

    def share(self, first: str | None = None) -> None:
        if self.coach:
            self.sharing.open([lesson_share(self.coach.name)])
        elif game := self.game:
            seat = self.session.seat if self.session else 0
            self.sharing.open(game_shares(game, seat, self.seats), first)

    def _note_address(self, session: Session) -> None:
        board = board_of(session.game)
        address.note(session.opened_from or (board.fragment() if board else ""), session.id)

    def _save(self) -> None:
        session, warning = self.session, dom.by_id("unsaved")
        if session is None:
            return
        game_id = session.id
        self._pay_veterans(session)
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

    def _pay_veterans(self, session: Session) -> None:
        state = session.game.state
        if state.winner is not None and state.ruleset.house.veterans:
            from web.screens.earnings import earnings_for

            earnings_for(self.store).settle(session)

    def delete(self, game_id: str) -> None:
        self.shelf.remove(game_id)
        if self.session and self.session.id == game_id:
            self.show_title()

    def _catch_up(self) -> None:
        """Follow another tab that has played on in the same duel, and leave the computer to it."""
        session = self.session
        if session and session.is_stale and (slot := self.shelf.slot(session.id)):
            # If what it wrote cannot be read, this tab's next move is saved apart from it.
            with suppress(ValueError):
                self.open_session(Session.resume(self.shelf, slot), is_paused=True)

    def _warn_if_unsaved(self, event: Any) -> None:
        if self.shelf.unstored:
            event.preventDefault()
