"""Which screen is showing, and which game is open."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from web.board.view import BoardView
from web.browser import address, dom
from web.browser.bundles import connect, needs, opens
from web.browser.icons import add_icons
from web.browser.share_link import ShareLink
from web.features.duel.hand_over import HandOver
from web.features.duel.tips import finish_tips, tips_for
from web.features.duel.view import Change, DuelScreen
from web.features.review.replay_view import ReplayViewer
from web.features.saved_duels.files import place_in
from web.features.settings.view import Settings
from web.features.sharing.links import REPLAY, TURN, board_of, can_go_by_link, game_shares
from web.features.sharing.view import ShareDialog
from web.features.title.view import TitleScreen
from web.shell.bundle_loader import FIRST, BundleLoader
from web.shell.next_level import count_and_offer
from web.storage.browser_store import BrowserStore
from web.storage.climb_index import floor_in_progress
from web.storage.held_store import HeldStore
from web.storage.invitations import Invitations
from web.storage.met import MetRecorder
from web.storage.photo_library import PhotoLibrary
from web.storage.preferences import Preferences
from web.storage.save_store import SaveEntry, SaveStore, StorageRefused
from web.storage.seats import PERSON, TWO_PEOPLE, Seats
from web.storage.session import Session
from web.text.figures import show_photos
from wizardduel.game.board_links import BoardLink
from wizardduel.game.game import Game

if TYPE_CHECKING:
    from web.features.duel.players import Coach
    from web.features.wizards.view import WizardsScreen
    from web.storage.owned_session import Owner


class App:
    """Owns the screens and the open duel, and switches between them."""

    def __init__(self) -> None:
        self.bundles = BundleLoader()
        connect(self.bundles)
        add_icons(FIRST)
        self.bundles.when_here("icons", self._show_late_icons)
        self.store = BrowserStore()
        self.saves = SaveStore(self.store)
        # For the entries that own a duel.
        self.progress = HeldStore(self.store)
        self.invitations = Invitations(self.store)
        self.met = MetRecorder(self.store)
        self.session: Session | None = None
        board = self.board = BoardView()
        self.preferences = Preferences(self.store)
        self.settings = Settings(self.preferences, board)
        self.coach: Coach | None = None
        self.title = TitleScreen(board, self.preferences, self.store)
        self._about_tower = str(dom.by_id("title-tower-about").textContent)
        self.duel = DuelScreen(
            board,
            HandOver(board, self.store),
            self.preferences,
            on_change=self.save,
            catch_up=self._catch_up,
            show_result=self.show_result,
        )
        self._looked_back_on: Session | None = None
        self.viewer = ReplayViewer(self.duel, self._play_on)
        self.sharing = ShareDialog(partial(self.share, TURN))
        self.wizards_screen: WizardsScreen | None = None
        self.photos = PhotoLibrary(self.store)
        self.photos.watchers.append(self.duel.redraw)
        show_photos(self.photos.photo_of)
        self.store.on_change_elsewhere(self._catch_up)
        dom.warn_before_leaving(lambda: self.saves.unstored or self.progress.unstored)

    @property
    def game(self) -> Game | None:
        """The whole game, even while the viewer shows an earlier position."""
        return self.viewer.replay.whole if self.viewer.replay else self.duel.game

    @property
    def saved_duel(self) -> Session | None:
        """The open duel, or the one that is being looked back on."""
        return self.session or self._looked_back_on

    @property
    def seats(self) -> Seats:
        return self.saved_duel.seats if self.saved_duel else TWO_PEOPLE

    @property
    def owner(self) -> Owner | None:
        """What that duel belongs to, if anything."""
        return self.saved_duel.owner if self.saved_duel else None

    def why_no_restart(self) -> str | None:
        """What loading the page again would lose, if anything."""
        if self.saves.unstored:
            return "A duel is not saved, and updating would lose it. Export it from Saved duels."
        if self.progress.unstored:
            return "Your latest progress is not saved, and updating would lose it."
        if self.coach and self.coach.game.actions:
            return "Updating would start this lesson or puzzle again. Leave it first."
        return None

    def _show_late_icons(self) -> None:
        add_icons("icons")
        self.board.paint_afresh()

    def leave(self) -> None:
        self.session = self.coach = self._looked_back_on = None
        if self.wizards_screen:
            self.wizards_screen.close()
        self.viewer.close()
        self.duel.close()
        dom.by_id("unsaved").hidden = True
        dom.fill("earnings", None)
        dom.fill("next-level", None)
        dom.alert("")

    def show_title(self, link: BoardLink | None = None, *, keeps_address: bool = False) -> None:
        if keeps_address:
            address.note_title()
        else:
            address.note(link.fragment() if link else "", is_title=True)
        self.wait_on_title(link)

    def wait_on_title(self, link: BoardLink | None = None) -> None:
        """Show the title, and leave the address and the history as they are."""
        self.leave()
        self.offer_to_continue()
        self.title.open(link)

    def offer_to_continue(self) -> None:
        self.title.offer_to_continue(self.saves.unfinished(), self.invitations.unanswered())
        floor = floor_in_progress(self.progress)
        dom.fill("title-tower-about", f"continue on floor {floor}" if floor else self._about_tower)

    def back_to_title(self) -> None:
        self.show_title(self.title.last_chosen)

    def watch(self, game: Game) -> None:
        self.leave()
        self.viewer.open(game, None)

    @opens("lessons")
    def learn(self, name: str) -> None:
        """Open a lesson or a puzzle. Raises `ValueError` if there is none of that name."""
        from web.features.lessons.coach_view import CoachView
        from web.features.lessons.coaches import coach_for

        coach = coach_for(name)
        self.teach(coach, CoachView(coach, self.preferences).show)

    def teach(self, coach: Coach, show_coach: Callable[[bool], None]) -> None:
        self.leave()
        self.coach = coach
        address.note(coach.link.fragment())
        self.duel.teach(coach, show_coach)

    def look_back(self) -> None:
        """Watch the open duel's replay. Another tab may play on meanwhile."""
        if session := self.session:
            self.leave()
            self._looked_back_on = session
            go_back = partial(self._return_to, session)
            self.viewer.open(session.game, go_back, is_at_stake=session.is_at_stake)

    def _return_to(self, session: Session) -> None:
        self.open_session(session)
        self._catch_up()

    def _play_on(self, game: Game) -> None:
        copy = "a copy that does not count" if self.owner else "a copy to play on"
        self.open_session(Session(self.saves, game, self.seats), is_changed=True)
        dom.alert(f"This is {copy}. The duel that you watched is unchanged.", is_news=True)

    @needs("review")
    def show_result(self, is_wanted: Callable[[], bool]) -> None:
        """Open the end screen on the duel or the replay that is showing."""
        from web.features.review.view import end_screen

        if is_wanted() and (game := self.game):
            seat = self.saved_duel.seat if self.saved_duel else 0
            end_screen(self.board, self.duel.take_board_back, self._try_again).open(
                game, self.seats, seat, self.owner, is_replay=not self.session
            )

    def review_replay(self) -> None:
        self.viewer.pause()
        replay = self.viewer.replay
        self.show_result(lambda: replay is self.viewer.replay and not dom.is_dialog_open())

    def _try_again(self, game: Game, side: int) -> None:
        """A copy has no `result_id`, so it never counts. By link, the friend gets a new duel."""
        seat = self.saved_duel.seat if self.saved_duel else 0
        session = Session(self.saves, game, self.seats.with_player(side, PERSON), seat=seat)
        self.open_session(session, is_changed=True)
        dom.alert(
            "A practice copy, with the same dice and markers. It does not count.", is_news=True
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
            self.session.change_players(seats)
            self.open_session(self.session, is_changed=True)

    def begin(
        self,
        game: Game,
        seats: Seats,
        seat: int = 0,
        opened_from: str = "",
        duel_id: str | None = None,
    ) -> None:
        """Start a new duel, and show its opening rolls."""
        session = Session(
            self.saves, game, seats, seat=seat, opened_from=opened_from, duel_id=duel_id
        )
        session.result_id = session.id
        opening = [event for played in game.history for event in played.events]
        self.open_session(session, [(game.state, opening)], is_changed=True)

    def open_import(self, imported: Session) -> None:
        """Open a story or an imported duel, without saving it twice."""
        session, notice = place_in(self.saves, imported)
        self.open_session(session, is_changed=True)
        if notice:
            dom.alert(notice, is_news=True)

    def open_save(self, entry: SaveEntry) -> None:
        self.open_session(Session.resume(self.saves, entry))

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
        if is_changed or session.owner or session.id in self.saves.unstored:
            self.save()
        self._settle(session)
        if session.seat == 1 and (answered := self.invitations.leading_to(session.game.setup)):
            self.invitations.remove(answered.id)
        self._note_address(session)
        self.duel.open(
            session.game,
            session.sides,
            lead_up,
            session.seats,
            is_paused=is_paused,
            follow_ons=session.follow_ons,
            tips=tips_for(session.game, self.preferences, self.saves, is_owned=bool(session.owner)),
            referee=session.why_not,
            banner=session.owner.banner() if session.owner else None,
            is_at_stake=session.is_at_stake,
        )

    def share(self, first: str | None = None) -> None:
        if self.coach:
            self.share_link(self.coach.link)
        elif game := self.game:
            session = self.saved_duel or Session(self.saves, game)
            is_open = can_go_by_link(game, session.seats)
            # The link can be copied or scanned unseen, so showing it is what counts as sending it.
            if first == TURN and is_open and not session.seat:
                session.send_to_a_friend()
                self.open_session(session, is_changed=True)
            shares = game_shares(game, session.seat, session.seats, session.duel_id)
            if session.owner:
                replays = [one for one in shares if one.name == REPLAY and not session.is_at_stake]
                shares = [session.owner.link(), *replays]
            self.sharing.open(shares, first, may_leave_seat=is_open)

    def share_link(self, link: ShareLink) -> None:
        self.sharing.open([link])

    def play_both_sides(self) -> None:
        if session := self.saved_duel:
            session.seat = 0
            self.open_session(session, is_changed=True)

    def _note_address(self, session: Session) -> None:
        board = board_of(session.game)
        link = session.opened_from or (board.fragment() if board else "")
        # So that this address resumes the duel here, while the board's own link never does.
        address.note(link and f"{link}&{address.SAVE_FIELD}={session.id}", session.id)

    def save(self) -> None:
        session, warning = self.session, dom.by_id("unsaved")
        if session is None:
            return
        game_id = session.id
        self._settle(session)
        try:
            session.save()
        except StorageRefused as refusal:
            if warning.hidden:
                dom.alert(f"Storage {refusal}, so this duel is not being saved. You can export it.")
            dom.by_id("unsaved-reason").textContent = f"Not saved: storage {refusal}."
            warning.hidden = False
        else:
            warning.hidden = True
        self.met.note(session)
        if session.owner and session.is_stale:
            # The screen is in the middle of showing the move that was not kept.
            dom.later(0, self._catch_up)
        elif session.id != game_id:
            self._note_address(session)
            dom.alert("Another tab has played this duel differently. Both are kept.", is_news=True)

    def _settle(self, session: Session) -> None:
        """If the duel is over, count its result and pay its veterans."""
        state = session.game.state
        count_and_offer(self.store, session)
        if session.owner and state.winner is not None:
            finish_tips(self.preferences)
        if state.winner is not None and state.ruleset.house.veterans:
            self._settle_earnings(session)

    @needs("wizards")
    def _settle_earnings(self, session: Session) -> None:
        from web.features.wizards.veterans.earnings_view import earnings_for

        earnings_for(self.store).settle(session)
        if session is not self.session:  # The player has left that duel while this was on its way.
            dom.fill("earnings", None)

    def store_held_progress(self) -> None:
        """Try again with what storage has refused."""
        with suppress(StorageRefused):
            self.progress.retry()

    def delete(self, game_id: str) -> None:
        self.saves.remove(game_id)
        self.store_held_progress()
        if self.session and self.session.id == game_id:
            self.show_title()

    def _catch_up(self) -> None:
        """Follow another tab that has played on in the same duel, and leave the computer to it."""
        session = self.session
        if not (session and session.is_stale):
            return
        try:
            self.open_session(session.caught_up(), is_paused=True)
        except ValueError:
            # An ordinary duel's next move is saved apart from what cannot be read.
            if session.owner:
                session.owner.go_on()
