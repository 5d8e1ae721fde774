"""The last turn on the screen: its line of summary, its traces, and its replay."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from web.board.animation.animation import Animation
from web.board.overlay import Overlay
from web.board.scene import Scene
from web.board.traces import traces
from web.board.trails import Trail
from web.board.view import BoardView
from web.browser import dom
from web.browser.markup import icon, tag
from web.features.duel.controller import DuelController
from web.features.duel.recap.last_turn import changes_of, events_of, is_latest, last_turn
from web.features.duel.recap.summary import sentences, summary
from wizardduel.game.turns import Turn
from wizardduel.model.actions import IllegalAction
from wizardduel.model.state import State

_STILL_SECONDS = 0.9


class _Replay:
    """One showing. Whatever waits on a showing that has been stopped does nothing."""

    def __init__(self, controller: DuelController) -> None:
        self.controller = controller


class RecapView:
    """`show_board` puts the present position back after a replay."""

    def __init__(self, board: BoardView, show_board: Callable[[DuelController], None]) -> None:
        self._board, self._show_board = board, show_board
        self._replay: _Replay | None = None
        self._known: State | None = None
        self._text = ""
        self._traces: tuple[Trail, ...] = ()
        screen = dom.by_id("duel")
        dom.listen(screen, "keydown", lambda event: self.stop())
        dom.listen(screen, "pointerdown", self._pointer_down)

    @property
    def is_replaying(self) -> bool:
        return self._replay is not None

    def show(self, controller: DuelController | None) -> None:
        """A lesson has words of its own, and gives None."""
        if controller:
            self._follow(controller)
        label = icon("#icon-play-button"), "Replay"
        name = "Replay the last turn"
        replay = tag("button", *label, type="button", data_command="replay-turn", aria_label=name)
        dom.fill("recap", (tag("p", self._text, tabindex=0), replay) if self._text else None)

    def traces(self, controller: DuelController) -> tuple[Trail, ...]:
        """None once the player has begun to plan."""
        self._follow(controller)
        return () if controller.is_planning else self._traces

    def lines(self, controller: DuelController) -> list[str]:
        """All that the summary had no room for, too."""
        events = events_of(controller.game, _turn_of(controller))
        return sentences(controller.state, events, controller.players.own_side)

    def _follow(self, controller: DuelController) -> None:
        game, state = controller.game, controller.state
        if state is self._known:
            return
        self._known, self._text, self._traces = state, "", ()
        if turn := last_turn(controller.players):
            events = events_of(game, turn)
            self._text = summary(state, events, controller.players.own_side)
            self._traces = traces(state, events) if is_latest(game, turn) else ()

    def forget(self) -> None:
        """For another duel, or other players in this one."""
        self._known, self._text, self._replay = None, "", None

    def replay(self, controller: DuelController) -> None:
        turn = _turn_of(controller)
        changes = changes_of(controller.game, turn)
        replay = self._replay = _Replay(controller)
        if self._board.is_animation_off:
            stills = ((after, traces(after, events)) for _, events, after in changes)
            first = controller.game.state_after(turn.start)
            self._show_stills(replay, first, (), (still for still in stills if still[1]))
        else:
            animations = (Animation(before, events) for before, events, _ in changes)
            self._board.animate(animations, lambda: self.stop() if self._replay is replay else None)

    def _show_stills(
        self,
        replay: _Replay,
        state: State,
        trails: tuple[Trail, ...],
        rest: Iterator[tuple[State, tuple[Trail, ...]]],
    ) -> None:
        """Where nothing may move, the turn is shown as a picture for each action."""

        def go_on() -> None:
            if self._replay is replay:
                still = next(rest, None)
                self._show_stills(replay, *still, rest) if still else self.stop()

        bold = tuple(trail.but(is_faint=False) for trail in trails)
        self._board.show(Scene.of(state), Overlay(traces=bold))
        dom.later(_STILL_SECONDS, go_on)

    def stop(self) -> None:
        replay, self._replay = self._replay, None
        if replay:
            self._board.skip_animation()
            self._show_board(replay.controller)

    def _pointer_down(self, event: Any) -> None:
        """A tap on the board is left to the duel, which must not take it for a move."""
        if not event.target.closest("canvas"):
            self.stop()


def _turn_of(controller: DuelController) -> Turn:
    if turn := last_turn(controller.players):
        return turn
    raise IllegalAction("The other side has no last turn to show just now.")
