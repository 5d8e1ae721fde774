"""Hazards are slow to cross, and their keepers attack whoever wades in."""

from __future__ import annotations

from wizardduel.base.grid import Mask, Square
from wizardduel.model import costs
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.figures import flies
from wizardduel.rules.stealth import is_hidden


def slow_ground(state: State, unit: Unit) -> Mask:
    hazardous = state.terrain.hazardous
    return 0 if hazardous and flies(state, unit) else hazardous


def keeper_over(state: State, unit: Unit, square: Square) -> Unit | None:
    """The living keeper that could reach the creature on this square."""
    if not state.terrain.hazardous >> square & 1:
        return None
    state.work += costs.SIGHT_LINE + costs.THING * len(state.terrain.hazards)
    hazard = state.terrain.hazard_at(square)
    if hazard is None or flies(state, unit) or is_hidden(state, unit):
        return None
    keeper = state.unit_at(hazard.lair)
    return keeper if keeper and keeper.side == NOBODY and keeper is not unit else None


def keeper_roused(state: State, unit: Unit, origin: Square, to: Square) -> Unit | None:
    """The keeper that attacks because this step comes into its hazard from outside."""
    keeper = keeper_over(state, unit, to)
    return keeper if keeper is not keeper_over(state, unit, origin) else None
