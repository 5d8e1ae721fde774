"""When creatures next get to play, by the clock: in their side's turn, or by initiative."""

from __future__ import annotations

from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.order import go_of, next_clock_of


def next_turn(state: State, unit: Unit) -> int:
    if go := go_of(state, unit):
        return next_clock_of(state, go)
    return state.clock + 1 + (unit.side == state.turn)


def last_answer(state: State, foes: list[Unit]) -> int:
    """When the last of these can answer what is done now."""
    return max([next_turn(state, foe) for foe in foes]) if state.order else state.clock + 1


def is_spent(state: State, unit: Unit) -> bool:
    """Whether a fresh turn for a friend would be one more, not the one that it has in hand."""
    return bool(unit.acted or unit.steps or (state.order and not unit.ready))
