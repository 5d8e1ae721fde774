"""Which side is behind. Wounds do not count, so that nobody gains by hurting their own side."""

from __future__ import annotations

from wizardduel.model.state import State
from wizardduel.model.units import other_side


def full_hit_points(state: State, side: int) -> int:
    """What the side's wizard and minions have together when none is hurt."""
    return sum([unit.max_hp for unit in state.side_units(side)])


def shortfall(state: State, side: int) -> int:
    """How far the side is behind in full hit points. Below zero, it is ahead."""
    return full_hit_points(state, other_side(side)) - full_hit_points(state, side)
