"""Facts about a whole position that the rules work out: the fog, and the order of play."""

from __future__ import annotations

from wizardduel.base.grid import Mask
from wizardduel.model.state import State
from wizardduel.model.units import Go, Unit
from wizardduel.rules.order import living_order, next_clock_of
from wizardduel.rules.pace import fog_in_round


def foggy_squares(state: State, rounds_ahead: int = 0) -> Mask:
    """The squares that are in the fog now, or will be so many rounds from now."""
    return fog_in_round(state, state.round + rounds_ahead)


def goes_to_come(state: State) -> tuple[list[tuple[Go, Unit]], list[tuple[Go, Unit]]]:
    """The rest of this round, the present go included, and then the whole of the next."""
    everyone, going = living_order(state), state.scheduler.actor(state)
    end_of_round = state.round * state.round_length
    left = [
        (go, unit)
        for go, unit in everyone
        if unit is going or next_clock_of(state, go) < end_of_round
    ]
    return left, everyone
