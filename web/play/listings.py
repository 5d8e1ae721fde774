"""What each piece may do, listed once for a position however many parts of the page ask."""

from __future__ import annotations

from collections import deque

from wizardduel.model.actions import Action
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules import core, readiness

# An animation shows the position before an action while the panels show the one after it.
_recent: deque[tuple[State, dict[int, list[Action]]]] = deque(maxlen=2)


def actions_of(state: State, unit: Unit) -> list[Action]:
    """A game never changes a position that it has reached, so its identity is key enough."""
    listed = next((listed for known, listed in _recent if known is state), None)
    if listed is None:
        listed = {}
        _recent.append((state, listed))
    if unit.id not in listed:
        listed[unit.id] = core.unit_actions(state, unit)
    return listed[unit.id]


def is_useful(state: State, unit: Unit) -> bool:
    """Whether a piece can do more this turn than drop things."""
    if readiness.why_idle(state, unit) or state.winner is not None:
        return False
    if state.question:
        return not unit.acted or readiness.steps_left(state, unit) > 0
    return any(action.tag != "drop" for action in actions_of(state, unit))
