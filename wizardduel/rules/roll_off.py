"""The roll for privileges: one player picks a start, and the other goes first."""

from __future__ import annotations

from wizardduel.base.dice import Dice
from wizardduel.base.grid import Square, square_name
from wizardduel.model.events import RollOffWon, StartTaken
from wizardduel.model.state import Question, State, Step
from wizardduel.model.units import SIDES, other_side
from wizardduel.rules.checks import D20, roll

GO_FIRST = "go-first"


class RollOff(Step):
    """In a quick start the winner goes first, and the loser gets `better_start` unasked.

    Under initiative going first only wins ties, so the winner always takes the start.
    """

    better_start: Square | None = None

    def run(self, state: State) -> None:
        first = second = 0
        while first == second:
            first, second = (
                roll(state, "roll-off", Dice(1, D20), by=state.units[side]) for side in SIDES
            )
        winner = state.turn = 1 if first > second else 2
        state.emit(RollOffWon(winner))
        may_go_first = not state.scheduler.has_goes
        if self.better_start is None:
            state.then(PickPrivilege(winner, may_go_first))
        else:
            _take_start(state, other_side(winner) if may_go_first else winner, self.better_start)


class PickPrivilege(Question):
    may_go_first: bool

    def starts(self, state: State) -> dict[str, Square]:
        squares = sorted(state.units[side].at for side in SIDES)
        return {f"start {square_name(square)}": square for square in squares}

    def options(self, state: State) -> list[str]:
        return [GO_FIRST] * self.may_go_first + list(self.starts(state))

    def answer(self, state: State, option: str) -> None:
        if option == GO_FIRST:
            state.then(PickPrivilege(other_side(self.side), may_go_first=False))
        else:
            _take_start(state, self.side, self.starts(state)[option])


def _take_start(state: State, side: int, start: Square) -> None:
    picker, rival = state.units[side], state.units[other_side(side)]
    if picker.at != start:
        picker.at, rival.at = rival.at, picker.at
    state.emit(StartTaken(side, start))
    state.scheduler.begin_play(state, rival.side)
