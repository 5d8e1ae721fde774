"""What the page must know of play without dice, in which each blow adds to a chance to win."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from wizardduel.model.actions import Action
from wizardduel.model.events import Event
from wizardduel.model.state import State
from wizardduel.model.units import Who, other_side

if TYPE_CHECKING:
    from wizardduel.analysis.line_odds import LineOdds
    from wizardduel.analysis.odds import Prediction

# The `outcome` of a blow for which no die was rolled.
UNROLLED = "unrolled"
NO_TELEPORT = "A teleport lands where the dice say, and no dice are rolled in a puzzle."


class Weighed(Event):
    """An action was counted by its odds. `damage` is its mean, to the enemy wizard `who`."""

    is_final = True
    who: Who
    damage: float
    chance_before: float
    chance: float


class DicelessState(State):
    """One of the positions that a line may lead to, after any further actions `tried` on it."""

    # Without annotations they are not fields, so the rules never see them.
    tried = cast("tuple[Action, ...]", ())
    _lines = cast("dict[tuple[Action, ...], LineOdds]", None)

    @classmethod
    def of(cls, state: State, line: LineOdds) -> DicelessState:
        shown = cls(*state.field_values())
        shown._lines = {(): line}
        return shown

    def fork(self) -> DicelessState:
        twin = cast("DicelessState", super().fork())
        twin.tried, twin._lines = self.tried, self._lines
        return twin

    def line_after(self, *actions: Action) -> LineOdds:
        """It is worked out once, for a preview and for play. May raise `TooManyOutcomes`."""
        if (rest := (*self.tried, *actions)) not in self._lines:
            self._lines[rest] = self._lines[()].after(*rest)
        return self._lines[rest]

    def for_the_whole_line(self, action: Action, prediction: Prediction) -> Prediction:
        """With the line's chance to win in place of one action's chance to kill the wizard."""
        rival = prediction.creatures[other_side(self.turn)]
        if not rival.may_be_hurt:
            return prediction
        rival = rival._replace(dies=self.line_after(action).chance)
        return prediction._replace(creatures=prediction.creatures | {rival.unit.id: rival})
