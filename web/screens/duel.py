"""The duel: the board, its buttons and its panels."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from typing import TypeAlias

from web import dom
from web.board.animate import Animation
from web.board.scene import Scene
from web.board.view import BoardView
from web.computer.pilot import Pilot
from web.computer.seats import TWO_PEOPLE, Seats
from web.markup import join, tag
from web.play.computer_panels import thinking_sign, watching_buttons
from web.play.controller import Controller
from web.play.overlay import Overlay, overlay
from web.play.panels import card_panel, prompt_panel
from web.saves.preferences import Preferences
from web.screens.hand_over import HandOver
from web.screens.history_panel import HistoryPanel
from web.screens.toolbar import Toolbar
from web.screens.victory import show_verdict
from web.words.names import player
from web.words.standing import player_plates, story_hint
from wizardduel.base.grid import Square
from wizardduel.game.game import Game
from wizardduel.model.actions import Action, IllegalAction
from wizardduel.model.events import DrawDeclined, Event, Roll
from wizardduel.model.state import State

# A position, and the events that led on from it.
Change: TypeAlias = tuple[State, Sequence[Event]]

_PARTS_THAT_VARY = ("prompt", "tools", "command-form", "watching-tools", "scrubber", "replay-tools")


class DuelScreen:
    """`catch_up` opens the duel afresh if another tab has played on in it."""

    def __init__(
        self,
        board: BoardView,
        hand_over: HandOver,
        preferences: Preferences,
        *,
        on_change: Callable[[], None],
        on_send: Callable[[], None],
        on_leave: Callable[[], None],
        catch_up: Callable[[], None],
    ) -> None:
        self._board = board
        self._hand_over = hand_over
        self._on_change = on_change
        self._on_send = on_send
        self._on_leave = on_leave
        self._catch_up = catch_up
        self._preferences = preferences
        self._pilot = Pilot(dom, self._play_for_computer, self._computer_may_play)
        self._history = HistoryPanel()
        self._toolbar = Toolbar(self.press)
        self._controller: Controller | None = None
        self._is_in_suspense = False
        dom.on_command("card", self.press)
        dom.on_command("prompt", self.press)
        dom.on_command("watching-tools", self.press)
        dom.on_submit("command-form", self._enter_command)
        dom.on_click("victory-send", on_send)

    @property
    def game(self) -> Game | None:
        return self._controller.game if self._controller else None

    @property
    def is_ours_to_play(self) -> bool:
        return self._controller is not None and not self._controller.why_locked()

    def open(
        self,
        game: Game,
        sides: tuple[int, ...],
        lead_up: Iterable[Change] = (),
        seats: Seats = TWO_PEOPLE,
        *,
        is_paused: bool = False,
    ) -> None:
        """Show a game in which people here play `sides`, once its `lead_up` has been watched."""
        dom.show_screen("duel")
        if sides:
            parts = ["prompt", "tools", "command-form"]
        elif seats.has_computer:
            parts = ["prompt", "watching-tools"]
        else:
            parts = ["scrubber", "replay-tools"]
        for name in _PARTS_THAT_VARY:
            dom.by_id(name).hidden = name not in parts
        self._board.move_to("table", self._tap)
        self._history.clear()
        self._hand_over.begin()
        # A hint gives both sides their lines, which the computer would not follow.
        dom.fill("story-hint", join() if seats.has_computer else story_hint(game))
        self._pilot.speed = self._preferences.speed(seats)
        self._pilot.start(game, seats, is_paused=is_paused)
        self.show(game, sides, lead_up, self._rest, seats)
        if lead_up:
            self._hold_breath()

    def show(
        self,
        game: Game,
        sides: tuple[int, ...],
        lead_up: Iterable[Change],
        when_still: Callable[[], None],
        seats: Seats = TWO_PEOPLE,
    ) -> None:
        """Move to another position on the screen that is already open."""
        self._controller = Controller(game, self._played, sides, seats)
        self._is_in_suspense = False
        self._render()
        self._board.animate(starmap(Animation, lead_up), when_still)

    def close(self) -> None:
        self._controller = None
        self._pilot.stop()
        self._history.clear()
        self._hand_over.end()

    def press(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        if verb == "refuse":
            dom.alert(rest)
        elif verb == "computer":
            self._direct_computer(rest)
        elif verb == "leave":
            self._on_leave()
        elif verb == "verdict":
            self._show_verdict()
        elif verb == "send":
            self._on_send()
        else:
            self._handle(lambda controller: controller.press(command))

    def _direct_computer(self, command: str) -> None:
        """`toggle`, `step`, `speed N` or `next-speed`."""
        pilot, controller = self._pilot, self._controller
        if controller is None:
            return
        if command == "step":
            pilot.step()
        elif command == "toggle":
            pilot.resume() if pilot.is_paused else pilot.pause()
        else:
            pilot.speed = int(command.partition(" ")[2] or pilot.next_speed)
            self._preferences.keep_speed(controller.seats, pilot.speed)
        if controller.is_computers_move or not self._is_in_suspense:
            self._render_controls(controller)

    def _computer_may_play(self) -> bool:
        """It waits while a dialog hides the board, so that nobody misses a move."""
        self._catch_up()
        return not dom.is_dialog_open()

    def _play_for_computer(self, action: Action) -> None:
        if self._controller:
            self._end_suspense()
            self._controller.play_for_computer(action)
            if not self._is_in_suspense:
                # Playing and saving have had their share of this task.
                dom.later(0, self._render_unless_in_suspense)

    def _tap(self, square: Square) -> None:
        # While the computer plays, a tap can only ask for a card, so it need not be held back.
        if self._is_in_suspense and not (self._controller and self._controller.is_computers_move):
            self._board.skip_animation()
        else:
            self._handle(lambda controller: controller.tap(square))

    def _enter_command(self) -> None:
        box = dom.by_id("command")
        if box.value.strip() and self._handle(lambda controller: controller.enter(box.value)):
            box.value = ""
            # Whoever types may be listening to the history, and not watching the board.
            self._end_suspense()

    def _handle(self, act: Callable[[Controller], None]) -> bool:
        """Input is never held back by an animation: it cuts the animation short."""
        if self._controller is None:
            return False
        self._board.skip_animation()
        self._end_suspense()
        dom.alert("")
        try:
            act(self._controller)
        except IllegalAction as refusal:
            dom.alert(str(refusal))
            return False
        self._render_unless_in_suspense()
        return True

    def _render_unless_in_suspense(self) -> None:
        if not self._is_in_suspense:
            self._render()

    def _hold_breath(self, *, keeps_prompt: bool = False) -> None:
        """Leave the panels as they are until the board has shown what the dice did."""
        if self._controller and self._board.is_animating:
            self._is_in_suspense = True
            dom.by_id("card").inert = True
            self._board.show(Scene.of(self._controller.state), Overlay())
            if not keeps_prompt:
                dom.fill("prompt", tag("p", "Tap the board to skip ahead."))

    def _end_suspense(self) -> None:
        if self._is_in_suspense:
            self._is_in_suspense = False
            self._render()

    def _played(self, before: State, events: list[Event]) -> None:
        controller, pilot = self._controller, self._pilot
        if controller is None:
            return
        by_computer = controller.seats.level(before.decider) is not None
        self._on_change()
        pilot.position_changed()
        if not by_computer:
            pilot.resume()
        speed = pilot.speed if by_computer else 1
        self._board.animate([Animation(before, events, speed)], self._rest)
        if before.question:
            dom.ignore_double_tap("card")
        if by_computer and any(isinstance(event, DrawDeclined) for event in events):
            dom.alert(f"{player(before, before.decider)} declines the draw.", is_news=True)
        if controller.state.clock != before.clock:
            if controller.state.turn in controller.sides:
                self._toolbar.rest_end_turn()
        elif any(isinstance(event, Roll) for event in events):
            self._hold_breath(keeps_prompt=by_computer)

    def _rest(self) -> None:
        """The board has stopped moving: say whose go it is, or who has won."""
        controller = self._controller
        if controller is None or controller.is_replay:
            return
        if self._is_in_suspense:
            # This frame has just painted the board, and the panels would make it a long one.
            self._is_in_suspense = False
            dom.later(0, self._render_unless_in_suspense)
        if controller.state.winner is not None:
            self._show_verdict()
        elif controller.seats.has_computer:
            self._pilot.board_is_still()
        else:
            self._hand_over.announce(controller.state, controller.sides)

    def _show_verdict(self) -> None:
        if shown := self._controller:
            show_verdict(shown, lambda: shown is self._controller and not dom.is_dialog_open())

    def _render(self) -> None:
        controller = self._controller
        if controller is None:
            return
        state = controller.state
        dom.by_id("table").dataset.side = state.decider
        dom.fill("players", player_plates(state, controller.sides, controller.seats))
        dom.by_id("card").inert = False
        dom.fill("card", card_panel(controller))
        self._render_controls(controller)
        self._history.show(controller.game)
        self._board.show(Scene.of(state), overlay(controller))

    def _render_controls(self, controller: Controller) -> None:
        if controller.is_computers_move:
            dom.fill("prompt", thinking_sign(controller, self._pilot))
        else:
            dom.fill("prompt", prompt_panel(controller))
        if controller.sides:
            self._toolbar.show(controller)
        elif not controller.is_replay:
            dom.fill("watching-tools", watching_buttons(controller, self._pilot))
