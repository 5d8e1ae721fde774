"""Every position of a game, for stepping and scrubbing through it."""

from __future__ import annotations

from collections.abc import Iterator

from wizardduel.game.game import Game
from wizardduel.model.actions import Action
from wizardduel.model.events import Event
from wizardduel.model.state import State
from wizardduel.rules import core


class Replay:
    """Position N is the one after N actions. Each is worked out when asked for, to save memory."""

    def __init__(self, game: Game) -> None:
        self.whole = Game(game.setup)
        self._deciders: list[int] = []
        self._latest = 0, self.whole.state
        self.whole.fast_forward(self._noting_deciders(game.actions))

    def _noting_deciders(self, actions: list[Action]) -> Iterator[Action]:
        for action in actions:
            self._deciders.append(self.whole.state.decider)
            yield action

    @property
    def last(self) -> int:
        return len(self._deciders)

    def _state_at(self, position: int) -> State:
        known, state = self._latest
        if position == known + 1 and (action := self.whole.history[position].action):
            state, _ = core.apply(state, action)
        elif position != known:
            state = self.whole.state_after(position)
        self._latest = position, state
        return state

    def game_at(self, position: int) -> Game:
        """A game of its own, which can be played on from there."""
        history = self.whole.history[: position + 1]
        return Game.midway(self.whole.setup, self._state_at(position), history)

    def step_to(self, position: int) -> tuple[State, tuple[Event, ...]]:
        """The state before a position, and the events that led from it."""
        return self._state_at(position - 1), self.whole.history[position].events

    def after_last_decision_of(self, side: int) -> int:
        """The first position that a side has not seen, if it left off when it last decided."""
        decided = (n for n in reversed(range(self.last)) if self._deciders[n] == side)
        return next(decided, -1) + 1
