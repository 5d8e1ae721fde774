"""A review summed up: each side's luck and error, and whether dice or decisions settled it."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base.odds import CERTAIN
from wizardduel.base.value import Value
from wizardduel.base.wording import counted
from wizardduel.model.state import State
from wizardduel.model.units import SIDES
from wizardduel.review.reviewing import ReviewedTurn

# In points. Any less is within what the judgement itself gets wrong.
_LEAST_TOLD = 5


class Totals(Value):
    """Over one side's own turns, in its chance to win."""

    luck: int
    error: int


def points(chance: int) -> int:
    """A point is a chance of one in a hundred."""
    return round(100 * chance / CERTAIN)


def totals_of(turns: Sequence[ReviewedTurn], side: int) -> Totals:
    own = [turn for turn in turns if turn.side == side]
    return Totals(sum([turn.luck for turn in own]), sum([turn.mistake.error for turn in own]))


def split_for(turns: Sequence[ReviewedTurn], side: int) -> tuple[int, int]:
    """What the dice and the decisions of these turns, whoever played them, did for one side."""
    dice = sum([turn.luck if turn.side == side else -turn.luck for turn in turns])
    swing = sum([turn.swing if turn.side == side else -turn.swing for turn in turns])
    return dice, swing - dice


def how_decided(turns: Sequence[ReviewedTurn], last: State) -> str:
    """One sentence, told of the winner, or else of whoever has gained."""
    winner = last.winner if isinstance(last.winner, int) else None
    side = winner or max(SIDES, key=lambda side: sum(split_for(turns, side)))
    dice, decisions = map(points, split_for(turns, side))
    if max(abs(dice), abs(decisions)) < _LEAST_TOLD:
        return "Neither dice nor decisions moved the chances much."
    if winner is None:
        lead = "Nobody has won"
    elif dice > 2 * decisions:
        lead = "Luck decided it"
    else:
        lead = "Play decided it" if decisions > 2 * dice else "Luck and play both decided it"
    return (
        f"{lead}: for {last.names[side - 1]}, the dice {_gave(dice)} {counted(abs(dice), 'point')}"
        f" and decisions {_gave(decisions)} {abs(decisions)}."
    )


def _gave(amount: int) -> str:
    return "cost" if amount < 0 else "gave"
