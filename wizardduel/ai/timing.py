"""When creatures next get to play, by the clock: in their side's turn, or by initiative."""

from __future__ import annotations

from wizardduel.model.state import State
from wizardduel.model.units import Unit


def is_spent(state: State, unit: Unit) -> bool:
    """Whether a fresh turn for a friend would be one more, not the one that it has in hand."""
    return bool(unit.acted or unit.steps or (state.scheduler.has_goes and not unit.ready))
