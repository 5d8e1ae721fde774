"""Stepping and scrubbing through a game, on the duel's own screen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from web.browser import dom
from wizardduel.game.game import Game
from wizardduel.game.replay import Replay
from wizardduel.model.events import Event
from wizardduel.model.state import State

_PAUSE_SECONDS = 0.35


class GameScreen(Protocol):
    """The screen on which a replay is shown."""

    def open(self, game: Game, sides: tuple[int, ...]) -> None: ...

    def show(
        self,
        game: Game,
        sides: tuple[int, ...],
        lead_up: Iterable[tuple[State, Sequence[Event]]],
        when_still: Callable[[], None],
    ) -> None: ...


class ReplayViewer:
    """The replay's slider and buttons, and the position that they have chosen."""

    def __init__(self, duel: GameScreen, on_play_on: Callable[[Game], None]) -> None:
        self.replay: Replay | None = None
        self._duel = duel
        self._on_play_on = on_play_on
        self._slider = dom.by_id("replay-position")
        self._position = 0
        self._watching: object = None
        self._go_back: Callable[[], None] | None = None
        dom.on_command("replay-tools", self._press)
        dom.on_click("play-on", self._play_on)
        dom.on_click("leave-replay", lambda: self._go_back and self._go_back())
        dom.listen(self._slider, "input", lambda event: self._jump(int(self._slider.value)))

    def open(
        self, game: Game, go_back: Callable[[], None] | None, *, is_at_stake: bool = False
    ) -> None:
        """`go_back` returns to the duel, if the replay is of one that was open."""
        self._go_back = go_back
        self.replay = Replay(game)
        dom.by_id("leave-replay").hidden = go_back is None
        dom.by_id("play-on").hidden = is_at_stake
        # A duel that is being played here gets no advice.
        dom.by_id("replay-review").hidden = go_back is not None and game.state.winner is None
        self._slider.max = self.replay.last
        self._duel.open(self.replay.game_at(0), sides=())
        self._jump(0)

    def close(self) -> None:
        self.replay = self._watching = self._go_back = None

    def pause(self) -> None:
        self._jump(self._position)

    def _press(self, command: str) -> None:
        if self.replay is None:
            return
        if command == "watch" and not self._watching:
            self._watching = object()
            self._go_to(self._position + 1 if self._position < self.replay.last else 0)
            return
        moves = {"first": -self.replay.last, "back": -1, "forward": 1, "last": self.replay.last}
        self._jump(self._position + moves.get(command, 0))

    def _jump(self, position: int) -> None:
        self._watching = None
        self._go_to(position)

    def _go_to(self, position: int) -> None:
        replay = self.replay
        if replay is None:
            return
        position = max(0, min(replay.last, position))
        lead_up = [replay.step_to(position)] if position == self._position + 1 else []
        self._position = self._slider.value = position
        if position == replay.last:
            self._watching = None
        game = replay.game_at(position)
        dom.by_id("replay-count").textContent = f"Move {position} of {replay.last}"
        dom.by_id("replay-watch").textContent = "Pause" if self._watching else "Watch"
        is_over = game.state.winner is not None
        dom.by_id("play-on").setAttribute("aria-disabled", str(is_over).lower())
        dom.alert("")
        self._duel.show(game, (), lead_up, self._carry_on)

    def _carry_on(self) -> None:
        watching = self._watching

        def step() -> None:
            if watching is self._watching:
                self._go_to(self._position + 1)

        if watching:
            dom.later(_PAUSE_SECONDS, step)

    def _play_on(self) -> None:
        if self.replay is None:
            return
        game = self.replay.game_at(self._position)
        if game.state.winner is None:
            self._on_play_on(game)
        else:
            dom.alert("The duel is over here. Step back to play on.")
