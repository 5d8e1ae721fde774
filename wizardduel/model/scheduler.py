"""The interface of a turn scheduler. Each ruleset has one: the players' turns, or initiative."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from wizardduel.base.value import Value
from wizardduel.model.units import Unit

if TYPE_CHECKING:
    from wizardduel.model.state import State


class Scheduler(Value):
    """Decides who plays when. A "turn" is a whole side's, or one creature's if `has_goes`."""

    has_goes: ClassVar[bool]
    # What a draw may be offered once in.
    period_name: ClassVar[str]

    def begin_play(self, state: State, side: int, scores: tuple[tuple[int, int], ...] = ()) -> None:
        """Queue the first turn. `side` goes first or wins ties; `scores` fix initiatives, by id."""
        raise NotImplementedError

    def end_turn(self, state: State) -> None:
        """Queue the steps that end this turn and begin the next."""
        raise NotImplementedError

    def admit(self, state: State, unit: Unit) -> None:
        """Give a creature that has just arrived its place in the order of play."""

    def actor(self, state: State) -> Unit | None:
        """The one creature whose go it is, if creatures have goes."""
        return None

    def next_turn(self, state: State, unit: Unit) -> int:
        """The clock at which the creature's next turn begins."""
        raise NotImplementedError

    def opening_side(self, state: State) -> int:
        """The side whose wizard plays first in each round."""
        raise NotImplementedError

    def period(self, state: State) -> int:
        """The number of the current `period_name`."""
        raise NotImplementedError

    def expiry(self, state: State, maker_side: int, rounds: int) -> int:
        """The clock at which something made now for so many rounds ends."""
        raise NotImplementedError

    def is_newcomer(self, state: State, unit: Unit) -> bool:
        """Whether a creature of the side to play has arrived too lately to act."""
        raise NotImplementedError

    def why_not_ready(self, state: State, unit: Unit) -> str:
        """Why a creature of the side to play must wait, in words that follow its name."""
        raise NotImplementedError
