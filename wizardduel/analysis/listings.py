"""What each piece may do, worked out once for a position however many parts of the page ask."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from wizardduel.analysis.diceless import DicelessState
from wizardduel.base.value import Mutable
from wizardduel.model.actions import Action, Move, Shift, Teleport, UnitAction
from wizardduel.model.events import Event
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules import core, readiness

P = ParamSpec("P")
T = TypeVar("T")

# The position itself, the one that an animation starts from, and the one that a plan leads to.
_POSITIONS_KEPT = 3


def per_position(work: Callable[Concatenate[State, P], T]) -> Callable[Concatenate[State, P], T]:
    """Cache a function of a state, by identity: a game never changes a position it has reached."""
    recent: deque[tuple[State, dict[object, T]]] = deque(maxlen=_POSITIONS_KEPT)

    def remembered(state: State, /, *arguments: P.args, **named: P.kwargs) -> T:
        answers = next((answers for known, answers in recent if known is state), None)
        if answers is None:
            answers = {}
            recent.append((state, answers))
        key = tuple(a.id if isinstance(a, Unit) else a for a in (*arguments, *named.items()))
        if key not in answers:
            answers[key] = work(state, *arguments, **named)
        return answers[key]

    return remembered


@per_position
def actions_of(state: State, unit: Unit) -> list[Action]:
    return core.unit_actions(state, unit)


@per_position
def is_useful(state: State, unit: Unit) -> bool:
    """Whether a piece can do more this turn than drop things."""
    if readiness.why_idle(state, unit) or state.winner is not None:
        return False
    if state.question:
        return not unit.acted or readiness.steps_left(state, unit) > 0
    return any(action.tag != "drop" for action in actions_of(state, unit))


class Tryout(Mutable):
    after: State
    events: list[Event]
    can_be_undone: bool


@per_position
def try_out(state: State, action: Action) -> Tryout:
    """Play an action with other dice and other markers, so that nothing is given away."""
    before = state.redacted("trial")
    after, events = core.apply(before, action)
    if isinstance(after, DicelessState):
        after.tried += (action,)
    is_final = after.rng != before.rng or any(event.is_final for event in events)
    return Tryout(after, events, not is_final)


def follows_from(after: State, move: Move, action: Action) -> bool:
    """Whether the action is that of the piece which has just made the move."""
    if isinstance(action, (Shift, Teleport)):
        return after.units[after.turn].at == move.to
    return isinstance(action, UnitAction) and action.origin == move.to and action.tag != "move"
