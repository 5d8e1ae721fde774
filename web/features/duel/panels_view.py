"""Everything on the duel screen that is drawn from the controller."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from web.board.overlay import Overlay
from web.board.scene import Scene
from web.board.view import BoardView
from web.browser import dom
from web.browser.markup import Markup, tag
from web.features.duel.computer_panels import thinking_sign, watching_buttons
from web.features.duel.computer_player import ComputerPlayer
from web.features.duel.controller import DuelController
from web.features.duel.drawer import Drawer
from web.features.duel.hand import hand_panels
from web.features.duel.highlights import overlay
from web.features.duel.history_view import HistoryPanel
from web.features.duel.panels import card_panel, prompt_panel
from web.features.duel.players import Coach
from web.features.duel.prompts import prompt, spoken_prompt
from web.features.duel.recap.view import RecapView
from web.features.duel.toolbar import Toolbar
from web.storage.seats import TWO_PEOPLE, Seats
from web.text.players import player_plates, story_hint
from wizardduel.game.game import Game

if TYPE_CHECKING:
    from web.features.duel.next_tap import NextTap

_PLAYING = ("prompt", "tools", "next-piece", "orders", "hint")
_WATCHING = ("prompt", "watching-tools")
_REPLAYING = ("scrubber", "replay-tools")


class DuelPanels:
    """Draws the card, prompt, toolbar, history and board from a controller."""

    def __init__(
        self, board: BoardView, computer: ComputerPlayer, press: Callable[[str], None]
    ) -> None:
        self.toolbar = Toolbar(press)
        self.coach: Coach | None = None
        self._show_coach: Callable[[bool], None] = lambda can_cancel: None
        self._board = board
        self._computer = computer
        self._history = HistoryPanel()
        self._drawer = Drawer(board)
        self.recap = RecapView(board, self.show_board)
        self._said = ""
        for part in ("card", "dock", "sheet", "aids", "prompt", "recap", "watching-tools", "coach"):
            dom.on_command(part, press)

    def teach(self, coach: Coach, show_coach: Callable[[bool], None]) -> None:
        self.coach, self._show_coach = coach, show_coach

    def begin(
        self, game: Game, sides: tuple[int, ...], seats: Seats, banner: Markup | None
    ) -> None:
        parts = _PLAYING if sides else _WATCHING if seats.has_computer else _REPLAYING
        for name in {*_PLAYING, *_WATCHING, *_REPLAYING}:
            dom.by_id(name).hidden = name not in parts
        dom.by_id("coach").hidden = self.coach is None
        dom.by_id("duel").classList.toggle("lesson", self.coach is not None)
        has_initiative = game.state.scheduler.has_goes
        dom.by_id("duel").classList.toggle("initiative", has_initiative)
        dom.by_id("order").hidden = not has_initiative
        dom.fill("story-hint", banner or story_hint(game, seats))
        self._drawer.reset()
        self.recap.forget()
        self._history.clear()

    def end(self) -> None:
        if self.coach:
            _point_at(None)
        self.coach, self._said = None, ""
        self.recap.forget()
        self._history.clear()
        self.show_answer([])

    def show(self, controller: DuelController) -> None:
        """All but the board."""
        state, players = controller.state, controller.players
        dom.by_id("table").dataset.side = state.decider
        # A lesson's rival follows a script, whoever is said to sit there.
        seats = TWO_PEOPLE if self.coach else players.seats
        dom.fill("players", player_plates(state, players.sides, seats))
        if state.scheduler.has_goes:
            from web.features.duel.order_of_play import order_strip

            dom.fill("order", order_strip(state))
        dom.by_id("duel").classList.remove("waiting")
        hand, sheet = hand_panels(controller)
        dom.fill("hand", hand)
        dom.fill("sheet", sheet)
        dom.fill("card", card_panel(controller))
        self.recap.show(None if self.coach else controller)
        self._drawer.follow(controller, self.coach.awaited() if self.coach else [], sheet)
        self._history.show(controller.game)
        self.show_controls(controller)
        if self.coach:
            self._show_coach(prompt(controller).can_cancel)
            _point_at(_next_tap(controller, self.coach).command)
        if self._said != (text := spoken_prompt(controller)):
            self._said = text
            if text:
                dom.announce(text)

    def reword_directions(self, game: Game) -> None:
        """The board has turned. `show` does the rest."""
        self._history.retell_shifts(game)
        self.show_answer([])

    def show_board(self, controller: DuelController, *, with_danger: bool = True) -> None:
        beacons = _next_tap(controller, self.coach).squares if self.coach else 0
        traces = () if self.coach else self.recap.traces(controller)
        marks = overlay(controller, with_danger=with_danger).but(beacons=beacons, traces=traces)
        self._board.show(Scene.of(controller.state), marks)

    def show_controls(self, controller: DuelController) -> None:
        if controller.players.is_computers_move:
            dom.fill("prompt", thinking_sign(controller, self._computer))
        else:
            dom.fill("prompt", prompt_panel(controller))
        self.toolbar.show(controller)
        if not (controller.players.sides or controller.players.is_replay):
            dom.fill("watching-tools", watching_buttons(controller, self._computer))

    def hold(self, controller: DuelController, *, keeps_prompt: bool) -> None:
        """Leave the words as they are until the board has shown what the dice did."""
        dom.by_id("duel").classList.add("waiting")
        self._board.show(Scene.of(controller.state), Overlay())
        if not keeps_prompt:
            self.show_waiting("Let’s see what comes of it…", "Skip")

    def show_waiting(self, text: str, way_out: str) -> None:
        self._said = ""
        dom.fill("prompt", tag("p", text), tag("button", way_out, data_command="skip"))

    def begin_input(self) -> None:
        """The player has done something, so what was only there to be read makes way."""
        self.recap.stop()
        self.show_answer([])
        self._drawer.note_input()

    def replay_last_turn(self, controller: DuelController) -> None:
        self.recap.replay(controller)
        self._drawer.uncover_board()

    def show_answer(self, lines: list[str]) -> None:
        """It covers the card until the next thing is done."""
        panel = dom.by_id("answer")
        if lines or not panel.hidden:
            panel.hidden = not lines
            dom.fill("answer", (tag("p", line) for line in lines))
        if lines:
            panel.scrollTop = 0
            dom.announce(" ".join(lines))


def _next_tap(controller: DuelController, coach: Coach) -> NextTap:
    from web.features.duel.next_tap import next_tap  # Only lessons need it.

    return next_tap(controller.selection, coach.awaited(), has_orders=bool(controller.orders))


def _point_at(command: str | None) -> None:
    for button in dom.by_id("duel").querySelectorAll("[data-command]"):
        button.classList.toggle("pointed-at", button.dataset.command == command)
