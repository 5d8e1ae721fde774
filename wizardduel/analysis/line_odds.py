"""The exact chance that a line of play wins the duel, with no dice rolled."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from wizardduel.analysis.enumeration import Enumeration, Position, Positions
from wizardduel.analysis.odds import enumeration_of
from wizardduel.model.actions import Action
from wizardduel.model.events import Event
from wizardduel.model.state import State
from wizardduel.model.units import other_side

_DIGITS = 9


class Fall(NamedTuple):
    """One way that the dice may have fallen.

    The `events` are those of the last action, without its rolls, blows and wounds.
    """

    state: State
    events: tuple[Event, ...]


class LineOdds(NamedTuple):
    """All that some actions of one side may lead to.

    Where the dice have made an action illegal, it is left out, and the line `is_sure` no more.
    """

    run: Enumeration
    side: int
    positions: Positions
    is_sure: bool = True

    @classmethod
    def start(cls, state: State) -> LineOdds:
        run = enumeration_of(state, other_side(state.turn), jointly=True, spent=0)
        return cls(run, state.turn, {run.start: run.damage})

    def after(self, *actions: Action) -> LineOdds:
        """May raise `TooManyOutcomes`."""
        positions, is_sure = self.positions, self.is_sure
        for action in actions:
            positions, is_refused = self.run.go_on(positions, action)
            is_sure &= not is_refused
        return self._replace(positions=positions, is_sure=is_sure)

    @property
    def chance(self) -> float:
        """That the side has won."""
        return round(self._weight(self._where(self.side)), _DIGITS)

    def likeliest(self, winner: int | str | None = None) -> Fall | None:
        """The likeliest layout in which the duel goes on, or else in which that side has won.

        The enemy wizard has the least damage that it can have taken there.
        """
        layouts: dict[object, list[Position]] = defaultdict(list)
        for position in self._where(winner):
            state = self.run.state_in(position, min(self.positions[position]))
            layouts[state.terrain, *((u.id, u.side, u.at) for u in state.units.values())].append(
                position
            )
        if not layouts:
            return None
        layout = max(layouts.values(), key=self._weight)
        best = max(layout, key=lambda one: self._weight([one]))
        least = min(min(self.positions[position]) for position in layout)
        return Fall(self.run.state_in(best, least), best.events)

    def split_by(self, choose: Callable[[State], Action]) -> dict[Action, LineOdds]:
        """Where the side's turn goes on, the part of the line in which each action is chosen."""
        parts: dict[Action, Positions] = defaultdict(dict)
        for position in self._where(None):
            for damage, chance in self.positions[position].items():
                if (state := self.run.state_in(position, damage)).turn == self.side:
                    parts[choose(state)].setdefault(position, {})[damage] = chance
        return {action: self._replace(positions=part) for action, part in parts.items()}

    def _where(self, winner: int | str | None) -> list[Position]:
        return [p for p in self.positions if dict(p.table_changes).get("winner") == winner]

    def _weight(self, positions: Iterable[Position]) -> float:
        return sum(sum(self.positions[position].values()) for position in positions)
