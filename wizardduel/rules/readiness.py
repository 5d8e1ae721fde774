"""Which creatures may move or act now, and why the others may not."""

from __future__ import annotations

from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, WIZARD, Unit, spoken
from wizardduel.rules.conditions import conditions_of, is_held, is_helpless
from wizardduel.rules.figures import label

_ACTING = "acting"


def is_idle(state: State, unit: Unit) -> bool:
    """Whether the creature can do nothing at all just now."""
    if unit.finished or not unit.ready or unit.side != state.turn:
        return True
    return is_helpless(state, unit) if unit.conditions else False


def why_idle(state: State, unit: Unit) -> str | None:
    if not is_idle(state, unit):
        return None
    if unit.side == NOBODY:
        return f"{label(state, unit)} obeys nobody."
    if unit.side != state.turn:
        return f"{label(state, unit)} must wait: it is {state.names[state.turn - 1]}'s turn."
    if not unit.ready:
        return f"{label(state, unit)} {state.scheduler.why_not_ready(state, unit)}."
    if is_helpless(state, unit):
        condition = next(kind for kind in conditions_of(state, unit) if kind.helpless)
        return f"{label(state, unit)} is {spoken(condition.name)}."
    return f"{label(state, unit)} can do nothing more this turn."


def has_action(state: State, unit: Unit) -> bool:
    """Whether a creature that is not idle may still act."""
    return not unit.acted and unit.steps <= state.ruleset.figures.walk


def why_no_action(state: State, unit: Unit) -> str | None:
    if reason := why_idle(state, unit):
        return reason
    if has_action(state, unit):
        return None
    if unit.acted:
        return f"{label(state, unit)} has already acted this turn."
    return f"{label(state, unit)} has run, and can only keep running this turn."


def why_no_move(state: State, unit: Unit) -> str | None:
    if reason := why_idle(state, unit):
        return reason
    if unit.conditions and is_held(state, unit):
        condition = next(kind for kind in conditions_of(state, unit) if kind.stops_moving)
        return f"{label(state, unit)} is {spoken(condition.name)} and cannot move."
    if unit.halted_by == _ACTING:
        return f"{label(state, unit)} has moved and acted, and cannot move again this turn."
    if unit.halted_by:
        return (
            f"{label(state, unit)} was halted by {unit.halted_by}, and moves no further this turn."
        )
    if unit.steps >= step_allowance(state, unit):
        return f"{label(state, unit)} has no steps left this turn."
    return None


def step_allowance(state: State, unit: Unit) -> int:
    """Only a main wizard runs, and only if it takes no action."""
    figures = state.ruleset.figures
    return figures.run if unit.kind == WIZARD and not unit.acted else figures.walk


def steps_left(state: State, unit: Unit) -> int:
    return 0 if is_idle(state, unit) else steps_in_hand(state, unit)


def steps_in_hand(state: State, unit: Unit) -> int:
    """`steps_left`, for a creature that is not idle."""
    if unit.halted_by or (unit.conditions and is_held(state, unit)):
        return 0
    allowance = step_allowance(state, unit)
    return allowance - unit.steps if unit.steps < allowance else 0


def spend_action(unit: Unit) -> None:
    """All of a creature's movement comes before its action, or all of it after."""
    unit.acted = True
    if unit.steps:
        unit.halted_by = _ACTING


def forfeit_turn(state: State, unit: Unit) -> None:
    unit.finished = True
    unit.denied_on = state.clock


def refresh(unit: Unit) -> None:
    unit.ready = True
    unit.steps = 0
    unit.halted_by = None
    unit.acted = unit.finished = False
