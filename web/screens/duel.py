"""The duel: the board, its buttons and its panels."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from typing import TypeAlias

from web import dom
from web.board.animate import Animation
from web.board.scene import Scene
from web.board.view import BoardView
from web.markup import tag
from web.play.controller import Controller
from web.play.overlay import overlay
from web.play.panels import card_panel, prompt_panel
from web.screens.hand_over import HandOver
from web.screens.history_panel import HistoryPanel
from web.screens.toolbar import Toolbar
from web.words.standing import player_plates, story_hint, verdict
from wizardduel.base.grid import Square
from wizardduel.game.game import Game
from wizardduel.model.actions import IllegalAction
from wizardduel.model.events import Event, Roll
from wizardduel.model.state import State

# A position, and the events that led on from it.
Change: TypeAlias = tuple[State, Sequence[Event]]


class DuelScreen:
    def __init__(
        self,
        board: BoardView,
        hand_over: HandOver,
        on_change: Callable[[], None],
        on_send: Callable[[], None],
    ) -> None:
        self._board = board
        self._hand_over = hand_over
        self._on_change = on_change
        self._on_send = on_send
        self._history = HistoryPanel()
        self._toolbar = Toolbar(self.press)
        self._controller: Controller | None = None
        self._is_in_suspense = False
        dom.on_command("card", self.press)
        dom.on_command("prompt", self.press)
        dom.on_submit("command-form", self._enter_command)
        dom.on_click("victory-send", on_send)

    @property
    def game(self) -> Game | None:
        return self._controller.game if self._controller else None

    @property
    def is_ours_to_play(self) -> bool:
        return self._controller is not None and not self._controller.why_locked()

    def open(self, game: Game, sides: tuple[int, ...], lead_up: Iterable[Change] = ()) -> None:
        """Show a game in which this device plays `sides`, once its `lead_up` has been watched."""
        dom.show_screen("duel")
        for name in ("prompt", "tools", "command-form"):
            dom.by_id(name).hidden = not sides
        for name in ("scrubber", "replay-tools"):
            dom.by_id(name).hidden = bool(sides)
        self._board.move_to("table", self._tap)
        self._history.clear()
        self._hand_over.begin()
        dom.fill("story-hint", story_hint(game))
        self.show(game, sides, lead_up, self._rest)
        if lead_up:
            self._hold_breath()

    def show(
        self,
        game: Game,
        sides: tuple[int, ...],
        lead_up: Iterable[Change],
        when_still: Callable[[], None],
    ) -> None:
        """Move to another position on the screen that is already open."""
        self._controller = Controller(game, self._played, sides)
        self._is_in_suspense = False
        self._render()
        self._board.animate(starmap(Animation, lead_up), when_still)

    def close(self) -> None:
        self._controller = None
        self._history.clear()
        self._hand_over.end()

    def press(self, command: str) -> None:
        verb, _, reason = command.partition(" ")
        if verb == "refuse":
            dom.alert(reason)
        elif verb == "verdict":
            self._show_verdict()
        elif verb == "send":
            self._on_send()
        else:
            self._handle(lambda controller: controller.press(command))

    def _tap(self, square: Square) -> None:
        if self._is_in_suspense:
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
        if not self._is_in_suspense:
            self._render()
        return True

    def _hold_breath(self) -> None:
        """Leave the panels as they are until the board has shown what the dice did."""
        if self._board.is_animating:
            self._is_in_suspense = True
            dom.by_id("card").inert = True
            dom.fill("prompt", tag("p", "Tap the board to skip ahead."))

    def _end_suspense(self) -> None:
        if self._is_in_suspense:
            self._is_in_suspense = False
            self._render()

    def _played(self, before: State, events: list[Event]) -> None:
        self._on_change()
        self._board.animate([Animation(before, events)], self._rest)
        if before.question:
            dom.ignore_double_tap("card")
        if self.game and self.game.state.clock != before.clock:
            self._toolbar.rest_end_turn()
        elif any(isinstance(event, Roll) for event in events):
            self._hold_breath()

    def _rest(self) -> None:
        """The board has stopped moving: say whose go it is, or who has won."""
        self._end_suspense()
        controller = self._controller
        if controller is None or not controller.sides:
            return
        if controller.state.winner is None:
            self._hand_over.announce(controller.state, controller.sides)
        elif not dom.is_dialog_open():
            self._show_verdict()

    def _show_verdict(self) -> None:
        if self._controller:
            dom.fill("victory-story", verdict(self._controller.game))
            dom.by_id("victory-send").hidden = len(self._controller.sides) > 1
            dom.open_dialog("victory")
            dom.ignore_double_tap("victory")

    def _render(self) -> None:
        controller = self._controller
        if controller is None:
            return
        state = controller.state
        dom.by_id("table").dataset.side = state.decider
        dom.fill("players", player_plates(state, controller.sides))
        dom.by_id("card").inert = False
        dom.fill("card", card_panel(controller))
        dom.fill("prompt", prompt_panel(controller))
        self._toolbar.show(controller)
        self._history.show(controller.game)
        self._board.show(Scene.of(state), overlay(controller))
