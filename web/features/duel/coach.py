"""What the duel screen needs from a lesson."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from wizardduel.game.game import Game
from wizardduel.model.actions import Action


class Coach(Protocol):
    """A lesson's game, the actions that it waits for, its hints, and the rival's replies."""

    game: Game

    def awaited(self) -> list[Action]: ...

    def hint(self) -> Sequence[Action]: ...

    def reply(self) -> Action | None: ...

    def why_not(self, actions: Sequence[Action]) -> str | None: ...
