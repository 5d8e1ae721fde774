"""The duel screen: it hands input to the controller, and paces the board, panels and computer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from typing import TypeAlias

from web.board.animation.animation import Animation
from web.board.view import BoardView
from web.browser import dom
from web.browser.bundles import opens
from web.browser.double_taps import DoubleTapGuard
from web.browser.markup import Markup
from web.features.duel.computer_player import ComputerPlayer
from web.features.duel.controller import DuelController
from web.features.duel.finds.view import FindCard
from web.features.duel.hand_over import HandOver
from web.features.duel.highlights import studied_enemy
from web.features.duel.hint_button import HintButton
from web.features.duel.keyboard.view import KeyboardView
from web.features.duel.late_panels import LatePanels
from web.features.duel.near_misses import NearMisses
from web.features.duel.panels_view import DuelPanels
from web.features.duel.players import Coach
from web.features.duel.selection import BoardAids
from web.features.duel.tips import Tips
from web.storage.preferences import MOVING, Preferences
from web.storage.seats import PERSON, TWO_PEOPLE, Seats
from web.text.names import player
from wizardduel.analysis.diceless import Weighed
from wizardduel.base.grid import Square, holds
from wizardduel.game.game import Game, TooMuchWork
from wizardduel.model.actions import Action, IllegalAction
from wizardduel.model.events import DrawDeclined, Event, Revealed, Roll
from wizardduel.model.state import State

# A position, and the events that led on from it.
Change: TypeAlias = tuple[State, Sequence[Event]]
# It says why some actions are not to be played.
Referee: TypeAlias = Callable[[Sequence[Action]], str | None]

_HOST = "table"
_PUPIL_AND_RIVAL = Seats((PERSON, "apprentice"))
# The buttons whose second press could do what cannot be undone.
_COMMITTING = "#end-turn, #tool-teleport, #orders, #prompt, #hand, #sheet, #card"


class DuelScreen:
    """The duel's view. `catch_up` opens the duel afresh if another tab has played on in it.

    `show_result` is given a function that says whether the result is still wanted.
    """

    def __init__(
        self,
        board: BoardView,
        hand_over: HandOver,
        preferences: Preferences,
        *,
        on_change: Callable[[], None],
        catch_up: Callable[[], None],
        show_result: Callable[[Callable[[], bool]], None],
    ) -> None:
        self.controller: DuelController | None = None
        self._board = board
        self._hand_over = hand_over
        self._on_change = on_change
        self._catch_up = catch_up
        self._on_result = show_result
        self._preferences = preferences
        self._computer = ComputerPlayer(dom, self._play_for_computer, self._computer_may_play)
        self._panels = DuelPanels(board, self._computer, self.press)
        self._double_taps = DoubleTapGuard(_COMMITTING)
        self._late_panels = LatePanels(board)
        self._finds = FindCard(board)
        self._aids = BoardAids()
        self._near_misses = NearMisses()
        self._is_result_hidden = False
        self._referee: Referee | None = None
        self._is_at_stake = False
        self._hint = HintButton(self._suggest)
        keys = KeyboardView(self, self._panels.show_answer)
        self._commands: dict[str, Callable[[str], object]] = {
            "refuse": dom.alert,
            "computer": self._direct_computer,
            "verdict": lambda _: self._show_result(),
            "end": lambda _: self._end_turn(),
            "skip": lambda _: self.handle(lambda controller: None),
            "hint": lambda _: self.handle(self._ask_for_hint),
            "orders": self._give_orders,
            "replay-turn": lambda _: self._replay_last_turn(),
            "recap": lambda _: self.handle(self._tell_last_turn),
            "zoom": lambda steps: board.zoom(int(steps or 0)),
            "type": lambda _: keys.focus_command_box(),
            "text-view": lambda _: keys.open_text_view(),
        }
        for part in ("hand", "card"):
            dom.listen(dom.by_id(part), "pointerdown", self._skip_if_result_hidden)
        board.on_turn(self._reword_directions)

    @property
    def game(self) -> Game | None:
        return self.controller.game if self.controller else None

    @property
    def is_ours_to_play(self) -> bool:
        return self.controller is not None and not self.controller.players.why_locked()

    @property
    def _coach(self) -> Coach | None:
        return self._panels.coach

    def open(
        self,
        game: Game,
        sides: tuple[int, ...],
        lead_up: Iterable[Change] = (),
        seats: Seats = TWO_PEOPLE,
        *,
        is_paused: bool = False,
        follow_ons: set[int] | None = None,
        tips: Tips | None = None,
        referee: Referee | None = None,
        banner: Markup | None = None,
        is_at_stake: bool = False,
    ) -> None:
        """Show a game in which people here play `sides`, once its `lead_up` has been watched."""
        dom.show_screen("duel")
        self._referee, self._is_at_stake = referee, is_at_stake
        self._panels.begin(game, sides, seats, banner)
        self._take_board()
        self._hand_over.begin()
        self._computer.speed = self._preferences.speed(seats)
        script = self._coach.reply if self._coach else None
        self._computer.start(game, seats, is_paused=is_paused, script=script)
        self.show(game, sides, self._finds.noting(lead_up), self._rest, seats, follow_ons, tips)
        if lead_up:
            self._hide_result()

    def _take_board(self) -> None:
        self._board.move_to(_HOST, self._tap, self._hover, aim=self._aim)

    def take_board_back(self) -> None:
        """The end screen has had it."""
        self._take_board()
        self._draw_board()

    def teach(self, coach: Coach, show_coach: Callable[[bool], None]) -> None:
        """Open a lesson. `show_coach` draws its part, and is told if a plan can be cancelled."""
        self._panels.teach(coach, show_coach)
        self.open(
            coach.game, _PUPIL_AND_RIVAL.people, seats=_PUPIL_AND_RIVAL, referee=coach.why_not
        )

    def show(
        self,
        game: Game,
        sides: tuple[int, ...],
        lead_up: Iterable[Change],
        when_still: Callable[[], None],
        seats: Seats = TWO_PEOPLE,
        follow_ons: set[int] | None = None,
        tips: Tips | None = None,
    ) -> None:
        """Move to another position on the screen that is already open."""
        self.controller = DuelController(
            game,
            self._played,
            sides,
            seats,
            follow_ons,
            aids=self._aids,
            referee=self._referee,
            tips=tips,
            is_at_stake=self._is_at_stake,
        )
        self._aids.move_cursor(None)
        self._aids.hover(None)
        self._finds.clear()
        self._is_result_hidden = False
        self._hint.cancel()
        self.redraw()
        self._board.animate(starmap(Animation, lead_up), when_still)

    def close(self) -> None:
        self.controller = None
        self._finds.clear()
        self._hint.cancel()
        self._aids = BoardAids()
        self._computer.stop()
        self._panels.end()
        self._hand_over.end()

    def on_command(self, verb: str, handler: Callable[[str], None]) -> None:
        """Add a command that leads away from the board. It is given the rest of its line."""
        self._commands[verb] = handler

    def press(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        if verb in self._commands:
            self._commands[verb](rest)
        else:
            self.handle(lambda controller: controller.press(command))

    def handle(self, act: Callable[[DuelController], None], *, board_first: bool = False) -> bool:
        """Input is never held back by an animation: it cuts the animation short."""
        controller = self.controller
        if controller is None:
            return False
        self._late_panels.catch_up()
        self._board.skip_animation()
        # Orders planned afresh behind an animation have not been seen yet.
        is_unseen = self._is_result_hidden and controller.orders is not None
        self._is_result_hidden = False
        self._hint.cancel()
        self._panels.begin_input()
        controller.begin_input(
            confirms_moves=self._preferences.setting(MOVING) == "two taps",
            is_double_tap=self._double_taps.is_double_tap or is_unseen,
        )
        dom.alert("")
        studied = studied_enemy(controller)
        try:
            act(controller)
        except IllegalAction as refusal:
            dom.alert(str(refusal))
            return False
        finally:
            self._answer_on_board(controller, studied) if board_first else self.redraw()
        return True

    def redraw(self) -> None:
        self._draw_panels()
        self._draw_board()

    def _answer_on_board(self, controller: DuelController, was_studied: int | None) -> None:
        """The panels follow a frame later, and so do an enemy's threats, which are slow to find."""
        has_new_threats = studied_enemy(controller) not in (None, was_studied)
        self._draw_board(with_danger=not has_new_threats)
        self._late_panels.put_off(self.redraw if has_new_threats else self._draw_panels)

    def _draw_board(self, *, with_danger: bool = True) -> None:
        is_busy = self._is_result_hidden or self._panels.recap.is_replaying
        if self.controller and self._board.host == _HOST and not is_busy:
            self._panels.show_board(self.controller, with_danger=with_danger)

    def _draw_panels(self) -> None:
        if self.controller and not self._is_result_hidden:
            self._panels.show(self.controller)
            if self._hint.is_thinking:
                self._panels.show_waiting("The computer is thinking of a hint…", "Cancel")

    def reveal_result(self) -> None:
        if self._is_result_hidden:
            self._is_result_hidden = False
            self.redraw()

    def _skip_if_result_hidden(self, event: object) -> None:
        if self._is_result_hidden:
            self.press("skip")
            for part in ("hand", "sheet", "card"):
                dom.ignore_double_tap(part)

    def _reword_directions(self) -> None:
        if self.controller:
            self._panels.reword_directions(self.controller.game)
            self._draw_panels()

    def _aim(self, under: Square | None, near: Sequence[Square]) -> Square | None:
        try:
            return self._near_misses.aim(self.controller, under, near) if self.controller else None
        except IllegalAction as refusal:
            dom.alert(str(refusal))
            return None

    def _tap(self, square: Square) -> None:
        if self._panels.recap.is_replaying:
            self._panels.recap.stop()
        elif self.controller:
            self.controller.aids.move_cursor(None)
            self.handle(lambda duel: self._near_misses.tap(duel, square), board_first=True)

    def _hover(self, square: Square | None) -> None:
        """A mouse shows the path to a lit square."""
        controller = self.controller
        if controller is None or square == controller.aids.hovered:
            return
        lit = controller.selection.shown_reach()
        was = controller.aids.hovered
        controller.aids.hover(square)
        touches_lit = any(s is not None and holds(lit, s) for s in (was, square))
        if touches_lit:
            self._draw_board()

    def _end_turn(self) -> None:
        if reason := self._panels.toolbar.why_no_end_turn():
            dom.alert(reason, is_news=True)
        else:
            self.handle(DuelController.end_turn)

    @opens("orders")
    def _give_orders(self, change: str) -> None:
        self.handle(lambda controller: controller.give_orders(change))

    def _replay_last_turn(self) -> None:
        if controller := self.controller:
            self._late_panels.catch_up()
            self.reveal_result()
            try:
                self._panels.replay_last_turn(controller)
            except IllegalAction as refusal:
                dom.alert(str(refusal))
            else:
                dom.alert("")
                if controller.state.winner is None:
                    self._rest()  # The replay may have taken the place of an animation.

    def _tell_last_turn(self, controller: DuelController) -> None:
        self._panels.show_answer(self._panels.recap.lines(controller))

    def _ask_for_hint(self, controller: DuelController) -> None:
        self._hint.ask(controller, self._coach)

    def _suggest(self, actions: Sequence[Action]) -> None:
        self.handle(lambda controller: controller.suggest(actions))

    def _direct_computer(self, command: str) -> None:
        """`toggle`, `step`, `speed N` or `next-speed`."""
        computer, controller = self._computer, self.controller
        if controller is None:
            return
        if command == "step":
            computer.step()
        elif command == "toggle":
            computer.resume() if computer.is_paused else computer.pause()
        else:
            computer.speed = int(command.partition(" ")[2] or computer.next_speed)
            self._preferences.keep_speed(controller.players.seats, computer.speed)
        if controller.players.is_computers_move or not self._is_result_hidden:
            self._panels.show_controls(controller)

    def _computer_may_play(self) -> bool:
        """It waits while a dialog hides the board, so that nobody misses a move."""
        self._catch_up()
        return not dom.is_dialog_open()

    def _play_for_computer(self, action: Action) -> None:
        if self.controller:
            self.reveal_result()
            try:
                self.controller.play_for_computer(action)
            except TooMuchWork as refusal:
                dom.alert(str(refusal))
            # Playing and saving have had their share of this task.
            dom.later(0, self.redraw)

    def _hide_result(self, *, keeps_prompt: bool = False) -> None:
        if self.controller and self._board.is_animating:
            self._is_result_hidden = True
            self._panels.hold(self.controller, keeps_prompt=keeps_prompt)

    def _played(self, before: State, events: list[Event]) -> None:
        controller, computer = self.controller, self._computer
        if controller is None:
            return
        by_computer = controller.players.seats.level(before.decider) is not None
        self._on_change()
        computer.position_changed()
        if not by_computer:
            computer.resume()
        self._finds.note(before, events)
        speed = computer.speed if by_computer else 1
        self._board.animate([Animation(before, events, speed)], self._rest)
        if by_computer and any(isinstance(event, DrawDeclined) for event in events):
            dom.alert(f"{player(before, before.decider)} declines the draw.", is_news=True)
        if any(isinstance(event, Weighed) for event in events):
            self._hide_result()
        elif controller.state.clock != before.clock:
            if controller.state.turn in controller.players.sides:
                self._panels.toolbar.rest_end_turn()
        elif any(isinstance(event, (Roll, Revealed)) for event in events):
            self._hide_result(keeps_prompt=by_computer)

    def _rest(self) -> None:
        """The board has stopped moving: say whose go it is, or who has won."""
        controller = self.controller
        if controller is None or controller.players.is_replay:
            return
        if self._is_result_hidden:
            # This frame has just painted the board, and the panels would make it a long one.
            self._is_result_hidden = False
            dom.later(0, self.redraw)
        players = controller.players
        self._finds.board_is_still(
            is_watched=not players.seats.people, plays_on=players.is_computers_move
        )
        if controller.state.winner is not None:
            self._show_result()
        elif players.seats.has_computer:
            self._computer.board_is_still()
        else:
            self._hand_over.announce(controller.state, players.sides)

    def _show_result(self) -> None:
        if (shown := self.controller) and not self._coach:
            self._on_result(lambda: shown is self.controller and not dom.is_dialog_open())
