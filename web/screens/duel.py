"""The duel: the board, its buttons and its panels."""

from __future__ import annotations

from collections.abc import Callable

from web import dom
from web.board.animate import Animation
from web.board.scene import Scene
from web.board.view import BoardView
from web.markup import tag
from web.play.controller import WIZARD_TOOLS, Controller, is_useful
from web.play.overlay import overlay
from web.play.panels import card_panel, prompt_panel
from web.screens.history_panel import HistoryPanel
from web.words.names import player
from web.words.standing import player_plates, verdict, wizard_token
from wizardduel.base.grid import Square
from wizardduel.game.game import Game
from wizardduel.model.actions import IllegalAction
from wizardduel.model.events import Event
from wizardduel.model.state import State

# After a hand-over, End turn rests this long, so that a double tap cannot end two turns.
END_TURN_REST_SECONDS = 0.8


class DuelScreen:
    def __init__(self, board: BoardView, on_change: Callable[[], None]) -> None:
        self._board = board
        self._on_change = on_change
        self._history = HistoryPanel()
        self._controller: Controller | None = None
        self._announced: tuple[int, int] | None = None
        self._is_resting = False
        for panel in ("tools", "card", "prompt"):
            dom.on_command(panel, self.press)
        dom.on_click("end-turn", self._end_turn)
        dom.on_submit("command-form", self._enter_command)

    def open(self, game: Game, *, is_new: bool = False) -> None:
        self._controller = Controller(game, self._played)
        self._announced = None
        dom.show_screen("duel")
        self._board.move_to("table", self._tap)
        self._history.clear()
        self._render()
        opening = [event for event in game.history[0].events if is_new]
        self._board.animate(
            Animation(Scene.of(game.state), game.state.ruleset, opening), self._rest
        )

    def close(self) -> None:
        self._controller = None

    def press(self, command: str) -> None:
        verb, _, reason = command.partition(" ")
        if verb == "refuse":
            dom.alert(reason)
        elif verb == "verdict":
            self._show_verdict()
        else:
            self._handle(lambda controller: controller.press(command))

    def _tap(self, square: Square) -> None:
        self._handle(lambda controller: controller.tap(square))

    def _end_turn(self) -> None:
        if not self._is_resting:
            self.press("play end")

    def _enter_command(self) -> None:
        box = dom.by_id("command")
        if box.value.strip() and self._handle(lambda controller: controller.enter(box.value)):
            box.value = ""

    def _handle(self, act: Callable[[Controller], None]) -> bool:
        """Input is never held back by an animation: it cuts the animation short."""
        if self._controller is None:
            return False
        self._board.skip_animation()
        dom.alert("")
        try:
            act(self._controller)
        except IllegalAction as refusal:
            dom.alert(str(refusal))
            return False
        finally:
            self._render()
        return True

    def _played(self, before: State, events: list[Event]) -> None:
        self._on_change()
        if self._controller and self._controller.state.clock != before.clock:
            self._is_resting = True
            dom.later(END_TURN_REST_SECONDS, self._wake_end_turn)
        self._board.animate(Animation(Scene.of(before), before.ruleset, events), self._rest)

    def _wake_end_turn(self) -> None:
        self._is_resting = False
        if self._controller:
            self._render_tools(self._controller)

    def _rest(self) -> None:
        """The board has stopped moving: say whose go it is, or who has won."""
        if self._controller is None:
            return
        state = self._controller.state
        if state.winner is not None:
            self._show_verdict()
        elif self._announced != (state.clock, state.decider):
            self._announced = (state.clock, state.decider)
            name = player(state, state.decider)
            is_own_turn = state.clock and state.decider == state.turn
            words = f"{name}’s turn" if is_own_turn else f"{name} chooses"
            banner = tag("p", wizard_token(state, state.decider), words, data_side=state.decider)
            dom.by_id("hand-over").innerHTML = str(banner)

    def _show_verdict(self) -> None:
        if self._controller:
            dom.fill("victory-story", verdict(self._controller.game))
            dom.open_dialog("victory")

    def _render(self) -> None:
        controller = self._controller
        if controller is None:
            return
        state = controller.state
        dom.by_id("table").dataset.side = state.decider
        dom.fill("players", player_plates(state))
        dom.fill("card", card_panel(controller))
        dom.fill("prompt", prompt_panel(controller))
        self._render_tools(controller)
        self._history.show(controller.game)
        self._board.show(Scene.of(state), overlay(controller))

    def _render_tools(self, controller: Controller) -> None:
        state, waiting = controller.state, controller.why_waiting()
        pressed = controller.tool if controller.commands_selected else None
        for tool in WIZARD_TOOLS:
            _grey_out(f"tool-{tool}", controller.why_no_tool(tool))
            dom.by_id(f"tool-{tool}").setAttribute("aria-pressed", str(tool == pressed).lower())
        _grey_out("undo", controller.game.why_no_undo())
        _grey_out("end-turn", waiting or ("The turn has just begun." if self._is_resting else None))
        is_due = not waiting and not any(is_useful(state, u) for u in state.side_units(state.turn))
        dom.by_id("end-turn").classList.toggle("is-due", is_due)


def _grey_out(button: str, reason: str | None) -> None:
    """The button stays live, so that a tap on it can give the reason."""
    element = dom.by_id(button)
    element.setAttribute("aria-disabled", "true" if reason else "false")
    element.title = reason or ""
