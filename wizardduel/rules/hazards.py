"""Hazards are slow to cross, and their keepers attack whoever wades in."""

from __future__ import annotations

from wizardduel.base.grid import Mask, Square
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.figures import kind_of

FLIES = "flies"


def slow_ground(state: State, unit: Unit) -> Mask:
    return 0 if FLIES in kind_of(state, unit).tags else state.terrain.hazardous


def keeper_over(state: State, unit: Unit, square: Square) -> Unit | None:
    """The living keeper that could reach the creature on this square."""
    hazard = state.terrain.hazard_at(square) if slow_ground(state, unit) >> square & 1 else None
    keeper = state.unit_at(hazard.lair) if hazard else None
    return keeper if keeper and keeper.side == NOBODY else None


def keeper_roused(state: State, unit: Unit, origin: Square, to: Square) -> Unit | None:
    """The keeper that attacks because this step comes into its hazard from outside."""
    keeper = keeper_over(state, unit, to)
    return keeper if keeper is not keeper_over(state, unit, origin) else None
