"""Every position of a game, for stepping and scrubbing through it."""

from __future__ import annotations

from wizardduel.game.game import Game
from wizardduel.model.events import Event
from wizardduel.model.state import State


class Replay:
    """Position N is the one after N actions."""

    def __init__(self, game: Game) -> None:
        self.whole = Game(game.setup)
        self._states = [self.whole.state]
        for action in game.actions:
            self.whole.play(action)
            self._states.append(self.whole.state)

    @property
    def last(self) -> int:
        return len(self._states) - 1

    def game_at(self, position: int) -> Game:
        """A game of its own, which can be played on from there."""
        history = self.whole.history[: position + 1]
        return Game.midway(self.whole.setup, self._states[position], history)

    def step_to(self, position: int) -> tuple[State, tuple[Event, ...]]:
        """The state before a position, and the events that led from it."""
        return self._states[position - 1], self.whole.history[position].events

    def after_last_decision_of(self, side: int) -> int:
        """The first position that a side has not seen, if it left off when it last decided."""
        decided = (n for n in reversed(range(self.last)) if self._states[n].decider == side)
        return next(decided, -1) + 1
