"""Playing several actions for one press, so that one Undo takes them all back."""

from __future__ import annotations

from collections.abc import Iterable

from wizardduel.game.game import Game
from wizardduel.model.actions import Action
from wizardduel.model.events import Event


class UndoGroups:
    """Remembers in `follow_ons` the number, from 0, of each action that is not its group's first.

    That set is edited in place, so that whoever saves the game can save it too.
    """

    def __init__(self, game: Game, follow_ons: set[int]) -> None:
        self._game, self._follow_ons = game, follow_ons

    def play(self, actions: Iterable[Action]) -> list[Event]:
        """Each action is played before the next is asked for."""
        first = self._action_count()
        events = [event for action in actions for event in self._game.play(action)]
        self._follow_ons.discard(first)
        self._follow_ons.update(range(first + 1, self._action_count()))
        if self._game.why_no_undo():
            self._follow_ons.clear()
        return events

    def undo(self) -> Action | None:
        """Take back the last group, and return its first action."""
        while True:
            action = self._game.history[-1].action
            self._game.undo()
            undone = self._action_count()
            if undone not in self._follow_ons or self._game.why_no_undo():
                return action
            self._follow_ons.remove(undone)

    def _action_count(self) -> int:
        return len(self._game.skipped) + len(self._game.history) - 1
